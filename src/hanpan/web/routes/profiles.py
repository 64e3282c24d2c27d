"""Several learners in one browser. Whatever a token does, it does as the profile that it uses."""

from collections.abc import AsyncIterator
from itertools import islice

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from hanpan.app.profiles import deleting, exporting, managing, switching
from hanpan.store import profiles as stored
from hanpan.store.ownership import owner_for
from hanpan.web.models.profiles import ListedProfile, Profile, ProfileName, Profiles
from hanpan.web.problems import documented
from hanpan.web.visit import KnownVisit

_PIECES_AT_A_TIME = 20

router = APIRouter(prefix="/api/profiles", tags=["profiles"], responses=documented(401))


@router.get("")
async def list_profiles(visit: KnownVisit) -> Profiles:
    visitor = visit.visitor
    summaries = await visit.site.storage.read_slowly(
        lambda store: managing.summarise(store, visitor)
    )
    listed = [
        ListedProfile(**dict(_model(profile)), games=games, classes=classes)
        for profile, games, classes in summaries
    ]
    return Profiles(profiles=listed, current=owner_for(visitor))


@router.post("", status_code=201, responses=documented(409))
async def add_profile(body: ProfileName, visit: KnownVisit) -> Profile:
    visitor = visit.visitor
    visit.count_creation()
    return _model(
        await visit.site.storage.write(
            lambda store: managing.add_profile(store, visitor, body.name)
        )
    )


@router.post("/{id}/use", responses=documented(404))
async def use_profile(id: int, visit: KnownVisit) -> Profile:
    return _model(
        await visit.site.storage.write(
            lambda store: switching.switch_device(store, visit.caller, id)
        )
    )


@router.patch("/{id}", responses=documented(404, 409))
async def rename_profile(id: int, body: ProfileName, visit: KnownVisit) -> Profile:
    visitor = visit.visitor
    return _model(
        await visit.site.storage.write(
            lambda store: managing.rename_profile(store, visitor, id, body.name)
        )
    )


@router.get("/{id}/export", response_class=Response, responses=documented(404))
async def export_profile(id: int, visit: KnownVisit) -> Response:
    """The JSON that `hanpan profiles export` prints."""
    visitor, read = visit.visitor, visit.site.storage.read_slowly
    profile = await read(lambda store: managing.profile_with_id(store, visitor, id))
    pieces = await read(lambda store: exporting.export_profile(store, visitor, profile))

    async def texts() -> AsyncIterator[str]:
        while text := await read(lambda _store: "".join(islice(pieces, _PIECES_AT_A_TIME))):
            yield text

    headers = {"Content-Disposition": 'attachment; filename="hanpan-profile.json"'}
    return StreamingResponse(texts(), media_type="application/json", headers=headers)


@router.delete("/{id}", status_code=204, responses=documented(404))
async def delete_profile(id: int, visit: KnownVisit) -> None:
    """With all that it has, but for games with someone else. The default one is only emptied."""
    visitor, write = visit.visitor, visit.site.storage.write
    while not await write(lambda store: deleting.delete_a_part(store, visitor, id)):
        pass


def _model(profile: stored.Profile) -> Profile:
    return Profile(id=profile.id, name=profile.name, default=profile.is_default)
