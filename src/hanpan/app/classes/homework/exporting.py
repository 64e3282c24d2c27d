"""Homework's part of a class's archive: what was set, and each pupil's work on each exercise."""

import json
from collections.abc import Iterator

from hanpan.app.classes.homework.content import lesson_of
from hanpan.formats.archives import File
from hanpan.formats.spreadsheets import BYTE_ORDER_MARK, csv_text
from hanpan.store import Store
from hanpan.store.classes import Pupil, SchoolClass
from hanpan.store.homework import Assignment, AssignmentKind, Attempt
from hanpan.text.json_output import json_text

_HEADINGS = (
    *("homework", "title", "exercise", "pupil"),
    *("begun", "solved", "hinted", "wrong_answers", "mistakes"),
)


def homework_files(store: Store, school_class: SchoolClass) -> Iterator[File]:
    assignments = store.homework.assignments(school_class.id)[::-1]
    if not assignments:
        return
    described = list(map(_described, assignments))
    yield "homework.json", [json_text(described, indent=2, default=str)]
    yield "homework.csv", _table(store, assignments, store.classes.pupils(school_class.id))


def _table(store: Store, assignments: list[Assignment], pupils: list[Pupil]) -> Iterator[str]:
    """An assignment at a time, since the largest class has millions of rows."""
    yield BYTE_ORDER_MARK + csv_text([_HEADINGS])
    for assignment in assignments:
        title, found = _title(assignment), store.homework.attempts_on(assignment.id)
        attempts = {(attempt.exercise, attempt.pupil_id): attempt for attempt in found}
        rows = [
            (
                *(assignment.id, title, exercise.name, pupil.name),
                *_results(attempts.get((exercise.name, pupil.id))),
            )
            for exercise in lesson_of(assignment).exercises
            for pupil in pupils
        ]
        yield csv_text(rows)


def _described(assignment: Assignment) -> dict[str, object]:
    return {
        "homework": assignment.id,
        "kind": assignment.content.kind,
        "set_on": assignment.set_on,
        "due": assignment.due,
        "lesson": json.loads(assignment.content.source),
    }


def _title(assignment: Assignment) -> str:
    lesson = lesson_of(assignment)
    theme = lesson.id if assignment.content.kind is AssignmentKind.PUZZLES else ""
    return f"{lesson.title.translated('en')} {theme}".rstrip()


def _results(attempt: Attempt | None) -> tuple[str | int, ...]:
    if attempt is None:
        return 0, 0, 0, "", ""
    answers = " ".join(wrong.text for wrong in attempt.wrong_answers)
    kinds = " ".join(wrong.kind for wrong in attempt.wrong_answers)
    return 1, int(attempt.solved), int(attempt.hinted), answers, kinds
