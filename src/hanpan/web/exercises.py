"""Lessons and exercises as the pages show them."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from hanpan.app.learn.exercise import ExerciseSession, Feedback
from hanpan.app.learn.progress import Progress
from hanpan.chess import Move, Position
from hanpan.learn.lesson import Diagram, Exercise, Lesson
from hanpan.phrases.exercises import (
    Remark,
    describe_count,
    describe_task,
    remark_on,
    translated,
    word_hint,
)
from hanpan.phrases.lessons import chapter_title
from hanpan.web.boards import piece_codes
from hanpan.web.models.lessons import (
    ChapterSummary,
    CourseSummary,
    ExerciseState,
    ExerciseView,
    HintRequest,
    HintView,
    Judged,
    LessonSummary,
    LessonView,
    NewAnswer,
    Picture,
    Shape,
)
from hanpan.web.searches import Searches

T = TypeVar("T")


async def answer(
    searches: Searches, exercise: Exercise, body: NewAnswer
) -> tuple[ExerciseSession, Feedback]:
    return await _replay(searches, exercise, body.played, lambda it: it.answer(body.answer))


async def hint(searches: Searches, exercise: Exercise, body: HintRequest) -> HintView:
    session, found = await _replay(searches, exercise, body.played, lambda it: it.hint(body.step))
    remark = word_hint(session, found)
    return HintView(text=remark.text, shapes=shapes(remark, "green"))


async def _replay(
    searches: Searches,
    exercise: Exercise,
    played: Sequence[str],
    work: Callable[[ExerciseSession], T],
) -> tuple[ExerciseSession, T]:
    """Replay the moves and do some work on them, in the queue of the engine."""

    def run(_stop: object) -> tuple[ExerciseSession, T]:
        session = ExerciseSession(exercise, played)
        return session, work(session)

    searches.require_room()
    return await searches.run(run)


def course_summary(progress: Progress) -> CourseSummary:
    chapters = [
        ChapterSummary(
            title=chapter_title(chapter),
            lessons=[lesson_summary(progress, lesson) for lesson in chapter.lessons],
        )
        for chapter in progress.course.chapters
    ]
    following = progress.next_lesson()
    summary = lesson_summary(progress, following) if following else None
    return CourseSummary(chapters=chapters, next=summary)


def lesson_summary(progress: Progress, lesson: Lesson) -> LessonSummary:
    return LessonSummary(
        id=lesson.id,
        title=translated(lesson.title),
        exercises=len(lesson.exercises),
        solved=progress.solved_in(lesson),
    )


def lesson_view(progress: Progress, lesson: Lesson) -> LessonView:
    following = progress.lesson_after(lesson)
    return LessonView(
        id=lesson.id,
        title=translated(lesson.title),
        text=translated(lesson.text),
        diagram=diagram_picture(lesson.diagram) if lesson.diagram else None,
        exercises=[exercise_view(progress, lesson, exercise) for exercise in lesson.exercises],
        next=lesson_summary(progress, following) if following else None,
    )


def exercise_view(progress: Progress, lesson: Lesson, exercise: Exercise) -> ExerciseView:
    return ExerciseView(
        id=lesson.exercise_id(exercise),
        name=exercise.name,
        goal=exercise.goal,
        side=exercise.start.turn,
        task=describe_task(exercise),
        solved=progress.is_solved(lesson, exercise),
        start=exercise_state(ExerciseSession(exercise)),
    )


def judged(session: ExerciseSession, feedback: Feedback) -> Judged:
    remark, state = remark_on(session, feedback), exercise_state(session)
    shown = picture(feedback.position, feedback.move or session.last_move)
    shown.stars, shown.shapes = state.picture.stars, shapes(remark, "red")
    if feedback.solved and feedback.square is not None:
        state.picture.shapes = [Shape(squares=str(feedback.square), color="green")]
    return Judged(verdict=_verdict(feedback), text=remark.text, picture=shown, state=state)


def picture(position: Position, last_move: Move | None = None) -> Picture:
    return Picture(
        pieces=piece_codes(position),
        last=str(last_move) if last_move else None,
        check=str(position.king(position.turn)) if position.is_check() else None,
    )


def shapes(remark: Remark, color: Literal["blue", "green", "red"]) -> list[Shape]:
    arrows = [f"{origin}{target}" for origin, target in remark.arrows]
    return [Shape(squares=str(squares), color=color) for squares in (*arrows, *remark.squares)]


def _verdict(feedback: Feedback) -> Literal["solved", "right", "wrong", "illegal"]:
    if feedback.refusal:
        return "illegal"
    return "solved" if feedback.solved else "wrong" if feedback.failed else "right"


def exercise_state(session: ExerciseSession) -> ExerciseState:
    shown = picture(session.position, session.last_move)
    shown.stars = list(map(str, session.stars))
    return ExerciseState(
        picture=shown,
        played=list(map(str, session.moves)),
        legal=list(map(str, session.legal_moves())),
        count=describe_count(session),
    )


def diagram_picture(diagram: Diagram) -> Picture:
    return Picture(
        pieces=piece_codes(diagram.position),
        stars=list(map(str, diagram.stars)),
        shapes=shapes(Remark("", diagram.arrows, diagram.marks), "blue"),
    )
