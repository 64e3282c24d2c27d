"""Importing a file of any size, without doubling what is there.

Two games are the same only if all their tags, moves, comments and variations are. A file may
hold one game several times, as when short games have no names or dates, and then keeps them
all: the third such game in a file is new unless the store has three already.
"""

import hashlib
from collections import Counter
from functools import lru_cache
from typing import NamedTuple, Self

from hanpan.chess import PgnGame
from hanpan.store import rows
from hanpan.store.database import Database, Row, marks
from hanpan.store.errors import StoreError
from hanpan.store.export import second_begun, to_pgn
from hanpan.store.records import Player
from hanpan.store.sqlite import TEMPORARY, SQLite

# A batch is read with no lock held and then written at once, so a player never waits for long.
_BATCH_GAMES = 500
_BATCH_CHARACTERS = 2_000_000


class Entry(NamedTuple):
    """A game, ready to be written."""

    columns: Row
    pgn: str
    fingerprint: bytes
    played_here_at: int | None

    @classmethod
    def of(cls, game: PgnGame) -> Self:
        tags, pgn, moves = game.tags, game.pgn(), game.moves
        white, black = (_player(tags.get(side, "")) for side in ("White", "Black"))
        dates = (tags.get(name, "") for name in ("Date", "UTCDate", "EventDate"))
        columns = {
            **rows.player_columns(white, black),
            "revision": 1,
            "imported": 1,
            "date": next((date for date in dates if date.strip("?. ")), "????.??.??"),
            "result": game.result,
            "rules": game.start.rules.value,
            "plies": len(moves),
            "fen": game.position.fen(),
            "start_fen": game.start.fen(),
            "moves": rows.moves_text(moves),
        }
        return cls(columns, pgn, _fingerprint(pgn), second_begun(game))


class Importer:
    """Use it in a `with` block: however that is left, the games given so far are committed."""

    def __init__(self, database: Database) -> None:
        self.added = 0
        self.already_there = 0
        self._database = database
        self._batch: list[Entry] = []
        self._characters = 0
        self._tally = _Tally()
        self._played_at = lru_cache(maxsize=16)(self._fingerprints_of_played)

    def add(self, game: PgnGame) -> None:
        self._batch.append(entry := Entry.of(game))
        self._characters += len(entry.pgn)
        if len(self._batch) >= _BATCH_GAMES or self._characters >= _BATCH_CHARACTERS:
            self._commit()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        try:
            if self._batch and not isinstance(error, StoreError):
                self._commit()
        finally:
            self._tally.close()

    def _commit(self) -> None:
        batch, self._batch, self._characters = self._batch, [], 0
        fingerprints = [entry.fingerprint for entry in batch]
        wanted = self._tally.count(fingerprints)
        for index, entry in enumerate(batch):
            if entry.played_here_at is not None:
                wanted[index] -= self._played_at(entry.played_here_at)[entry.fingerprint]
        before = self.added, self.already_there

        def forget() -> None:
            self.added, self.already_there = before

        with self._database.transaction():
            self._database.on_rollback(forget)
            self._database.lock("imports")
            for entry, copies in zip(batch, wanted, strict=True):
                if copies > (stored := _copies_stored(self._database, entry)):
                    _insert(self._database, entry, stored + 1)
                    self.added += 1
                else:
                    self.already_there += 1

    def _fingerprints_of_played(self, second: int) -> Counter[bytes]:
        """Played games change with every move, so theirs are worked out when they are needed."""
        played = self._database.rows(
            "SELECT * FROM games WHERE imported = 0 AND started_at >= ? AND started_at < ?",
            *(rows.to_microseconds(second), rows.to_microseconds(second + 1)),
        )
        with self._database.decoding("games"):
            return Counter(_fingerprint(to_pgn(rows.saved_game(row)).pgn()) for row in played)


def add_copy(database: Database, entry: Entry) -> int:
    """Inside a transaction that has the lock on imports."""
    return _insert(database, entry, _copies_stored(database, entry) + 1)


class _Tally:
    """How often each game has come up in this file. It spills to disk, so memory stays flat."""

    def __init__(self) -> None:
        self._scratch = SQLite(TEMPORARY, "")
        self._scratch.place = "$TMPDIR"
        self._scratch.run("CREATE TABLE seen (game BLOB PRIMARY KEY, times INTEGER) WITHOUT ROWID")

    def count(self, fingerprints: list[bytes]) -> list[int]:
        """For each game, which time it is that it comes up, from 1."""
        sql = f"SELECT * FROM seen WHERE game IN ({marks(len(fingerprints))})"
        seen = {row["game"]: row["times"] for row in self._scratch.rows(sql, *fingerprints)}
        counts = []
        for fingerprint in fingerprints:
            seen[fingerprint] = seen.get(fingerprint, 0) + 1
            counts.append(seen[fingerprint])
        with self._scratch.transaction():
            for pair in seen.items():
                self._scratch.run("REPLACE INTO seen VALUES (?, ?)", *pair)
        return counts

    def close(self) -> None:
        self._scratch.close()


def _copies_stored(database: Database, entry: Entry) -> int:
    sql = "SELECT max(copy) FROM imports WHERE fingerprint = ?"
    return database.value(sql, entry.fingerprint) or 0


def _insert(database: Database, entry: Entry, copy: int) -> int:
    now = rows.now()
    game_id = database.insert("games", {**entry.columns, "started_at": now, "updated_at": now})
    database.run(
        "INSERT INTO imports (game_id, fingerprint, copy, pgn) VALUES (?, ?, ?, ?)",
        *(game_id, entry.fingerprint, copy, entry.pgn),
    )
    return game_id


def _fingerprint(pgn: str) -> bytes:
    """Of a game in export format. Neither the order of tags nor the breaking of lines counts."""
    tags, _, movetext = pgn.partition("\n\n")
    essence = "\n".join([*sorted(tags.split("\n")), " ".join(movetext.split())])
    return hashlib.sha256(essence.encode()).digest()[:16]


def _player(name: str) -> Player:
    return Player("" if name.strip() == "?" else name)
