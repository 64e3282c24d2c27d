"""Homework and the teacher's report as the pages show them."""

from hanpan.app.classes.homework.content import lesson_of
from hanpan.app.classes.homework.doing import OwnWork, own_homework
from hanpan.app.classes.homework.report import Column, KindCount, Report
from hanpan.app.classes.roles import require_member
from hanpan.app.learn.exercise import ExerciseSession
from hanpan.app.online.access import Caller
from hanpan.learn.lesson import Exercise
from hanpan.locale import _
from hanpan.phrases import homework as phrases
from hanpan.phrases.exercises import describe_task, translated
from hanpan.store import Store
from hanpan.store.homework import AssignmentKind
from hanpan.web.exercises import diagram_picture, exercise_state
from hanpan.web.models import homework as models


def homework_list(store: Store, caller: Caller, link: str) -> models.HomeworkList:
    member = require_member(store, link, caller)
    listed = list(map(summary, own_homework(store, member)))
    return models.HomeworkList(name=member.school_class.name, role=member.role, homework=listed)


def summary(work: OwnWork) -> models.HomeworkSummary:
    assignment = work.assignment
    return models.HomeworkSummary(
        id=assignment.id,
        kind=assignment.content.kind,
        title=phrases.assignment_title(assignment),
        set_on=assignment.set_on,
        due=assignment.due,
        exercises=len(work.lesson.exercises),
        solved=work.solved,
    )


def homework_view(work: OwnWork, following: OwnWork | None) -> models.HomeworkView:
    lesson = work.lesson
    return models.HomeworkView(
        id=work.assignment.id,
        title=phrases.assignment_title(work.assignment),
        text=translated(lesson.text)
        if work.assignment.content.kind is AssignmentKind.LESSON
        else "",
        diagram=diagram_picture(lesson.diagram) if lesson.diagram else None,
        exercises=[_exercise(work, exercise) for exercise in lesson.exercises],
        next=summary(following) if following else None,
    )


def report_view(report: Report) -> models.HomeworkReport:
    rows = [
        models.PupilRow(
            name=pupil.name,
            cells=[models.Cell(**column.tallies[index]._asdict()) for column in report.columns],
        )
        for index, pupil in enumerate(report.pupils)
    ]
    return models.HomeworkReport(
        columns=list(map(_column, report.columns)),
        pupils=rows,
        hardest=list(map(_hard_exercise, report.hardest)),
        mistakes=list(map(_mistake, report.kinds)),
        has_older=report.has_older,
    )


def _exercise(work: OwnWork, exercise: Exercise) -> models.HomeworkExercise:
    attempt = work.attempts.get(exercise.name)
    played = attempt.played if attempt and not attempt.solved else ()
    return models.HomeworkExercise(
        id=f"{work.assignment.id}/{exercise.name}",
        name=exercise.name,
        goal=exercise.goal,
        side=exercise.start.turn,
        task=describe_task(exercise),
        solved=bool(attempt and attempt.solved),
        start=exercise_state(ExerciseSession(exercise)),
        resumed=exercise_state(ExerciseSession(exercise, played)) if played else None,
    )


def _column(column: Column) -> models.ColumnSummary:
    assignment, exercise, kind = column.assignment, column.exercise, column.commonest_kind
    return models.ColumnSummary(
        homework=assignment.id,
        exercise=exercise.name if exercise else None,
        title=_exercise_title(column) if exercise else phrases.assignment_title(assignment),
        set_on=assignment.set_on,
        due=None if exercise else assignment.due,
        finished=sum(tally.finished for tally in column.tallies),
        troubled=column.troubled,
        mistake=phrases.mistake_name(kind) if kind else None,
    )


def _hard_exercise(column: Column) -> models.HardExercise:
    assert column.exercise
    return models.HardExercise(
        homework=column.assignment.id,
        exercise=column.exercise.name,
        title=f"{phrases.assignment_title(column.assignment)} · {_exercise_title(column)}",
        side=column.exercise.start.turn,
        picture=exercise_state(ExerciseSession(column.exercise)).picture,
        lines=phrases.describe_trouble(column),
    )


def _exercise_title(column: Column) -> str:
    number = lesson_of(column.assignment).exercises.index(column.exercise) + 1
    return _("Exercise {number}", number=number)


def _mistake(count: KindCount) -> models.MistakeSummary:
    return models.MistakeSummary(
        kind=count.kind,
        title=phrases.mistake_name(count.kind),
        advice=phrases.mistake_advice(count.kind),
        pupils=count.pupils,
        times=count.times,
        text=phrases.describe_kind_count(count),
    )
