"""Moves, offers and hints."""

from fastapi import APIRouter

from hanpan.app.online import actions
from hanpan.app.online.actions import Action
from hanpan.app.play.draw_offer import offer_draw_to_computer
from hanpan.app.play.events import RematchStarted
from hanpan.app.play.hint import best_line
from hanpan.chess import Game
from hanpan.engine import Line
from hanpan.timekeeping import now
from hanpan.web.boards import played_move
from hanpan.web.models.games import GameState, Hint, NewAction, NewMove
from hanpan.web.play.room import Room
from hanpan.web.problems import documented
from hanpan.web.visit import KnownVisit, Visit

router = APIRouter(prefix="/api/games/{id}", tags=["play"], responses=documented(401, 404, 409))


@router.post("/moves")
async def make_move(id: str, body: NewMove, visit: KnownVisit) -> GameState:
    """Answered once the move is stored. Of two moves for one ply, exactly one counts."""
    room = await visit.room(id, fresh=False)
    caller, request, most_plies = visit.caller, body.request(), visit.site.limits.game_plies
    await room.change(
        lambda draft: actions.submit_move(draft, caller, request, room.snapshot.changes, most_plies)
    )
    return room.snapshot.state(caller, now())


@router.post("/actions")
async def take_action(id: str, body: NewAction, visit: KnownVisit) -> GameState:
    """Resign, or make or answer an offer. The computer declines a draw with 409."""
    room = await visit.room(id)
    action = actions.resolve_action(room.hosted, visit.caller, body.action)
    if action is Action.OFFER_DRAW and room.hosted.saved.computer:
        await _offer_draw_to_computer(room, visit)
    else:
        if action in (Action.OFFER_REMATCH, Action.ACCEPT_REMATCH):
            visit.count_creation()
        request = (visit.caller, body.action, body.revision)
        match await room.change(
            lambda draft: actions.submit_action(draft, *request, room.snapshot.changes)
        ):
            case [RematchStarted(link)]:
                await visit.site.rooms.load(link, ours=True)  # the computer may move first
    return room.snapshot.state(visit.caller, now())


@router.post("/hint")
async def get_hint(id: str, visit: KnownVisit) -> Hint:
    """The engine's choice for the caller's move. Only in a game against the computer."""
    hosted = (await visit.room(id)).hosted
    actions.require_hint_allowed(hosted, visit.caller)
    await visit.require_engine_open()
    game = hosted.saved.game
    line = await _best_line(game, visit)
    return Hint(ply=len(game.moves), move=played_move(game.position, line.move))


async def _offer_draw_to_computer(room: Room, visit: Visit) -> None:
    game = room.hosted.saved.game
    line = await _best_line(game, visit)
    await room.change(lambda draft: offer_draw_to_computer(draft.saved, game.position, line))


async def _best_line(game: Game, visit: Visit) -> Line:
    visit.count_analysis()
    searches, longest_ms = visit.site.searches, visit.site.limits.search_ms
    searches.require_room()
    return await searches.run(lambda stop: best_line(game, stop, longest_ms, searches.share))
