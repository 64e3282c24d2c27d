"""Homework's part of a class's archive: what was set, and each pupil's work on each exercise."""

import json
from collections.abc import Iterator

from hanpan.app.classes.homework.content import lesson_of
from hanpan.formats.spreadsheets import BYTE_ORDER_MARK, csv_text
from hanpan.store import Store
from hanpan.store.classes import SchoolClass
from hanpan.store.homework import Assignment, AssignmentKind, Attempt
from hanpan.text.safety import printable_json

_HEADINGS = (
    *("homework", "title", "exercise", "pupil"),
    *("begun", "solved", "hinted", "wrong_answers", "mistakes"),
)


def homework_files(store: Store, school_class: SchoolClass) -> Iterator[tuple[str, str]]:
    assignments = store.homework.assignments(school_class.id)[::-1]
    if not assignments:
        return
    described = list(map(_described, assignments))
    text = json.dumps(described, ensure_ascii=False, indent=2, default=str)
    yield "homework.json", printable_json(text)
    pupils = store.classes.pupils(school_class.id)
    attempts = {
        (attempt.assignment_id, attempt.exercise, attempt.pupil_id): attempt
        for attempt in store.homework.attempts_of_class(school_class.id)
    }
    rows: list[tuple[str | int, ...]] = [
        (
            *(assignment.id, _title(assignment), exercise.name, pupil.name),
            *_results(attempts.get((assignment.id, exercise.name, pupil.id))),
        )
        for assignment in assignments
        for exercise in lesson_of(assignment).exercises
        for pupil in pupils
    ]
    yield "homework.csv", BYTE_ORDER_MARK + csv_text([_HEADINGS, *rows])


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
