"""What is set for a class, and how each pupil has fared.

Work belongs to a name on the roster, so it stays with the pupil on any device.
"""

import json
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from hanpan.store.database import Database, Row


class AssignmentKind(StrEnum):
    LESSON = "lesson"
    PUZZLES = "puzzles"
    POSITION = "position"


class Content(NamedTuple):
    kind: AssignmentKind
    source: str
    """A lesson as JSON. It is a copy, which later changes to the course or puzzles leave alone."""
    puzzle_ids: Sequence[str] = ()


class Assignment(NamedTuple):
    id: int
    content: Content
    set_on: date
    due: date | None


class WrongAnswer(NamedTuple):
    ply: int
    """How many moves had been played before it."""
    text: str
    """A move in SAN, or a square."""
    kind: str


class Attempt(NamedTuple):
    """All of a pupil's work on one exercise."""

    assignment_id: int
    pupil_id: int
    exercise: str
    solved: bool = False
    hinted: bool = False
    played: tuple[str, ...] = ()
    """The latest moves of both sides that were accepted, in UCI."""
    wrong_answers: tuple[WrongAnswer, ...] = ()


class Homework:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, class_id: int, content: Content, set_on: date, due: date | None) -> Assignment:
        row = {
            "class_id": class_id,
            "kind": content.kind.value,
            "lesson": content.source,
            "puzzle_ids": json.dumps(content.puzzle_ids),
            "set_on": set_on.toordinal(),
            "due": due.toordinal() if due else None,
        }
        return Assignment(self._database.insert("assignments", row), content, set_on, due)

    def delete(self, assignment_id: int) -> None:
        """With the work on it."""
        self._database.run("DELETE FROM assignments WHERE id = ?", assignment_id)

    def assignments(self, class_id: int) -> list[Assignment]:
        """Newest first."""
        return self._assignments("class_id = ? ORDER BY id DESC", class_id)

    def assignment(self, class_id: int, assignment_id: int) -> Assignment | None:
        found = self._assignments("class_id = ? AND id = ?", class_id, assignment_id)
        return next(iter(found), None)

    def attempts_on(self, assignment_id: int) -> list[Attempt]:
        return self._attempts("assignment_id = ?", assignment_id)

    def attempts_of_pupil(self, pupil_id: int) -> list[Attempt]:
        return self._attempts("pupil_id = ?", pupil_id)

    def attempt(self, assignment_id: int, pupil_id: int, exercise: str) -> Attempt:
        """An empty one, if the pupil has not begun."""
        key = assignment_id, pupil_id, exercise
        found = self._attempts("assignment_id = ? AND pupil_id = ? AND exercise = ?", *key)
        return found[0] if found else Attempt(*key)

    def save_attempt(self, attempt: Attempt) -> None:
        self._database.run(
            "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (assignment_id, pupil_id, exercise) DO UPDATE"
            " SET solved = excluded.solved, hinted = excluded.hinted, played = excluded.played,"
            " wrong_answers = excluded.wrong_answers",
            *(attempt.assignment_id, attempt.pupil_id, attempt.exercise),
            *(attempt.solved, attempt.hinted),
            *(" ".join(attempt.played), json.dumps(attempt.wrong_answers)),
        )

    def _assignments(self, clauses: str, *values: object) -> list[Assignment]:
        found = self._database.rows(f"SELECT * FROM assignments WHERE {clauses}", *values)
        with self._database.decoding("homework"):
            return list(map(_assignment, found))

    def _attempts(self, condition: str, *values: object) -> list[Attempt]:
        found = self._database.rows(f"SELECT * FROM attempts WHERE {condition}", *values)
        with self._database.decoding("homework"):
            return list(map(_attempt, found))


def _assignment(row: Row) -> Assignment:
    content = Content(AssignmentKind(row["kind"]), row["lesson"], json.loads(row["puzzle_ids"]))
    due = date.fromordinal(row["due"]) if row["due"] else None
    return Assignment(row["id"], content, date.fromordinal(row["set_on"]), due)


def _attempt(row: Row) -> Attempt:
    return Attempt(
        *(row["assignment_id"], row["pupil_id"], row["exercise"]),
        solved=bool(row["solved"]),
        hinted=bool(row["hinted"]),
        played=tuple(row["played"].split()),
        wrong_answers=tuple(WrongAnswer(*fields) for fields in json.loads(row["wrong_answers"])),
    )
