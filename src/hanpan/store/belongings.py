"""All that an owner has, across the tables of `owned`: reading, deleting and handing it over."""

from collections.abc import Iterable, Sequence

from hanpan.store import owned
from hanpan.store.classes import Classes
from hanpan.store.database import Database, Row, marks
from hanpan.store.hosting import Hosting
from hanpan.store.owned import Owned
from hanpan.store.ownership import ANONYMOUS


class Belongings:
    """`owners` are the IDs of one person, as `ownership.owners_for` gives them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def game_ids(self, owners: Sequence[int]) -> list[int]:
        """The games that they own or have a seat in, oldest first."""
        found = self._database.rows(f"{_games_of(owners)} ORDER BY 1", *owners, *owners)
        return [row["id"] for row in found]

    def count_games(self, owners: Sequence[int]) -> int:
        sql = f"SELECT count(*) FROM ({_games_of(owners)}) AS theirs"
        return int(self._database.value(sql, *owners, *owners))

    def rows(self, owned_table: Owned, owners: Sequence[int]) -> list[Row]:
        """Without the owner's column."""
        table, column = owned_table.table, owned_table.column
        sql = f"SELECT * FROM {table} WHERE {column} IN ({marks(len(owners))}) ORDER BY 1, 2"
        found = self._database.rows(sql, *owners)
        return [{name: row[name] for name in row if name != column} for row in found]

    def review_of(self, game_id: int) -> str | None:
        """As JSON, if it covers the game's present moves."""
        report: str | None = self._database.value(
            "SELECT report FROM reviews JOIN games ON id = game_id"
            " WHERE id = ? AND reviews.moves = games.moves",
            game_id,
        )
        return report

    def leave_shared_games(self, owners: Sequence[int]) -> None:
        """Give up every seat opposite someone else, and leave those games to the opponents."""
        database, theirs = self._database, f"({marks(len(owners))})"
        shared = database.rows(
            "SELECT game_id FROM game_links JOIN seats USING (game_id)"
            f" WHERE mode = 'friend' AND game_id IN ({_games_of(owners)})"
            " GROUP BY game_id HAVING count(*) = 2 ORDER BY game_id",
            *(*owners, *owners),
        )
        for game_id in (row["game_id"] for row in shared):
            seats = database.rows("SELECT visitor_id FROM seats WHERE game_id = ?", game_id)
            if others := [seat["visitor_id"] for seat in seats if seat["visitor_id"] not in owners]:
                database.run(
                    f"UPDATE games SET owner_id = ? WHERE id = ? AND owner_id IN {theirs}",
                    *(others[0] or ANONYMOUS, game_id, *owners),
                )
                database.run(
                    "UPDATE seats SET visitor_id = NULL"
                    f" WHERE game_id = ? AND visitor_id IN {theirs}",
                    *(game_id, *owners),
                )
                Hosting(self._database).mark_changed(game_id)

    def owned_game_ids(self, owners: Sequence[int], limit: int) -> list[int]:
        """With those of the classes that they own."""
        theirs = f"owner_id IN ({marks(len(owners))})"
        sql = (
            f"SELECT id FROM games WHERE {theirs} UNION ALL SELECT game_id FROM class_games"
            f" JOIN classes ON id = class_id WHERE {theirs} LIMIT ?"
        )
        return [row["id"] for row in self._database.rows(sql, *owners, *owners, limit)]

    def delete_all(self, owners: Sequence[int]) -> None:
        """The names that they hold in classes are free again."""
        theirs = f"({marks(len(owners))})"
        self._database.run(
            "UPDATE pupils SET visitor_id = NULL, owner_id = NULL"
            f" WHERE visitor_id IN {theirs} OR owner_id IN {theirs}",
            *(*owners, *owners),
        )
        for table, column, *_merging in owned.OWNED:
            self._database.run(f"DELETE FROM {table} WHERE {column} IN {theirs}", *owners)

    def hand_over_all(self, old_id: int, new_id: int) -> None:
        """Inside a transaction."""
        self._hand_over_imports(old_id, new_id)
        self._tell_groups_apart(old_id, new_id)
        self._release_second_names(old_id, new_id)
        for row in self._database.rows(
            "SELECT id FROM games WHERE owner_id = ? AND imported = 0"
            " UNION SELECT game_id FROM seats WHERE visitor_id = ? ORDER BY 1",
            *(old_id, old_id),
        ):
            Hosting(self._database).mark_changed(row["id"])
        held = [Owned("seats", "visitor_id"), Owned("pupils", "visitor_id"), Owned("pupils")]
        self.hand_over([*owned.OWNED, *held], old_id, new_id)

    def hand_over(self, tables: Iterable[Owned], old_id: int, new_id: int) -> None:
        """Inside a transaction. Where both have a row, the new owner's stays unless it is worse."""
        for owned_table in tables:
            table, column, key, prefer = owned_table
            if key is not None and prefer:
                better = f"other.{prefer} > {table}.{prefer}"
                self._delete_twins(owned_table, new_id, old_id, better)
            if key is not None:
                self._delete_twins(owned_table, old_id, new_id)
            sql = f"UPDATE {table} SET {column} = ? WHERE {column} = ?"
            self._database.run(sql, new_id, old_id)

    def _delete_twins(self, owned_table: Owned, owner: int, other: int, *conditions: str) -> None:
        """Delete an owner's rows for which the other has one with the same key."""
        table, column, key, _prefer = owned_table
        same = [f"other.{name} = {table}.{name}" for name in key or ()]
        twin = " AND ".join([f"other.{column} = ?", *same, *conditions])
        self._database.run(
            f"DELETE FROM {table} WHERE {column} = ?"
            f" AND EXISTS (SELECT 1 FROM {table} AS other WHERE {twin})",
            *(owner, other),
        )

    def _hand_over_imports(self, old_id: int, new_id: int) -> None:
        """A game that both have is kept twice, and its copies are numbered on."""
        self._database.lock("imports")
        self._database.run(
            "UPDATE imports SET copy = -copy - (SELECT count(*) FROM imports AS theirs"
            " WHERE theirs.owner_id = ? AND theirs.fingerprint = imports.fingerprint)"
            " WHERE owner_id = ?",
            *(new_id, old_id),
        )  # negative for now, so that no two rows have one number on the way
        self._database.run(
            "UPDATE imports SET owner_id = ?, copy = -copy WHERE owner_id = ?", new_id, old_id
        )

    def _release_second_names(self, old_id: int, new_id: int) -> None:
        """Nobody holds two names in one class, so the old owner's is free again."""
        classes = Classes(self._database)
        for pupil in classes.pupils_held_by(old_id):
            if classes.pupil_held_by(pupil.class_id, new_id):
                classes.save_pupil(pupil._replace(visitor_id=None))

    def _tell_groups_apart(self, old_id: int, new_id: int) -> None:
        """Two groups of one name are both kept: the old owner's gets its number added."""
        self._database.run(
            "UPDATE race_groups SET name = name || ' ' || id WHERE owner_id = ?"
            " AND lower(name) IN (SELECT lower(name) FROM race_groups WHERE owner_id = ?)",
            *(old_id, new_id),
        )


def _games_of(owners: Sequence[int]) -> str:
    """A query of `id`, which takes the owners twice."""
    theirs = f"({marks(len(owners))})"
    return (
        f"SELECT id FROM games WHERE owner_id IN {theirs}"
        f" UNION SELECT game_id FROM seats WHERE visitor_id IN {theirs}"
    )
