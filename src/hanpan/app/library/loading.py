"""Opening a saved game with its whole record: tags, comments and variations."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from hanpan.app.play.errors import Fault, PlayError
from hanpan.chess import PgnGame, PgnNode
from hanpan.store import NotFoundError, SavedGame, Store
from hanpan.store.ownership import CONSOLE

_EMBEDDED_COMMAND = re.compile(r"\[%[^\[\]]*\]")  # such as [%clk 0:05:00]


class NoSavedGameError(Exception):
    """The latest game was asked for, but none is saved."""


class LoadedGame(NamedTuple):
    id: int
    saved: SavedGame
    record: PgnGame


def load_game(store: Store, game_id: int | None, owner: int = CONSOLE) -> LoadedGame:
    """Without an ID, the owner's latest game. Raises NotFoundError or NoSavedGameError."""
    saved = store.games.latest(owner) if game_id is None else store.games.load(game_id)
    if saved is None or saved.id is None:
        raise NoSavedGameError
    record = store.pgn.export(saved.id) if saved.imported else store.pgn.of_played(saved)
    return LoadedGame(saved.id, saved, record)


def load_linked(store: Store, link: str) -> LoadedGame:
    """Raises PlayError if there is no such game."""
    with _linked_id(store, link) as game_id:
        return load_game(store, game_id)


def linked_text(store: Store, link: str) -> str:
    """A game as PGN. Raises PlayError if there is no such game."""
    with _linked_id(store, link) as game_id:
        return store.pgn.text(game_id)


@contextmanager
def _linked_id(store: Store, link: str) -> Iterator[int]:
    try:
        yield store.hosting.game_id(link) or 0  # IDs start at 1
    except NotFoundError:
        raise PlayError(Fault.NO_SUCH_GAME) from None


def plain_comment(written: str) -> str:
    """A comment as one line, without embedded commands."""
    return " ".join(_EMBEDDED_COMMAND.sub(" ", written).split())


def embedded_commands(written: str) -> list[str]:
    return _EMBEDDED_COMMAND.findall(written)


def comment_on(record: PgnGame, node: PgnNode | None) -> str:
    """All the comments on a move, or with None on the game."""
    return plain_comment(f"{node.comment_before} {node.comment}" if node else record.comment)


def main_line_comments(record: PgnGame) -> list[str]:
    """One for each position of the main line, from the start."""
    return [comment_on(record, node) for node in (None, *record.main_line)]
