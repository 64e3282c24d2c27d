"""The games to review: those of a PGN file, or a saved one."""

import sys
from collections.abc import Iterator
from pathlib import Path

from hanpan.chess import Color, PgnError, PgnGame, read_pgn
from hanpan.chess.notation.pgn import PgnFault, PgnReader
from hanpan.console.review.errors import ReviewError
from hanpan.console.review.subject import Subject
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.pgn import describe_pgn_error
from hanpan.phrases.store import player_name
from hanpan.store import StoreError, open_store
from hanpan.store.export import to_pgn


def is_id(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 19


def find_saved(source: str | None, database: str | None) -> Subject | None:
    """The saved game that the argument names, or None if it names a file. Raises StoreError."""
    if source is None:
        return _saved(None, database)
    if not is_id(source):
        return None
    if not Path(source).is_file():
        return _saved(int(source), database)
    try:
        subject = _saved(int(source), database)
    except StoreError:
        return None
    warn(_("This is the saved game {id}. For the file of that name, give ./{id}", id=source))
    return subject


def open_file(path: str, encoding: str | None) -> PgnReader:
    """`-` is standard input."""
    try:
        return read_pgn(sys.stdin.buffer if path == "-" else path, encoding)
    except FileNotFoundError:
        raise ReviewError(_("There is no such file: {path}", path=path)) from None
    except OSError as error:
        message = _("The file {path} cannot be read: {cause}", path=path, cause=error.strerror)
        raise ReviewError(message) from None


def file_games(reader: PgnReader, path: str, only: int | None) -> Iterator[Subject | str]:
    """Each game in turn, or only one, with a sentence in the place of whatever is bad."""
    number, found = 0, False
    for entry in reader.with_errors():
        stray = isinstance(entry, PgnError) and entry.fault is PgnFault.STRAY_TEXT
        whole_file = isinstance(entry, PgnError) and not entry.game
        number += not (stray or whole_file)
        if only is not None and not whole_file and (stray or number != only):
            continue
        found = True
        if isinstance(entry, PgnError):
            yield f"{path}: {describe_pgn_error(entry)}"
        else:
            for warning in entry.warnings:
                warn(_("{path}: Warning: {cause}", path=path, cause=describe_pgn_error(warning)))
            yield _from_record(entry, number)
        if only is not None:
            return
    if not found and number:
        yield _("The last game in {path} is number {number}.", path=path, number=number)
    elif not found:
        yield _("The file {path} has no games in it.", path=path)


def _from_record(record: PgnGame, number: int) -> Subject:
    names = {color: record.tags.get(color.title(), "?") for color in Color}
    return Subject(number, record.to_game(), names, record.result, record)


def _saved(game_id: int | None, database: str | None) -> Subject:
    with open_store(database, read_only=True) as store:
        saved = store.games.latest() if game_id is None else store.games.load(game_id)
        if saved is None or saved.id is None:
            raise ReviewError(_("No game has been saved yet. Play one, or name a PGN file."))
        record = store.pgn.export(saved.id) if saved.imported else to_pgn(saved)
    players = {Color.WHITE: saved.white, Color.BLACK: saved.black}
    people = [color for color, player in players.items() if not player.is_computer]
    names = {color: player_name(player) for color, player in players.items()}
    player = people[0] if len(people) == 1 else None
    return Subject(saved.id, saved.game, names, saved.result, record, saved, player)
