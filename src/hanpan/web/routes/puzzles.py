"""Puzzles, cards and the day's agenda. The server keeps the puzzle under way, one for each mode."""

from collections.abc import Callable
from typing import Literal

from fastapi import APIRouter

from hanpan import timekeeping
from hanpan.app.learn.puzzles.collection import theme_counts
from hanpan.app.learn.puzzles.judging import Verdict, judge
from hanpan.app.learn.puzzles.session import (
    Choice,
    Mode,
    Session,
    require_session,
)
from hanpan.app.learn.puzzles.trainer import Standing, Trainer, unfinished
from hanpan.app.learn.today import load_agenda
from hanpan.chess.notation.typed import read_typed_move
from hanpan.store import Store
from hanpan.store.ownership import owner_for
from hanpan.web import puzzles
from hanpan.web.models.puzzles import (
    PuzzleChoice,
    PuzzleMove,
    PuzzleStep,
    PuzzleVerdict,
    PuzzleView,
    ThemeSummary,
    Today,
)
from hanpan.web.problems import documented
from hanpan.web.visit import AnonymousVisit, KnownVisit, Visit

_STEPS = {
    "hint": Trainer.hint,
    "reveal": Trainer.reveal,
    "next": Trainer.next,
    "drop": Trainer.drop,
}

router = APIRouter(prefix="/api", tags=["puzzles"])


@router.get("/today")
async def get_today(visit: KnownVisit) -> Today:
    """With a visitor's token, it is that learner's. The day is the server's."""
    owner, today = owner_for(visit.caller.visitor), timekeeping.today()
    agenda = await visit.site.storage.read_slowly(lambda store: load_agenda(store, owner, today))
    return puzzles.today_view(agenda)


@router.get("/puzzles/themes")
async def list_puzzle_themes(visit: AnonymousVisit) -> list[ThemeSummary]:
    return puzzles.theme_summaries(await visit.site.storage.read_slowly(theme_counts))


@router.post("/puzzles/{mode}", responses=documented(401, 404))
async def open_puzzle(mode: Mode, body: PuzzleChoice, visit: KnownVisit) -> PuzzleView | None:
    """The puzzle under way, or else the next. Null if no card is due."""
    choice = Choice(body.theme, body.rating) if mode is Mode.RATED else Choice()
    return await _take_step(visit, mode, lambda trainer: trainer.open(choice))


@router.post("/puzzles/{mode}/answers", responses=documented(401, 409))
async def answer_puzzle(mode: Mode, body: PuzzleMove, visit: KnownVisit) -> PuzzleVerdict:
    owner, site = owner_for(visit.visitor), visit.site
    solving = unfinished(
        await site.storage.read(lambda store: require_session(store, owner, mode, body.revision))
    )
    verdict = Verdict(move := read_typed_move(solving.position, body.move))
    if not solving.accepts(move):
        site.searches.require_room()
        verdict = await site.searches.run(lambda stop: judge(solving, move, stop))
    view = await _take_step(visit, mode, lambda trainer: trainer.answer(body.revision, verdict))
    assert view is not None
    return puzzles.puzzle_verdict(solving, verdict, view)


@router.post("/puzzles/{mode}/{step}", responses=documented(401, 409))
async def take_puzzle_step(
    mode: Mode, step: Literal["hint", "reveal", "next", "drop"], body: PuzzleStep, visit: KnownVisit
) -> PuzzleView | None:
    """`next` also skips, and `drop` ends a card for good. Null if no card is left."""
    return await _take_step(visit, mode, lambda trainer: _STEPS[step](trainer, body.revision))


async def _take_step(
    visit: Visit, mode: Mode, step: Callable[[Trainer], Session | None]
) -> PuzzleView | None:
    owner = owner_for(visit.visitor)

    def take(store: Store) -> tuple[Session | None, Standing]:
        trainer = Trainer(store, owner, mode, timekeeping.today())
        return step(trainer), trainer.standing()

    session, standing = await visit.site.storage.write(take)
    return puzzles.puzzle_view(session, standing) if session else None
