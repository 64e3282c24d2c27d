"""What to work on, and the moves played in one's own games."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query

from hanpan.app.insights.explorer import explore
from hanpan.app.insights.gathering import Insights, gather_insights
from hanpan.app.insights.mistake_kinds import PUZZLE_THEMES, MistakeKind
from hanpan.app.insights.positions import load_mistakes
from hanpan.app.library.listing import links_of
from hanpan.chess import Position
from hanpan.phrases.mistake_kinds import kind_advice, kind_name
from hanpan.store.ownership import owner_for
from hanpan.web import insights
from hanpan.web.models import insights as models
from hanpan.web.problems import documented
from hanpan.web.visit import KnownVisit, Visit

router = APIRouter(prefix="/api", tags=["insights"], responses=documented(401))


@router.get("/insights")
async def get_insights(
    visit: KnownVisit, query: Annotated[models.InsightsQuery, Query()]
) -> models.Insights:
    """Results, accuracy and kinds of mistake, over the visitor's finished games."""
    return insights.report(await _gather(visit, query))


@router.get("/insights/mistakes/{kind}")
async def list_mistakes(
    kind: MistakeKind, visit: KnownVisit, query: Annotated[models.MistakesQuery, Query()]
) -> models.Mistakes:
    storage, moves = visit.site.storage, (await _gather(visit, query)).mistakes.get(kind, [])
    page = moves[query.offset : query.offset + query.limit]
    mistakes = await storage.read_slowly(lambda store: list(load_mistakes(store, page)))
    links = await storage.write(partial(links_of, game_ids={one.game_id for one in mistakes}))
    return models.Mistakes(
        name=kind_name(kind),
        advice=kind_advice(kind),
        theme=PUZZLE_THEMES.get(kind),
        total=len(moves),
        positions=await asyncio.to_thread(insights.positions, mistakes, links),
    )


@router.post("/insights/review")
async def begin_collection_review(
    visit: KnownVisit, query: Annotated[models.InsightsQuery, Query()]
) -> models.CollectionReviewState:
    """Review the games that have no review yet, the latest first. Each is stored when done."""
    owner, runs = owner_for(visit.visitor), visit.site.collection_reviews
    found = await _gather(visit, query)
    runs.start(owner, found.unreviewed, found.own.names)
    return runs.state(owner)


@router.get("/insights/review")
async def get_collection_review(visit: KnownVisit) -> models.CollectionReviewState:
    """A restart of the server stops it."""
    return visit.site.collection_reviews.state(owner_for(visit.visitor))


@router.delete("/insights/review", status_code=204)
async def stop_collection_review(visit: KnownVisit) -> None:
    visit.site.collection_reviews.stop(owner_for(visit.visitor))


@router.get("/explorer")
async def explore_position(
    visit: KnownVisit, query: Annotated[models.ExplorerQuery, Query()]
) -> models.Exploration:
    """The moves played from a position in the visitor's finished games, with their results."""
    whose = insights.whose(visit.visitor, query)
    visit.site.analysis_requests.take(visit.client)
    position = Position.from_fen(query.fen, query.rules)
    found = await visit.site.storage.read_slowly(
        lambda store: explore(store, whose, position, query.side)
    )
    return insights.exploration(position, found)


async def _gather(visit: Visit, query: models.InsightsQuery) -> Insights:
    whose, most_plies = insights.whose(visit.visitor, query), visit.site.limits.review_plies
    visit.site.analysis_requests.take(visit.client)
    return await visit.site.storage.read_slowly(
        lambda store: gather_insights(store, whose, most_plies)
    )
