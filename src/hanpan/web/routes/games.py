"""Beginning, finding, joining and deleting games."""

import asyncio
import time
from contextlib import suppress
from typing import Annotated

import segno
from fastapi import APIRouter, Query

from hanpan.locale import _
from hanpan.store import NotFoundError, Store
from hanpan.store.hosting import Seat as StoredSeat
from hanpan.web import library
from hanpan.web.models.games import (
    CreatedGame,
    GameList,
    GameState,
    Invitation,
    Joining,
    Mode,
    NewGame,
    Seat,
)
from hanpan.web.play import access, edits, setup
from hanpan.web.play.access import Caller
from hanpan.web.play.snapshot import summary
from hanpan.web.problems import RefusedError, documented, no_token
from hanpan.web.site import KnownVisit
from hanpan.web.tokens import hashed, new_secret

router = APIRouter(prefix="/api/games", tags=["games"])


@router.post("", status_code=201, responses=documented(401))
async def create_game(visit: KnownVisit, body: NewGame = NewGame()) -> CreatedGame:  # noqa: B008
    await visit.refuse_unknown_token()
    token = new_secret()
    hosted, side = setup.new_game(body, StoredSeat(hashed(token), visit.caller.visitor_id))
    invite = new_secret() if hosted.mode == Mode.FRIEND else None
    if hosted.mode == Mode.COMPUTER:
        visit.site.hall.searches.require_room()
    visit.count_creation()

    def add(store: Store) -> None:
        setup.add_game(store, hosted)
        if invite:
            store.hosting.invite(hosted.id, hashed(invite))

    await visit.site.storage.write(add)
    visit.site.hall.open(hosted, ours=True)
    return CreatedGame(id=hosted.link, token=token, invite=invite, side=side)


@router.get("", responses=documented(401))
async def list_games(
    visit: KnownVisit,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=100)] = 50,
) -> GameList:
    """The visitor's own games."""
    games, more = await library.page_of_games(visit.site.storage, visit.visitor, limit, offset)
    return GameList(games=[summary(game, visit.caller, at) for game, at in games], more=more)


@router.get("/{id}", responses=documented(404))
async def get_game(id: str, visit: KnownVisit) -> GameState:
    room = await visit.site.hall.room(id)
    return room.snapshot.state(visit.caller, time.time())


@router.delete("/{id}", status_code=204, responses=documented(401, 404))
async def delete_game(id: str, visit: KnownVisit) -> None:
    """Delete a game in which nobody else has a seat."""
    room = await visit.site.hall.room(id)
    if visit.caller.token_hash is None:
        raise no_token()

    def delete(store: Store) -> bool:
        hosted = store.hosting.load(id)  # a friend may have joined this very moment
        if hosted and not access.may_delete(hosted, visit.caller):
            return False
        with suppress(NotFoundError):
            store.games.delete(room.hosted.id)
        return True

    if not await visit.site.storage.write(delete, room.hosted.id):
        raise RefusedError(403, "not_yours", _("Only a game that is yours alone can be deleted."))
    await room.refresh()


@router.post("/{id}/invitations", status_code=201, responses=documented(401, 404, 409))
async def invite_friend(id: str, visit: KnownVisit) -> Invitation:
    """Another invitation to the open seat. The earlier ones stay good until one is used."""
    hosted = (await visit.site.hall.room(id)).hosted
    edits.require_seat(hosted, visit.caller)
    edits.require_open_seat(hosted)
    visit.count_creation()
    invite = new_secret()
    await visit.site.storage.write(
        lambda store: store.hosting.invite(hosted.id, hashed(invite)), hosted.id
    )
    url = f"{visit.site.address.share_url}/games/{hosted.link}#invite={invite}"
    qr = await asyncio.to_thread(lambda: segno.make_qr(url).svg_data_uri(light="#fff", scale=4))
    return Invitation(invite=invite, url=url, qr=qr)


@router.post("/{id}/join", responses=documented(401, 404, 409))
async def join_game(id: str, body: Joining, visit: KnownVisit) -> Seat:
    room = await visit.site.hall.room(id, fresh=False)
    await visit.refuse_unknown_token()
    token, name = new_secret(), setup.player_name(body.name)
    seat = StoredSeat(hashed(token), visit.caller.visitor_id)
    await room.change(
        lambda draft: edits.join(draft, visit.caller, hashed(body.invite), name, seat)
    )
    return Seat(token=token, side=access.sides_of(room.hosted, Caller(seat.token_hash))[0])
