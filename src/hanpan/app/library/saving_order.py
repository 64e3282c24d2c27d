"""The order in which a file's games are saved.

Lists take the game that was saved last for the latest one. lichess and chess.com export a player's
games newest first, so such a file is saved from its end.
"""

import pickle
import tempfile
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import IO

from hanpan.store.importing import PreparedGame
from hanpan.store.rows import stored_tags
from hanpan.store.search import Source

Batch = list[PreparedGame]

_GAMES_COMPARED = 25
_SITES = (Source.LICHESS, Source.CHESS_COM)


class Spool:
    """A file's batches, kept in an empty temporary file, which no other process can open."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._offsets: list[int] = []
        self._newest_first = False

    def add(self, batch: Batch) -> None:
        if not self._offsets:
            self._newest_first = _is_newest_first(batch)
        self._offsets.append(self._file.tell())
        pickle.dump(batch, self._file)

    def in_saving_order(self) -> Iterator[Batch]:
        step = -1 if self._newest_first else 1
        for offset in self._offsets[::step]:
            self._file.seek(offset)
            yield pickle.load(self._file)[::step]


def in_saving_order(batches: Iterator[Batch]) -> Iterator[Batch]:
    """Only a file that has the newest game first is read to its end before a batch is given."""
    if not (first := next(batches, None)):
        return
    if not _is_newest_first(first):
        yield from chain([first], batches)
        return
    with tempfile.TemporaryFile() as file:
        spool = Spool(file)
        for batch in chain([first], batches):
            spool.add(batch)
        yield from spool.in_saving_order()


def _is_newest_first(batch: Batch) -> bool:
    """Most steps back in time are enough, since a game by correspondence may be out of line."""
    games = batch[:_GAMES_COMPARED]
    if not _are_one_players_online_games(games):
        return False
    steps = list(pairwise(map(_time_played, games)))
    return sum(one > other for one, other in steps) > 3 * sum(one < other for one, other in steps)


def _are_one_players_online_games(games: Sequence[PreparedGame]) -> bool:
    """Any other file, such as a study, may have an order that its author chose."""
    rows = [game.columns for game in games]
    in_all = set.intersection(*({row["white"], row["black"]} for row in rows)) - {""}
    return bool(in_all) and all(row["source"] in _SITES for row in rows)


def _time_played(game: PreparedGame) -> tuple[int, str]:
    tags = stored_tags(game.pgn)
    return game.columns["day"] or 0, tags.get("UTCTime") or tags.get("EndTime", "")
