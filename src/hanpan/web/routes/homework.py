"""A class's homework. To an outsider these routes answer 404; to a pupil, the teacher's 403."""

from functools import partial
from random import Random
from typing import Annotated

from fastapi import APIRouter, Body, Query

from hanpan.app.classes.homework import content, doing, setting
from hanpan.app.classes.homework.doing import OwnWork, Task
from hanpan.app.classes.homework.report import homework_report
from hanpan.learn.goal import Goal
from hanpan.learn.lesson import Exercise
from hanpan.store.homework import Content
from hanpan.timekeeping import now, today
from hanpan.web import exercises, homework
from hanpan.web.models import homework as models
from hanpan.web.models.lessons import HintRequest, HintView, Judged, NewAnswer, Try
from hanpan.web.problems import documented
from hanpan.web.visit import KnownVisit, Visit

Wanted = models.NewLesson | models.NewPuzzles | models.NewPosition

router = APIRouter(
    prefix="/api/classes/{id}/homework", tags=["homework"], responses=documented(404)
)


@router.get("")
async def list_homework(id: str, visit: KnownVisit) -> models.HomeworkList:
    """With the caller's own progress, and nobody else's."""
    return await visit.site.storage.read_slowly(
        lambda store: homework.homework_list(store, visit.caller, id)
    )


@router.post("", status_code=201, responses=documented(403, 409))
async def set_homework(
    id: str, body: Annotated[Wanted, Body(discriminator="kind")], visit: KnownVisit
) -> models.HomeworkSummary:
    prepared = await _prepare(visit, id, body)
    assignment = await visit.site.storage.write(
        lambda store: setting.set_homework(store, visit.caller, id, prepared, today(), body.due)
    )
    return homework.summary(OwnWork(assignment, {}))


@router.get("/report", responses=documented(403))
async def get_homework_report(
    id: str, visit: KnownVisit, only: int | None = None, page: Annotated[int, Query(ge=1)] = 1
) -> models.HomeworkReport:
    """A column for each of ten pieces, newest first; or for each exercise of the `only` one."""
    return await visit.site.storage.read_slowly(
        lambda store: homework.report_view(homework_report(store, visit.caller, id, only, page))
    )


@router.get("/{number}")
async def get_homework(id: str, number: int, visit: KnownVisit) -> models.HomeworkView:
    return await visit.site.storage.read_slowly(
        lambda store: homework.homework_view(*doing.open_homework(store, visit.caller, id, number))
    )


@router.delete("/{number}", status_code=204, responses=documented(403))
async def delete_homework(id: str, number: int, visit: KnownVisit) -> None:
    """With the pupils' work on it."""
    await visit.site.storage.write(
        lambda store: setting.delete_homework(store, visit.caller, id, number)
    )


@router.post("/{number}/{name}/answers", responses=documented(409))
async def answer_homework(
    id: str, number: int, name: str, body: NewAnswer, visit: KnownVisit
) -> Judged:
    """As for a lesson. Sending it twice does no harm."""
    task = Task(id, number, name)
    exercise = await _exercise(visit, task, body)
    session, feedback = await exercises.answer(visit.site.searches, exercise, body)
    await visit.site.storage.write(
        lambda store: doing.keep_answer(store, visit.caller, task, session, feedback, now())
    )
    return exercises.judged(session, feedback)


@router.post("/{number}/{name}/hints", responses=documented(409))
async def get_homework_hint(
    id: str, number: int, name: str, body: HintRequest, visit: KnownVisit
) -> HintView:
    """The teacher's report shows that one was taken."""
    task = Task(id, number, name)
    hint = await exercises.hint(visit.site.searches, await _exercise(visit, task, body), body)
    await visit.site.storage.write(partial(doing.keep_hint, caller=visit.caller, task=task))
    return hint


async def _prepare(visit: Visit, link: str, body: Wanted) -> Content:
    """Anyone but the teacher is refused before the work begins."""
    read, searches = visit.site.storage.read_slowly, visit.site.searches
    used = await read(lambda store: setting.puzzles_set_before(store, visit.caller, link))
    if body.kind == "lesson":
        return await read(partial(content.from_lesson, lesson_id=body.lesson))
    if body.kind == "puzzles":
        wanted = content.PuzzleSet(body.theme, body.rating, body.count)
        return await read(lambda store: content.from_puzzles(store, wanted, used, Random()))
    own = content.OwnPosition(
        body.title, body.fen, Goal(body.goal), body.solution, body.task, body.rules
    )
    visit.count_analysis()
    searches.require_room()
    return await searches.run(lambda _stop: content.from_position(own))


async def _exercise(visit: Visit, task: Task, body: Try) -> Exercise:
    return await visit.site.storage.read_slowly(
        lambda store: doing.exercise_to_try(store, visit.caller, task, body.played)
    )
