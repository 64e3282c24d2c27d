"""A class's games: seeing them all, starting them, and entering their results."""

from typing import Annotated

from fastapi import APIRouter, Query

from hanpan.app.classes import games, listing, results
from hanpan.timekeeping import now
from hanpan.web.library import describe_games
from hanpan.web.models.classes import (
    ClassGameList,
    ClassGameTerms,
    EnteredResult,
    NewClassGame,
    StartedGames,
    Wall,
)
from hanpan.web.problems import documented
from hanpan.web.visit import KnownVisit

router = APIRouter(
    prefix="/api/classes/{id}", tags=["classes"], responses=documented(401, 404, 409)
)


@router.get("/wall")
async def get_wall(id: str, visit: KnownVisit) -> Wall:
    school_class, shown, tournament = await visit.site.storage.read(
        lambda store: games.games_on_wall(store, visit.caller, id)
    )
    rooms, at = await visit.site.walls.rooms_of(shown), now()
    boards = [room.snapshot.on_wall(at) for room in rooms]
    return Wall(paused=school_class.paused, boards=boards, tournament=tournament)


@router.get("/games")
async def list_class_games(
    id: str,
    visit: KnownVisit,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=100)] = 50,
) -> ClassGameList:
    """Also those that have left the wall."""
    storage = visit.site.storage
    page, total = await storage.read(
        lambda store: listing.list_class_games(store, visit.caller, id, limit, offset)
    )
    return ClassGameList(games=list(await describe_games(storage, visit.caller, page)), total=total)


@router.post("/games", status_code=201)
async def pair_pupils(id: str, body: NewClassGame, visit: KnownVisit) -> StartedGames:
    """A game between two pupils, neither of whom is playing."""
    terms = (body.white, body.black), body.options()
    visit.count_creation()
    hosted = await visit.site.storage.write(
        lambda store: games.pair_pupils(store, visit.caller, id, *terms, now())
    )
    return StartedGames(games=[hosted.link])


@router.post("/pairings", status_code=201)
async def pair_everyone(id: str, body: ClassGameTerms, visit: KnownVisit) -> StartedGames:
    """Pair by lot all who have joined and are not playing, from one position."""
    visit.count_creation()
    started, left_over = await visit.site.storage.write(
        lambda store: games.pair_everyone(store, visit.caller, id, body.options(), now())
    )
    links = [hosted.link for hosted in started]
    return StartedGames(games=links, left_over=left_over.name if left_over else None)


@router.put("/games/{game}/result", status_code=204)
async def enter_result(id: str, game: str, body: EnteredResult, visit: KnownVisit) -> None:
    """End a game with this result, or correct the one that it has."""
    await visit.site.storage.write(
        lambda store: results.enter_result(store, visit.caller, id, game, body.result, now())
    )
    await visit.site.rooms.compare_revisions()
