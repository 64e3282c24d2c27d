"""The queries behind an import: fingerprints, finding a game's saved copies, and adding one."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple, Self

from hanpan.chess import PgnGame
from hanpan.store import rows, search
from hanpan.store.database import Database, Row, marks
from hanpan.store.export import start_second
from hanpan.store.ownership import CONSOLE, owner_for
from hanpan.store.played import PlayedGames
from hanpan.store.records import Player
from hanpan.store.sqlite import TEMPORARY, SQLite
from hanpan.store.visitors import Visitor


class PreparedGame(NamedTuple):
    """A game as it is stored. Preparing is the slow part of an import, and needs no database."""

    columns: Row
    pgn: str
    fingerprint: bytes
    """Equal for two games only if all their tags, moves, comments and variations are."""
    start_second: int | None
    """When the game began, if it was played in hanpan."""

    @classmethod
    def of(cls, game: PgnGame) -> Self:
        tags, pgn, moves = game.tags, game.pgn(), game.moves
        white, black = (_player(tags.get(side, "")) for side in ("White", "Black"))
        dates = (tags.get(name, "") for name in ("Date", "UTCDate", "EventDate"))
        date = next((date for date in dates if date.strip("?. ")), "????.??.??")
        columns = {
            **rows.player_columns(white, black),
            **search.tag_columns(tags),
            **rows.opening_columns([game.start, *(node.position for node in game.main_line)]),
            "revision": 1,
            "imported": 1,
            "date": date,
            "day": search.day_number(date),
            "result": game.result,
            "rules": game.start.rules.value,
            "plies": len(moves),
            "fen": game.position.fen(),
            "start_fen": game.start.fen(),
            "moves": rows.moves_text(moves),
        }
        return cls(columns, pgn, _fingerprint(pgn), start_second(game))


class Imports:
    """One owner's imports. Made for one batch, since it caches the fingerprints of played games."""

    def __init__(self, database: Database, visitor: Visitor | None) -> None:
        self._database = database
        self._owner = owner_for(visitor) if visitor else CONSOLE
        self._visitor_id = visitor.id if visitor else None
        self._played = PlayedGames(database)
        self._played_at = lru_cache(maxsize=16)(self._load_played_at)

    @contextmanager
    def transaction(self, on_rollback: Callable[[], None] | None = None) -> Iterator[None]:
        """A transaction during which no other import or deletion runs."""
        with self._database.transaction():
            if on_rollback:
                self._database.on_rollback(on_rollback)
            self._database.lock("imports")
            yield

    def played_copies(self, game: PreparedGame) -> list[int]:
        """The IDs of the played games whose export is this game."""
        if game.start_second is None:
            return []
        return self._played_at(game.start_second).get(game.fingerprint, [])

    def imported_copy(self, game: PreparedGame, number: int) -> int | None:
        """The ID of the Nth imported copy of a game, from 1; None if there are fewer."""
        sql = "SELECT game_id FROM imports WHERE owner_id = ? AND fingerprint = ? AND copy = ?"
        found: int | None = self._database.value(sql, self._owner, game.fingerprint, number)
        return found

    def insert(self, game: PreparedGame) -> int:
        """Add a game, inside `transaction`, and return its ID."""
        database, now = self._database, rows.now()
        fixed = {"owner_id": self._owner, "started_at": now, "updated_at": now}
        game_id = database.insert("games", {**game.columns, **fixed})
        key = self._owner, game.fingerprint
        database.run(
            "INSERT INTO imports (game_id, pgn, owner_id, fingerprint, copy) VALUES (?, ?, ?, ?,"
            " (SELECT 1 + coalesce(max(copy), 0) FROM imports"
            " WHERE owner_id = ? AND fingerprint = ?))",
            *(game_id, game.pgn, *key, *key),
        )
        return game_id

    def _load_played_at(self, second: int) -> dict[bytes, list[int]]:
        """Played games change with every move, so their fingerprints are not stored."""
        # The "+ 0" keeps SQLite on the index of start times.
        played = self._database.rows(
            "SELECT * FROM games WHERE imported = 0 AND started_at >= ? AND started_at < ?"
            " AND (owner_id + 0 = ?"
            " OR EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND visitor_id = ?))",
            *(rows.to_microseconds(second), rows.to_microseconds(second + 1)),
            *(self._owner, self._visitor_id),
        )
        ids: dict[bytes, list[int]] = {}
        with self._database.decoding("games"):
            for row in sorted(played, key=lambda row: row["id"]):
                fingerprint = _fingerprint(self._played.record(row).pgn())
                ids.setdefault(fingerprint, []).append(row["id"])
        return ids


class OccurrenceCounter:
    """Counts the fingerprints of one file. It spills to disk, so memory stays flat."""

    def __init__(self) -> None:
        self._scratch = SQLite(TEMPORARY, "")
        self._scratch.place = "$TMPDIR"
        self._scratch.run("CREATE TABLE seen (game BLOB PRIMARY KEY, times INTEGER) WITHOUT ROWID")

    def count(self, fingerprints: list[bytes]) -> list[int]:
        """For each fingerprint, how often it has occurred so far, this time included."""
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


def _fingerprint(pgn: str) -> bytes:
    """Hash a game in export format, ignoring the order of tags and the line breaks."""
    tags, _, movetext = pgn.partition("\n\n")
    canonical = "\n".join([*sorted(tags.split("\n")), " ".join(movetext.split())])
    return hashlib.sha256(canonical.encode()).digest()[:16]


def _player(name: str) -> Player:
    return Player("" if name.strip() == "?" else name)
