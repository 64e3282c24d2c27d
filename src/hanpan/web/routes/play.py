"""Moves, offers and hints."""

import time

from fastapi import APIRouter

from hanpan.engine.advice import accepts_draw
from hanpan.locale import _
from hanpan.web.boards import played_move
from hanpan.web.models.games import Action, GameState, Hint, Mode, NewAction, NewMove
from hanpan.web.play import access, computer, edits
from hanpan.web.play.draft import Draft
from hanpan.web.play.room import Room
from hanpan.web.problems import RefusedError, documented
from hanpan.web.site import KnownVisit, Visit

router = APIRouter(prefix="/api/games/{id}", tags=["play"], responses=documented(401, 404, 409))


@router.post("/moves")
async def make_move(id: str, body: NewMove, visit: KnownVisit) -> GameState:
    """Answered once the move is stored. Of two moves for one ply, exactly one counts."""
    room = await visit.site.hall.room(id, fresh=False)
    most_plies = visit.site.limits.game_plies
    await room.change(lambda draft: edits.move(draft, visit.caller, body, most_plies))
    return room.snapshot.state(visit.caller, time.time())


@router.post("/actions")
async def take_action(id: str, body: NewAction, visit: KnownVisit) -> GameState:
    """Resign, or make or answer an offer. The computer declines a draw with 409."""
    room = await visit.site.hall.room(id)
    action = edits.allowed_action(room.hosted, visit.caller, body.action)
    if action is Action.OFFER_DRAW and access.mode_of(room.hosted) is Mode.COMPUTER:
        await _offer_draw_to_computer(room, visit)
    else:
        if action in (Action.OFFER_REMATCH, Action.ACCEPT_REMATCH):
            visit.count_creation()
        await room.change(lambda draft: edits.act(draft, visit.caller, body.action))
    if action is Action.OFFER_REMATCH and room.hosted.rematch:
        await visit.site.hall.adopt(room.hosted.rematch, ours=True)  # the computer may open
    return room.snapshot.state(visit.caller, time.time())


@router.post("/hint")
async def get_hint(id: str, visit: KnownVisit) -> Hint:
    """The engine's choice for the caller's move. Only in a game against the computer."""
    hosted = (await visit.site.hall.room(id)).hosted
    edits.require_turn(hosted, visit.caller)
    edits.require_open_to_analysis(hosted)
    visit.count_analysis()
    game = hosted.saved.game
    line = await computer.best_line(game, visit.site.hall.searches, visit.site.limits.search_ms)
    return Hint(ply=len(game.moves), move=played_move(game.position, line.move))


async def _offer_draw_to_computer(room: Room, visit: Visit) -> None:
    visit.count_analysis()
    game, (side,) = room.hosted.saved.game, access.sides_of(room.hosted, visit.caller)
    line = await computer.best_line(game, visit.site.hall.searches, visit.site.limits.search_ms)

    def answer(draft: Draft) -> None:
        edits.act(draft, visit.caller, Action.OFFER_DRAW)
        if not accepts_draw(game, side.opponent, line):
            detail = _("The computer declines the draw, and wants to play on.")
            raise RefusedError(409, "draw_declined", detail)
        draft.game.offer_draw(side.opponent)

    await room.change(answer)
