"""The course. The page keeps the moves of an exercise, so the server keeps only progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from fastapi import APIRouter

from hanpan.app.learn.exercise import ExerciseSession, Feedback
from hanpan.app.learn.progress import Progress, load_progress, record_answer
from hanpan.chess import GameOverError
from hanpan.learn.errors import NoSuchLessonError
from hanpan.learn.lesson import Exercise, Lesson
from hanpan.phrases.chess import describe_error
from hanpan.phrases.exercises import word_hint
from hanpan.phrases.lessons import describe_missing_lesson
from hanpan.store.ownership import owner_for
from hanpan.timekeeping import now
from hanpan.web import exercises
from hanpan.web.models.lessons import (
    CourseSummary,
    ExerciseView,
    HintRequest,
    HintView,
    Judged,
    LessonView,
    NewAnswer,
    Try,
)
from hanpan.web.problems import RefusedError, documented
from hanpan.web.visit import KnownVisit, Visit

T = TypeVar("T")

router = APIRouter(prefix="/api/lessons", tags=["lessons"], responses=documented(404))


@router.get("")
async def get_course(visit: KnownVisit) -> CourseSummary:
    """With a visitor's token, it shows that learner's progress."""
    return exercises.course_summary(await _progress(visit))


@router.get("/{id}")
async def get_lesson(id: str, visit: KnownVisit) -> LessonView:
    progress = await _progress(visit)
    with _refusing():
        return exercises.lesson_view(progress, progress.course.lesson(id))


@router.get("/{id}/{name}")
async def get_exercise(id: str, name: str, visit: KnownVisit) -> ExerciseView:
    progress = await _progress(visit)
    return exercises.exercise_view(progress, *_look_up(progress, id, name))


@router.post("/{id}/{name}/answers", responses=documented(401, 409))
async def answer_exercise(id: str, name: str, body: NewAnswer, visit: KnownVisit) -> Judged:
    """Judge an answer, and reply to it. Sending it twice does no harm."""
    owner = owner_for(visit.visitor)
    lesson, exercise = _look_up(await _progress(visit), id, name)

    def answer(session: ExerciseSession) -> Feedback:
        return session.answer(body.answer)

    session, feedback = await _search(visit, exercise, body, answer)
    if feedback.solved or feedback.failed:
        await visit.site.storage.write(
            lambda store: record_answer(store, owner, lesson.exercise_id(exercise), feedback, now())
        )
    return exercises.judged(session, feedback)


@router.post("/{id}/{name}/hints", responses=documented(409))
async def get_exercise_hint(id: str, name: str, body: HintRequest, visit: KnownVisit) -> HintView:
    _lesson, exercise = _look_up(await _progress(visit), id, name)
    session, hint = await _search(visit, exercise, body, lambda session: session.hint(body.step))
    remark = word_hint(session, hint)
    return HintView(text=remark.text, shapes=exercises.shapes(remark, "green"))


async def _progress(visit: Visit) -> Progress:
    owner = owner_for(visit.caller.visitor)
    return await visit.site.storage.read_slowly(lambda store: load_progress(store, owner))


def _look_up(progress: Progress, lesson_id: str, name: str) -> tuple[Lesson, Exercise]:
    with _refusing():
        return progress.course.exercise(f"{lesson_id}/{name}")


async def _search(
    visit: Visit, exercise: Exercise, body: Try, work: Callable[[ExerciseSession], T]
) -> tuple[ExerciseSession, T]:
    with _refusing():
        return await exercises.replay(visit.site.searches, exercise, body.played, work)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except NoSuchLessonError as error:
        raise RefusedError(404, "no_such_lesson", describe_missing_lesson(error)) from None
    except GameOverError as error:
        raise RefusedError(409, "game_over", describe_error(error)) from None
