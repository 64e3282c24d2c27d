"""Beginning, finding, joining and deleting games."""

from typing import Annotated

from fastapi import APIRouter, Query

from hanpan.app.online import creation, deletion, invitations
from hanpan.app.play.new_game import drops_castling_rights
from hanpan.chess import CastlingRightsWarning
from hanpan.phrases.chess import describe_warning
from hanpan.store.hosting import Mode
from hanpan.timekeeping import now
from hanpan.web import library
from hanpan.web.models.games import (
    CreatedGame,
    GameState,
    Invitation,
    Joining,
    NewGame,
    Seat,
)
from hanpan.web.models.library import GameList, PagedSearch
from hanpan.web.problems import documented
from hanpan.web.qr import qr_code
from hanpan.web.visit import KnownVisit

router = APIRouter(prefix="/api/games", tags=["games"])


@router.post("", status_code=201, responses=documented(401))
async def create_game(visit: KnownVisit, body: NewGame = NewGame()) -> CreatedGame:  # noqa: B008
    await visit.refuse_unknown_token()
    mode, names = Mode(body.mode), (body.name, body.opponent_name)
    made = creation.create_game(body.options(), mode, visit.caller, now(), *names)
    if mode is Mode.COMPUTER:
        visit.site.searches.require_room()
    visit.count_creation()
    await visit.site.storage.write(made.write)
    visit.site.rooms.open(made.hosted, ours=True)
    dropped = drops_castling_rights(body.options())
    warning = describe_warning(CastlingRightsWarning()) if dropped else None
    return CreatedGame(
        id=made.hosted.link, token=made.token, invite=made.invite, side=made.side, warning=warning
    )


@router.get("", responses=documented(401))
async def list_games(visit: KnownVisit, search: Annotated[PagedSearch, Query()]) -> GameList:
    """The games that the visitor owns or has a seat in."""
    return await library.page_of_games(visit.site.storage, visit.caller, search)


@router.get("/{id}", responses=documented(404))
async def get_game(id: str, visit: KnownVisit) -> GameState:
    room = await visit.room(id)
    return room.snapshot.state(visit.caller, now())


@router.delete("/{id}", status_code=204, responses=documented(401, 404))
async def delete_game(id: str, visit: KnownVisit) -> None:
    """Delete a game in which nobody else has a seat."""
    room = await visit.room(id)
    await visit.site.storage.write(
        lambda store: deletion.delete_game(store, id, visit.caller), room.hosted.id
    )
    await room.refresh()


@router.post("/{id}/invitations", status_code=201, responses=documented(401, 404, 409))
async def invite_friend(id: str, visit: KnownVisit) -> Invitation:
    """Another invitation to the open seat. The earlier ones stay good until one is used."""
    hosted = (await visit.room(id)).hosted
    visit.count_creation()
    invite = await visit.site.storage.write(
        lambda store: invitations.invite(store, hosted, visit.caller), hosted.id
    )
    url = f"{visit.site.address.share_url}/games/{hosted.link}#invite={invite}"
    return Invitation(invite=invite, url=url, qr=await qr_code(url))


@router.post("/{id}/join", responses=documented(401, 404, 409))
async def join_game(id: str, body: Joining, visit: KnownVisit) -> Seat:
    room = await visit.room(id, fresh=False)
    await visit.refuse_unknown_token()
    side, token = await room.change(
        lambda draft: invitations.join(draft, visit.caller, body.invite, body.name)
    )
    return Seat(token=token, side=side)
