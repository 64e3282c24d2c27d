"""The coach, in a game against the computer. None of these changes the game."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import APIRouter

from hanpan.app.coach.lesson import find_takeaway
from hanpan.app.coach.move_check import check_move
from hanpan.app.coach.tactics import Searcher
from hanpan.app.coach.threat import find_threat
from hanpan.app.online import access, actions
from hanpan.app.play.move import require_ply
from hanpan.engine.review import Cause
from hanpan.learn.course import built_in_course
from hanpan.locale import current_language
from hanpan.phrases import coach as wording
from hanpan.web.models.coach import (
    CheckedMove,
    HeededWarnings,
    MoveToCheck,
    Remark,
    Takeaway,
    Threat,
)
from hanpan.web.problems import documented
from hanpan.web.visit import KnownVisit, Visit

T = TypeVar("T")

router = APIRouter(
    prefix="/api/games/{id}/coach", tags=["play"], responses=documented(401, 404, 409)
)


@router.post("/check")
async def ask_coach_about_move(id: str, body: MoveToCheck, visit: KnownVisit) -> CheckedMove:
    """A warning or praise for a move that the caller is about to play."""
    hosted = (await visit.room(id)).hosted
    actions.require_hint_allowed(hosted, visit.caller)
    require_ply(hosted.saved, body.ply, visit.site.limits.game_plies)
    game = hosted.saved.game
    check = await _search(visit, lambda searcher: check_move(game, body.move, searcher))
    return CheckedMove(
        uci=str(check.move),
        warning=_remark(check.warning, wording.word_warning),
        praise=_remark(check.praise, wording.word_praise),
    )


@router.post("/threat")
async def ask_coach_about_threat(id: str, visit: KnownVisit) -> Threat:
    """What the opponent threatens, when it is the caller's turn."""
    hosted = (await visit.room(id)).hosted
    actions.require_hint_allowed(hosted, visit.caller)
    game = hosted.saved.game
    threat = await _search(visit, lambda searcher: find_threat(game.position, searcher))
    return Threat(ply=len(game.moves), threat=_remark(threat, wording.word_threat))


@router.post("/lesson")
async def ask_coach_for_lesson(id: str, body: HeededWarnings, visit: KnownVisit) -> Takeaway:
    """One thing for the caller to learn from the game."""
    hosted = (await visit.room(id)).hosted
    sides = access.require_seat(hosted, visit.caller)
    access.require_open_to_analysis(hosted)
    visit.count_analysis()
    facts = hosted.saved.game, sides, body.taken_back
    found = await _search(visit, lambda it: find_takeaway(*facts, built_in_course(), it))
    return Takeaway(
        text=wording.describe_takeaway(found),
        lesson=found.lesson.id if found else None,
        title=found.lesson.title.translated(current_language()) if found else None,
    )


async def _search(visit: Visit, search: Callable[[Searcher], T]) -> T:
    visit.site.coaching.take(visit.client)
    await visit.require_engine_open()
    searches = visit.site.searches
    searches.require_room()
    return await searches.run(lambda stop: search(Searcher(searches.share, stop)))


def _remark(cause: Cause | None, word: Callable[[Cause], wording.Remark]) -> Remark | None:
    if cause is None:
        return None
    text, arrows = word(cause)
    return Remark(kind=cause.kind, text=text, arrows=[f"{start}{end}" for start, end in arrows])
