"""For the teacher: who did what, and which exercises and kinds of mistake trouble most pupils."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanpan.app.classes.homework.content import lesson_of
from hanpan.app.classes.homework.mistakes import Kind, read_kind
from hanpan.app.classes.homework.setting import require_assignment
from hanpan.app.classes.roles import require_teacher
from hanpan.app.insights.mistake_kinds import MistakeKind
from hanpan.app.online.access import Caller
from hanpan.learn.lesson import Exercise
from hanpan.store import Store
from hanpan.store.classes import Pupil
from hanpan.store.homework import Assignment, Attempt

ASSIGNMENTS_A_PAGE = 10
TROUBLES_SHOWN = 5


class Tally(NamedTuple):
    """One pupil's work on one or several exercises."""

    exercises: int
    begun: int
    solved: int
    wrong: int
    """Different wrong answers."""
    hinted: int
    """Exercises."""

    @property
    def finished(self) -> bool:
        return self.solved == self.exercises


class KindCount(NamedTuple):
    kind: Kind
    pupils: int
    times: int


class Column(NamedTuple):
    """A whole assignment, or one exercise of it."""

    assignment: Assignment
    exercise: Exercise | None
    tallies: list[Tally]
    """In the order of the pupils."""
    tried: int
    troubled: int
    """The pupils who gave a wrong answer, or took a hint."""
    commonest_kind: Kind | None
    commonest_answer: tuple[str, int] | None
    """Of one exercise: the wrong first answer that most pupils gave, and how many did."""


class Report(NamedTuple):
    pupils: list[Pupil]
    columns: list[Column]
    hardest: list[Column]
    kinds: list[KindCount]
    has_older: bool
    """Whether another page follows."""


def homework_report(
    store: Store, caller: Caller, link: str, assignment_id: int | None = None, page: int = 1
) -> Report:
    """A column for each exercise of the assignment that is named, or else for each on that page.

    The newest come first. The hardest exercises and the kinds of mistake are those of the columns.
    """
    school_class = require_teacher(store, link, caller)
    pupils = store.classes.pupils(school_class.id)
    if assignment_id is None:
        listed = store.homework.assignments(school_class.id)[(page - 1) * ASSIGNMENTS_A_PAGE :]
    else:
        listed = [require_assignment(store, school_class, assignment_id)]
    assignments, older = listed[:ASSIGNMENTS_A_PAGE], listed[ASSIGNMENTS_A_PAGE:]
    attempts = {each.id: store.homework.attempts_on(each.id) for each in assignments}
    by_exercise = [
        column for each in assignments for column in _by_exercise(each, pupils, attempts[each.id])
    ]
    columns = by_exercise
    if assignment_id is None:
        columns = [_column(each, None, pupils, attempts[each.id]) for each in assignments]
    troubling = [column for column in by_exercise if column.troubled]
    troubling.sort(key=lambda column: (-column.troubled, column.tried))
    kinds = _kinds([attempt for each in assignments for attempt in attempts[each.id]])
    return Report(pupils, columns, troubling[:TROUBLES_SHOWN], kinds[:TROUBLES_SHOWN], bool(older))


def _by_exercise(
    assignment: Assignment, pupils: Sequence[Pupil], attempts: Sequence[Attempt]
) -> Iterator[Column]:
    for exercise in lesson_of(assignment).exercises:
        its = [attempt for attempt in attempts if attempt.exercise == exercise.name]
        yield _column(assignment, exercise, pupils, its)


def _column(
    assignment: Assignment,
    exercise: Exercise | None,
    pupils: Sequence[Pupil],
    attempts: Sequence[Attempt],
) -> Column:
    exercises = 1 if exercise else len(lesson_of(assignment).exercises)
    by_pupil = defaultdict(list)
    for attempt in attempts:
        by_pupil[attempt.pupil_id].append(attempt)
    tallies = [_tally(exercises, by_pupil[pupil.id]) for pupil in pupils]
    return Column(
        assignment,
        exercise,
        tallies,
        tried=sum(tally.begun > 0 for tally in tallies),
        troubled=sum(tally.wrong + tally.hinted > 0 for tally in tallies),
        commonest_kind=next((count.kind for count in _kinds(attempts)), None),
        commonest_answer=_commonest_answer(attempts) if exercise else None,
    )


def _tally(exercises: int, attempts: Sequence[Attempt]) -> Tally:
    return Tally(
        exercises,
        begun=len(attempts),
        solved=sum(attempt.solved for attempt in attempts),
        wrong=sum(len(attempt.wrong_answers) for attempt in attempts),
        hinted=sum(attempt.hinted for attempt in attempts),
    )


def _kinds(attempts: Sequence[Attempt]) -> list[KindCount]:
    """By how many pupils made them, so that one who guesses does not outweigh the class."""
    pupil_ids = defaultdict(list)
    for attempt in attempts:
        for wrong in attempt.wrong_answers:
            pupil_ids[wrong.kind].append(attempt.pupil_id)
    pupil_ids.pop(MistakeKind.OTHER, None)
    counts = [
        KindCount(read_kind(kind), len(set(ids)), len(ids)) for kind, ids in pupil_ids.items()
    ]
    return sorted(counts, key=lambda count: (-count.pupils, -count.times, count.kind))


def _commonest_answer(attempts: Sequence[Attempt]) -> tuple[str, int] | None:
    first = sorted(wrong.text for it in attempts for wrong in it.wrong_answers if wrong.ply == 0)
    return next(iter(Counter(first).most_common(1)), None)
