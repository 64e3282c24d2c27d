"""Saving, finding and deleting games."""

from collections.abc import Iterable, Iterator
from itertools import islice

from hanpan.store import rows
from hanpan.store.database import Database, Row, assignments, marks
from hanpan.store.errors import ConflictError, NotFoundError
from hanpan.store.ownership import CONSOLE
from hanpan.store.paging import latest_ids, rows_with_ids
from hanpan.store.records import GameSummary, SavedGame
from hanpan.store.search import EVERY_GAME, GameFilter, Source, day_number, matching

_AT_A_TIME = 500


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, saved: SavedGame, owner: int = CONSOLE, source: Source = Source.CONSOLE) -> None:
        """Store the whole game durably, and set its `id` and `revision`.

        A game without an ID is added. So is an imported one, which stays as it came, while
        `saved` becomes a new game that goes on from it. Raises ConflictError if the game has
        been saved elsewhere since it was loaded. After other errors, the next save catches up.
        `owner` and `source` count only when a game is added.
        """
        before = saved.id, saved.revision, saved.imported_result

        def forget() -> None:
            saved.id, saved.revision, saved.imported_result = before

        with self._database.transaction():
            self._database.on_rollback(forget)
            if saved.id is None or saved.imported:
                saved.id = self._add(saved, owner, source)
                saved.revision, saved.imported_result = 1, None
            else:
                self._replace(saved.id, saved)
                saved.revision += 1
            self._database.announce(saved.id, saved.revision)

    def load(self, game_id: int) -> SavedGame:
        """Raises NotFoundError."""
        saved = self._first("WHERE id = ?", game_id)
        if saved is None:
            raise NotFoundError(game_id)
        return saved

    def owner_of(self, game_id: int) -> int | None:
        owner: int | None = self._database.value("SELECT owner_id FROM games WHERE id = ?", game_id)
        return owner

    def latest(self, owner: int = CONSOLE) -> SavedGame | None:
        """The game that an owner played or imported last."""
        return self._first("WHERE owner_id = ? ORDER BY updated_at DESC, id DESC", owner)

    def latest_unfinished(self, owner: int = CONSOLE) -> SavedGame | None:
        """The unfinished game that an owner played last.

        Imported games don't count, nor those with a remote friend, whose moves are not ours.
        """
        # The "+ 0" has the few played games sorted, instead of all the imported ones skipped.
        return self._first(
            "WHERE imported = 0 AND result = '*' AND owner_id + 0 = ? AND NOT EXISTS"
            " (SELECT 1 FROM game_links WHERE game_id = games.id AND mode = 'friend')"
            " ORDER BY updated_at + 0 DESC, id DESC",
            owner,
        )

    def revisions(self, game_ids: Iterable[int]) -> dict[int, int]:
        """The current revision of each of these games that still exists."""
        found, remaining = {}, iter(game_ids)
        while some := list(islice(remaining, _AT_A_TIME)):
            sql = f"SELECT id, revision FROM games WHERE id IN ({marks(len(some))})"
            found.update({row["id"]: row["revision"] for row in self._database.rows(sql, *some)})
        return found

    def count(self, wanted: GameFilter = EVERY_GAME) -> int:
        condition, values = matching(wanted)
        return int(self._database.value(f"SELECT count(*) FROM games WHERE {condition}", *values))

    def list(
        self, wanted: GameFilter = EVERY_GAME, *, limit: int | None = None, skip: int = 0
    ) -> Iterator[GameSummary]:
        """The latest `limit` games before the latest `skip`, oldest first, in flat memory."""
        ids = latest_ids(self._database, "games", matching(wanted), limit=limit, skip=skip)
        for row in rows_with_ids(self._database, "games", rows.SUMMARY_COLUMNS, ids):
            with self._database.decoding(f"game {row['id']}"):
                summary = rows.summary(row)
            yield summary

    def delete(self, game_id: int) -> None:
        """Remove a game and all that belongs to it. Raises NotFoundError."""
        database = self._database
        with database.transaction():
            database.lock("imports")
            gap = database.row(
                "SELECT owner_id, fingerprint, copy FROM imports WHERE game_id = ?", game_id
            )
            if not database.run("DELETE FROM games WHERE id = ?", game_id):
                raise NotFoundError(game_id)
            if gap:
                self._close_gap(**gap)
            database.announce(game_id, 0)

    def _close_gap(self, owner_id: int, fingerprint: bytes, copy: int) -> None:
        """Give a deleted game's number among its identical copies to the last of them."""
        same = "owner_id = ? AND fingerprint = ?"
        self._database.run(
            f"UPDATE imports SET copy = ? WHERE {same} AND copy ="
            f" (SELECT max(copy) FROM imports WHERE {same} AND copy > ?)",
            *(copy, owner_id, fingerprint, owner_id, fingerprint, copy),
        )

    def _add(self, saved: SavedGame, owner: int, source: Source) -> int:
        date = rows.local_date(saved.started_at)
        fixed: Row = {
            "owner_id": owner,
            "source": source.value,
            "imported": 0,
            "started_at": rows.to_microseconds(saved.started_at),
            "date": date,
            "day": day_number(date),
        }
        return self._database.insert("games", {**rows.game_columns(saved), **fixed, "revision": 1})

    def _replace(self, game_id: int, saved: SavedGame) -> None:
        columns = rows.game_columns(saved)
        if not self._database.run(
            f"UPDATE games SET {assignments(columns)}, revision = revision + 1"
            " WHERE id = ? AND revision = ?",
            *(*columns.values(), game_id, saved.revision),
        ):
            raise ConflictError(game_id, deleted=not self.revisions([game_id]))

    def _first(self, clauses: str, *values: object) -> SavedGame | None:
        row = self._database.row(f"SELECT * FROM games {clauses} LIMIT 1", *values)
        if row is None:
            return None
        with self._database.decoding(f"game {row['id']}"):
            return rows.saved_game(row)
