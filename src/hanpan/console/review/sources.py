"""The argument of `hanpan review`: a saved game's ID, or a PGN file."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from hanpan.app.library.loading import NoSavedGameError
from hanpan.app.review.finding import (
    GameNotInFile,
    GameToReview,
    find_in_file,
    find_saved_game,
    own_names,
)
from hanpan.chess import PgnError, read_pgn
from hanpan.chess.notation.pgn import PgnReader
from hanpan.console import pgn_files, wildcards
from hanpan.console.database import current_owner, opened_store
from hanpan.console.errors import CommandError, UsageError
from hanpan.console.review.options import is_id
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.pgn import describe_pgn_error
from hanpan.store import StoreError, open_store


def expand_source(source: str) -> str:
    """The one file that a pattern matches. Any other argument is kept as it is."""
    paths = wildcards.expand(source)
    if not paths:
        raise CommandError(pgn_files.describe_no_match(source))
    if len(paths) > 1:
        raise UsageError(
            _(
                "{count:,} files match {pattern}. Name one of them.",
                count=len(paths),
                pattern=source,
            )
        )
    return paths[0]


def saved_game(
    source: str | None, database: str | None, names: Sequence[str]
) -> GameToReview | None:
    """The saved game that the argument names, or None if it names a file."""
    if source is None:
        return _load(None, database, names)
    if not is_id(source):
        return None
    if not Path(source).is_file():
        return _load(int(source), database, names)
    try:
        game = _load(int(source), database, names)
    except CommandError:
        return None
    warn(_("This is the saved game {id}. For the file of that name, give ./{id}", id=source))
    return game


def learners_names(database: str | None, given: Sequence[str]) -> Sequence[str]:
    """A file can be reviewed even if the database can't be read."""
    try:
        with open_store(database, read_only=True) as store:
            return own_names(store, current_owner(store), given)
    except StoreError:
        return given


def file_games(
    stack: ExitStack, path: str, encoding: str | None, only: int | None
) -> Iterator[GameToReview | str]:
    """Open the file at once, on the stack. Each bad game comes as a sentence that says why."""
    try:
        stream = stack.enter_context(pgn_files.open_input(path))
    except OSError as error:
        raise CommandError(pgn_files.describe_read_error(path, error)) from None
    return _games(read_pgn(stream, encoding), path, only)


def _games(reader: PgnReader, path: str, only: int | None) -> Iterator[GameToReview | str]:
    reported = 0  # guessed encodings
    for entry in find_in_file(reader, only):
        pgn_files.show_guessed_encodings(path, reader.guessed_encodings[reported:])
        reported = len(reader.guessed_encodings)
        if isinstance(entry, PgnError):
            yield f"{path}: {describe_pgn_error(entry)}"
        elif isinstance(entry, GameNotInFile):
            yield _describe_missing(path, entry.games_in_file)
        else:
            for warning in entry.record.warnings:
                pgn_files.show_warning(path, warning)
            yield entry


def _describe_missing(path: str, count: int) -> str:
    if not count:
        return pgn_files.describe_no_games(path)
    return _("The last game in {path} is number {number}.", path=path, number=count)


def _load(game_id: int | None, database: str | None, names: Sequence[str]) -> GameToReview:
    try:
        with opened_store(database) as store:
            return find_saved_game(store, game_id, current_owner(store), names)
    except NoSavedGameError:
        raise CommandError(_("No game has been saved yet. Play one, or name a PGN file.")) from None
