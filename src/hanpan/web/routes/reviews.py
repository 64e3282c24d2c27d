"""The review of a game, for anyone who may see it."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from hanpan import timekeeping
from hanpan.app.insights.own_games import guess_own_name
from hanpan.app.learn.blunders import blunder_puzzles, keep_blunders, learners_sides
from hanpan.app.online.access import mode_of, own_side_in, require_open_to_analysis
from hanpan.phrases.cards import describe_new_cards
from hanpan.store.hosting import Mode
from hanpan.store.ownership import owner_for
from hanpan.web.answers import built_in_thread
from hanpan.web.models.insights import PlayerQuery
from hanpan.web.models.puzzles import KeptBlunders
from hanpan.web.models.reviews import GuessedSide, JudgedAttempt, NewAttempt, ReviewState
from hanpan.web.problems import documented
from hanpan.web.visit import KnownVisit

router = APIRouter(prefix="/api/games/{id}/review", tags=["records"], responses=documented(404))


@router.post("", response_model=ReviewState)
async def begin_review(id: str, visit: KnownVisit) -> Response:
    """Start the review, unless it is stored or under way."""
    hosted, reviews = (await visit.room(id)).hosted, visit.site.reviews
    require_open_to_analysis(hosted)
    state = await reviews.state(hosted)
    if state.status == "none":
        visit.count_analysis()
        reviews.begin(hosted)
        state = await reviews.state(hosted)
    return await built_in_thread(lambda: state)


@router.get("", response_model=ReviewState)
async def get_review(id: str, visit: KnownVisit) -> Response:
    """A review that was cut short, as by a restart, is `none` again."""
    hosted = (await visit.room(id)).hosted
    require_open_to_analysis(hosted)
    state = await visit.site.reviews.state(hosted)
    return await built_in_thread(lambda: state)


@router.post("/attempts", responses=documented(409))
async def try_better_move(id: str, body: NewAttempt, visit: KnownVisit) -> JudgedAttempt:
    """Judge another move in place of a bad one. The game is not changed."""
    hosted = (await visit.room(id)).hosted
    require_open_to_analysis(hosted)
    visit.count_analysis()
    return await visit.site.reviews.attempt(hosted, body.ply, body.move)


@router.get("/guess", responses=documented(401))
async def guess_own_side(id: str, visit: KnownVisit) -> GuessedSide | None:
    """A side to offer as the visitor's. Null if theirs is known, or there is none to guess."""
    owner, hosted = owner_for(visit.visitor), (await visit.room(id)).hosted
    if own_side_in(hosted, visit.caller):
        return None
    visit.site.analysis_requests.take(visit.client)
    name = await visit.site.storage.read_slowly(lambda store: guess_own_name(store, owner))
    side = own_side_in(hosted, visit.caller, name)
    return GuessedSide(name=name, side=side) if name and side else None


@router.post("/cards", responses=documented(401))
async def keep_own_blunders(
    id: str, visit: KnownVisit, query: Annotated[PlayerQuery, Query()]
) -> KeptBlunders:
    """Make cards of the visitor's own blunders, once the review is done. Each is made once."""
    owner, hosted = owner_for(visit.visitor), (await visit.room(id)).hosted
    require_open_to_analysis(hosted)
    played_here = mode_of(hosted) is Mode.LOCAL and visit.caller.owns(hosted)
    sides = learners_sides(own_side_in(hosted, visit.caller, query.player), played_here)
    review = await visit.site.reviews.stored(hosted) if sides else None
    added, today = 0, timekeeping.today()
    if review and (puzzles := blunder_puzzles(review, sides)):
        added = await visit.site.storage.write(
            lambda store: keep_blunders(store, owner, puzzles, today)
        )
    return KeptBlunders(added=added, text=describe_new_cards(added))
