"""Classes, their teachers and pupils, and which games are theirs.

A class's games belong to no profile: they go when the class is deleted. Secrets arrive here
already hashed.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hanpan.chess import Color
from hanpan.store.database import Database, Row, marks
from hanpan.store.hosting import Hosting
from hanpan.store.ownership import Visitor, owner_for, owners_for
from hanpan.store.rows import now

_SIDES = {Color.WHITE: "white_id", Color.BLACK: "black_id"}
_GAMES = (
    "SELECT id, link, white_id, black_id, result, in_tournament, games.revision FROM class_games"
    " JOIN games ON id = class_games.game_id JOIN game_links ON game_links.game_id = id"
)


class SchoolClass(NamedTuple):
    id: int
    link: str
    """Its ID on the web, which can't be guessed."""
    owner: int
    """The teacher who made it; see `ownership`."""
    name: str
    code: str
    joining_open: bool
    paused: bool


class Pupil(NamedTuple):
    id: int
    class_id: int
    name: str
    visitor_id: int | None
    """The visitor or profile that holds the name and its seats; None while the name is free."""
    owner: int | None
    """Whose progress counts as the pupil's: the holder's, or after a release the last holder's."""


class ClassGame(NamedTuple):
    game_id: int
    link: str
    white_id: int | None
    """A pupil's ID; None once that pupil is removed."""
    black_id: int | None
    result: str
    in_tournament: bool
    revision: int


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def lock(self) -> None:
        """Until this transaction ends, nobody else changes a class, nor who a visitor is."""
        self._database.lock("visitors")

    def add(self, link: str, owner: int, name: str, code: str) -> SchoolClass:
        row = {"link": link, "owner_id": owner, "name": name, "code": code, "created_at": now()}
        class_id = self._database.insert("classes", row)
        return SchoolClass(class_id, link, owner, name, code, joining_open=True, paused=False)

    def save(self, school_class: SchoolClass) -> None:
        self._database.run(
            "UPDATE classes SET name = ?, code = ?, joining_open = ?, paused = ? WHERE id = ?",
            *(school_class.name, school_class.code, school_class.joining_open),
            *(school_class.paused, school_class.id),
        )

    def delete(self, class_id: int) -> None:
        """With all its parts. Delete its games first."""
        self._database.run("DELETE FROM classes WHERE id = ?", class_id)

    def with_id(self, class_id: int) -> SchoolClass | None:
        return next(iter(self._classes("id = ?", class_id)), None)

    def with_link(self, link: str) -> SchoolClass | None:
        return next(iter(self._classes("link = ?", link)), None)

    def with_code(self, code: str) -> SchoolClass | None:
        return next(iter(self._classes("code = ?", code)), None)

    def owned_by(self, owners: Sequence[int]) -> list[SchoolClass]:
        return self._classes(f"owner_id IN ({marks(len(owners))})", *owners)

    def of(self, visitor: Visitor) -> list[SchoolClass]:
        """Those that a visitor teaches or attends."""
        owners = owners_for(visitor)
        return self._classes(
            f"id IN (SELECT id FROM classes WHERE owner_id IN ({marks(len(owners))})"
            " UNION SELECT class_id FROM class_teachers WHERE visitor_id = ?"
            " UNION SELECT class_id FROM pupils WHERE visitor_id = ?)",
            *(*owners, visitor.id, visitor.id),
        )

    # Teachers

    def is_teacher(self, school_class: SchoolClass, visitor: Visitor) -> bool:
        sql = "SELECT 1 FROM class_teachers WHERE class_id = ? AND visitor_id = ?"
        return school_class.owner in owners_for(visitor) or bool(
            self._database.row(sql, school_class.id, visitor.id)
        )

    def set_teacher_key(self, class_id: int, key_hash: bytes | None) -> None:
        sql = "UPDATE classes SET teacher_key_hash = ? WHERE id = ?"
        self._database.run(sql, key_hash, class_id)

    def has_teacher_key(self, class_id: int, key_hash: bytes) -> bool:
        sql = "SELECT 1 FROM classes WHERE id = ? AND teacher_key_hash = ?"
        return bool(self._database.row(sql, class_id, key_hash))

    def add_teacher(self, class_id: int, visitor_id: int) -> None:
        sql = "INSERT INTO class_teachers VALUES (?, ?) ON CONFLICT DO NOTHING"
        self._database.run(sql, class_id, visitor_id)

    def make_only_teacher(self, class_id: int, visitor: Visitor) -> None:
        run = self._database.run
        run("DELETE FROM class_teachers WHERE class_id = ?", class_id)
        run("UPDATE classes SET owner_id = ? WHERE id = ?", owner_for(visitor), class_id)

    # Pupils

    def add_pupil(self, class_id: int, name: str) -> Pupil:
        pupil_id = self._database.insert("pupils", {"class_id": class_id, "name": name})
        return Pupil(pupil_id, class_id, name, None, None)

    def pupils(self, class_id: int) -> list[Pupil]:
        """In the order in which they were added."""
        return self._pupils("class_id = ?", class_id)

    def pupil(self, class_id: int, pupil_id: int) -> Pupil | None:
        return next(iter(self._pupils("class_id = ? AND id = ?", class_id, pupil_id)), None)

    def pupil_held_by(self, class_id: int, visitor_id: int) -> Pupil | None:
        found = self._pupils("visitor_id = ? AND class_id = ?", visitor_id, class_id)
        return next(iter(found), None)

    def pupils_held_by(self, visitor_id: int) -> list[Pupil]:
        """One for each class that the visitor attends."""
        return self._pupils("visitor_id = ?", visitor_id)

    def save_pupil(self, pupil: Pupil) -> None:
        """Inside a transaction. The pupil's seats go to whoever holds the name now."""
        run = self._database.run
        run(
            "UPDATE pupils SET name = ?, visitor_id = ?, owner_id = ? WHERE id = ?",
            *(pupil.name, pupil.visitor_id, pupil.owner, pupil.id),
        )
        for game_id, color in self.seats_of(pupil):
            Hosting(self._database).mark_changed(game_id)
            sql = "UPDATE seats SET visitor_id = ? WHERE game_id = ? AND color = ?"
            run(sql, pupil.visitor_id, game_id, color.value)

    def remove_pupil(self, pupil: Pupil) -> None:
        """Inside a transaction. The pupil's games stay, with empty seats."""
        self.save_pupil(pupil._replace(visitor_id=None))
        self._database.run("DELETE FROM pupils WHERE id = ?", pupil.id)

    def seats_of(self, pupil: Pupil) -> list[tuple[int, Color]]:
        """The ID of each of the pupil's games, and their side in it."""
        return sorted(
            (row["game_id"], color)
            for color, column in _SIDES.items()
            for row in self._database.rows(
                f"SELECT game_id FROM class_games WHERE {column} = ?", pupil.id
            )
        )

    # Games

    def add_game(self, game_id: int, white: Pupil, black: Pupil, in_tournament: bool) -> None:
        self._database.run(
            "INSERT INTO class_games (game_id, class_id, white_id, black_id, in_tournament)"
            " VALUES (?, ?, ?, ?, ?)",
            *(game_id, white.class_id, white.id, black.id, in_tournament),
        )

    def games(self, class_id: int) -> list[ClassGame]:
        """Oldest first."""
        return self._games("class_id = ? ORDER BY id", class_id)

    def count_games(self, class_id: int) -> int:
        sql = "SELECT count(*) FROM class_games WHERE class_id = ?"
        return int(self._database.value(sql, class_id))

    def newest_games(self, class_id: int, limit: int, skip: int = 0) -> list[ClassGame]:
        """Newest first."""
        clauses = "class_id = ? ORDER BY class_games.game_id DESC LIMIT ? OFFSET ?"
        return self._games(clauses, class_id, limit, skip)

    def unfinished_games(self, class_id: int) -> list[ClassGame]:
        return self._games("class_id = ? AND result = '*' ORDER BY id", class_id)

    def recent_games(self, class_id: int, limit: int) -> list[ClassGame]:
        """The newest games, and any older ones that are unfinished. Oldest first."""
        newest = self.newest_games(class_id, limit)
        older = self.unfinished_games(class_id) if len(newest) == limit else []
        return sorted({game.game_id: game for game in (*older, *newest)}.values())

    def game_to_play(self, visitor_id: int) -> ClassGame | None:
        """The newest unfinished game in which a visitor has a seat; a tournament's comes first."""
        found = self._games(
            "result = '*' AND id IN (SELECT game_id FROM seats WHERE visitor_id = ?)"
            " ORDER BY in_tournament DESC, id DESC LIMIT 1",
            visitor_id,
        )
        return next(iter(found), None)

    def _classes(self, condition: str, *values: object) -> list[SchoolClass]:
        found = self._database.rows(f"SELECT * FROM classes WHERE {condition} ORDER BY id", *values)
        return list(map(_school_class, found))

    def _pupils(self, condition: str, *values: object) -> list[Pupil]:
        sql = f"SELECT id, class_id, name, visitor_id, owner_id FROM pupils WHERE {condition}"
        return [Pupil(*row.values()) for row in self._database.rows(f"{sql} ORDER BY id", *values)]

    def _games(self, clauses: str, *values: object) -> list[ClassGame]:
        found = self._database.rows(f"{_GAMES} WHERE {clauses}", *values)
        games = (ClassGame(*row.values()) for row in found)
        return [game._replace(in_tournament=bool(game.in_tournament)) for game in games]


def _school_class(row: Row) -> SchoolClass:
    return SchoolClass(
        *(row["id"], row["link"], row["owner_id"], row["name"], row["code"]),
        joining_open=bool(row["joining_open"]),
        paused=bool(row["paused"]),
    )
