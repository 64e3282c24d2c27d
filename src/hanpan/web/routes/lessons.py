"""The course. The page keeps the moves of an exercise, so the server keeps only progress."""

from fastapi import APIRouter

from hanpan.app.learn.progress import Progress, load_progress, record_answer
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
)
from hanpan.web.problems import documented
from hanpan.web.visit import KnownVisit, Visit

router = APIRouter(prefix="/api/lessons", tags=["lessons"], responses=documented(404))


@router.get("")
async def get_course(visit: KnownVisit) -> CourseSummary:
    """With a visitor's token, it shows that learner's progress."""
    return exercises.course_summary(await _progress(visit))


@router.get("/{id}")
async def get_lesson(id: str, visit: KnownVisit) -> LessonView:
    progress = await _progress(visit)
    return exercises.lesson_view(progress, progress.course.lesson(id))


@router.get("/{id}/{name}")
async def get_exercise(id: str, name: str, visit: KnownVisit) -> ExerciseView:
    progress = await _progress(visit)
    return exercises.exercise_view(progress, *progress.course.exercise(f"{id}/{name}"))


@router.post("/{id}/{name}/answers", responses=documented(401, 409))
async def answer_exercise(id: str, name: str, body: NewAnswer, visit: KnownVisit) -> Judged:
    """Judge an answer, and reply to it. Sending it twice does no harm."""
    owner = owner_for(visit.visitor)
    lesson, exercise = (await _progress(visit)).course.exercise(f"{id}/{name}")
    session, feedback = await exercises.answer(visit.site.searches, exercise, body)
    if feedback.solved or feedback.failed:
        await visit.site.storage.write(
            lambda store: record_answer(store, owner, lesson.exercise_id(exercise), feedback, now())
        )
    return exercises.judged(session, feedback)


@router.post("/{id}/{name}/hints", responses=documented(409))
async def get_exercise_hint(id: str, name: str, body: HintRequest, visit: KnownVisit) -> HintView:
    _lesson, exercise = (await _progress(visit)).course.exercise(f"{id}/{name}")
    return await exercises.hint(visit.site.searches, exercise, body)


async def _progress(visit: Visit) -> Progress:
    owner = owner_for(visit.caller.visitor)
    return await visit.site.storage.read_slowly(lambda store: load_progress(store, owner))
