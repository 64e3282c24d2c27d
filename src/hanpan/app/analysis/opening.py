"""Beginning an analysis: from a position, a game or pasted text."""

import re
from collections.abc import Iterable
from itertools import islice

from hanpan.app.analysis.analysis import Analysis
from hanpan.app.analysis.errors import AnalysisError, Fault
from hanpan.app.library.loading import load_game
from hanpan.app.online.access import require_open_to_analysis
from hanpan.app.play.errors import Fault as PlayFault
from hanpan.app.play.errors import PlayError
from hanpan.chess import Game, PgnGame, Position, parse_pgn
from hanpan.chess.notation.epd.fields import fen_of
from hanpan.store import Store

_FEN = re.compile(r"[\s\ufeff]*([pnbrqk1-9]+(/[pnbrqk1-9]+)+|\w+(/\w+){7})(\s|$)", re.IGNORECASE)


def looks_like_fen(text: str) -> bool:
    """Whether text is meant as a FEN, right or wrong, rather than as PGN or a file's name."""
    return bool(_FEN.match(text)) and not text.lstrip().startswith("1/2")


def completed_fen(fen: str) -> str:
    """Diagrams often come with the pieces alone, with only the side to move, or as EPD."""
    fields = fen.lstrip("\ufeff").split()
    if 0 < len(fields) < 4:
        return " ".join([*fields, *["w", "-", "-"][len(fields) - 1 :]])
    return fen_of(fen.lstrip("\ufeff"))


def from_position(fen: str | None, rules: str) -> Analysis:
    """Without a FEN, the usual start. Raises FenError."""
    start = Position.from_fen(completed_fen(fen), rules) if fen else Position.start(rules)
    return Analysis(new_record(start))


def new_record(start: Position) -> PgnGame:
    return PgnGame(start, {"Event": "Analysis"})


def from_text(text: str, rules: str) -> Analysis:
    """A FEN, or the PGN of one game, which has its own rules. Raises FenError or PgnError too."""
    return from_position(text, rules) if looks_like_fen(text) else from_pgn(text)


def from_pgn(text: str) -> Analysis:
    games = list(islice(parse_pgn(text), 2))
    if len(games) != 1:
        raise AnalysisError(Fault.SEVERAL_GAMES if games else Fault.NOTHING_TO_OPEN)
    return Analysis(games[0])


def replayed(fen: str | None, rules: str, moves: Iterable[str]) -> Game:
    """One line of an analysis, which may pass the turn. Raises FenError or MoveError."""
    record = from_position(fen, rules).record
    record.add_moves(moves)
    return Game.restore(record.start, record.moves)


def linked_record(store: Store, link: str) -> PgnGame:
    """A game of the server's. Raises PlayError, also while two people are playing it."""
    if (hosted := store.hosting.load(link)) is None:
        raise PlayError(PlayFault.NO_SUCH_GAME)
    require_open_to_analysis(hosted)
    return load_game(store, hosted.id).record


def go_into_game(analysis: Analysis, game: PgnGame, ply: int) -> None:
    """Go to a position of the game that was analysed, adding the moves played in it since."""
    same_start = analysis.record.start == game.start
    played = analysis.record.add_line(game.moves)[:ply] if same_start else []
    analysis.node = played[-1] if played else None


def check_size(analysis: Analysis, most_moves: int, most_characters: int) -> None:
    check_moves(analysis, most_moves)
    check_length(analysis.record.pgn(), most_characters)


def check_moves(analysis: Analysis, most_moves: int) -> None:
    if next(islice(analysis.record.walk(), most_moves, None), None):
        raise AnalysisError(Fault.TOO_MANY_MOVES, limit=most_moves)


def check_length(text: str, most_characters: int) -> None:
    if len(text) > most_characters:
        raise AnalysisError(Fault.TOO_MUCH_TEXT, limit=most_characters)
