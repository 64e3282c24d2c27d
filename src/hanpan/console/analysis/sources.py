"""The argument of `hanpan analyse`: a FEN, a PGN file or a saved game's ID."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from hanpan.app.analysis import opening
from hanpan.app.analysis.analysis import Analysis
from hanpan.app.analysis.errors import AnalysisError
from hanpan.app.analysis.position_editor import Setup
from hanpan.app.review.finding import GameToReview
from hanpan.chess import Color, FenError, Rules
from hanpan.console import pgn_files
from hanpan.console.analysis.options import AnalyseOptions
from hanpan.console.errors import CommandError, UsageError
from hanpan.console.games.ply import check_ply
from hanpan.console.review import sources
from hanpan.locale import _
from hanpan.phrases.analysis import describe_analysis_error, describe_flaw
from hanpan.phrases.chess import describe_error
from hanpan.text.encoding import wide_encoding

_LONGEST_POSITION = 4_096  # bytes, with the operations of an EPD line
_MOST_MOVES = 20_000  # half-moves with the variations; every command goes through them all


class Opened(NamedTuple):
    analysis: Analysis
    side: Color
    """The one at the bottom of the board."""
    notes: tuple[str, ...] = ()


def open_analysis(options: AnalyseOptions) -> Opened:
    """Raises UsageError or CommandError."""
    source = options.source
    if source == pgn_files.STANDARD_STREAM:
        raise UsageError(_("Commands are read from standard input, so name a file instead of '-'."))
    if source is None or (fen := _fen_in(source)):
        opened = _from_position(source and fen, Rules(options.rules or Rules.STANDARD))
    else:
        opened = _from_game(sources.expand_source(source), options)
    try:
        opening.check_moves(opened.analysis, _MOST_MOVES)
    except AnalysisError as error:
        raise CommandError(describe_analysis_error(error)) from None
    if options.rules not in (None, opened.analysis.position.rules):
        raise UsageError(_("A game keeps its own rules. --rules is for a position."))
    check_ply(options.ply, opened.analysis.record)
    opened.analysis.go_to_ply(options.ply or 0)
    return opened


def _fen_in(source: str) -> str | None:
    """The argument, or the first line of the file that it names, if that is meant as a FEN."""
    text = source
    with suppress(OSError):
        if Path(source).is_file():
            with Path(source).open("rb") as file:
                start = file.read(_LONGEST_POSITION)
            wide = wide_encoding(start)
            text = start.decode(wide.name if wide else "utf-8", "replace").strip().split("\n")[0]
    return text if opening.looks_like_fen(text) else None


def _from_position(fen: str | None, rules: Rules) -> Opened:
    try:
        flaws = tuple(map(describe_flaw, Setup.from_fen(fen, rules).flaws())) if fen else ()
    except FenError as error:
        raise UsageError(describe_error(error)) from None
    try:
        analysis = opening.from_position(fen, rules)
    except FenError as error:
        raise UsageError("\n".join(flaws) or describe_error(error)) from None
    return Opened(analysis, analysis.position.turn, flaws)


def _from_game(source: str, options: AnalyseOptions) -> Opened:
    game = sources.saved_game(source, options.database, ())
    if game is None:
        return _from_file(source, options)
    return Opened(Analysis(game.record), game.side or Color.WHITE)


def _from_file(path: str, options: AnalyseOptions) -> Opened:
    pgn_files.check_encoding(options.encoding)
    with ExitStack() as stack:
        games = sources.file_games(stack, path, options.encoding, options.game)
        game = next(games)
        if not isinstance(game, GameToReview):
            raise CommandError(game)
        more = options.game is None and next(games, None)
    notes = (_("This is the file's first game. For another, add --game N."),) if more else ()
    return Opened(Analysis(game.record), Color.WHITE, notes)
