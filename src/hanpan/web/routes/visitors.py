"""Visitors, who stand in for accounts."""

from fastapi import APIRouter

from hanpan.app.online import personal_link, private_link, visitors
from hanpan.store import visitors as stored
from hanpan.store.ownership import owner_for
from hanpan.web.models.site import (
    Devices,
    LinkPreview,
    NewPersonalLink,
    NewVisitor,
    OwnerKey,
    PersonalKey,
    PersonalLink,
    Visitor,
)
from hanpan.web.problems import documented
from hanpan.web.qr import qr_code
from hanpan.web.visit import AnonymousVisit, KnownVisit, Visit

router = APIRouter(prefix="/api", tags=["visitors"])


@router.post("/visitors", status_code=201)
async def create_visitor(visit: AnonymousVisit) -> NewVisitor:
    visit.count_creation()
    return NewVisitor(token=await visit.site.storage.write(visitors.add_visitor))


@router.get("/visitor", responses=documented(401))
async def get_visitor(visit: KnownVisit) -> Visitor:
    return _described(visit.visitor)


@router.post("/visitor/owner", responses=documented(401))
async def become_owner(body: OwnerKey, visit: KnownVisit) -> Visitor:
    """Open the console's games to this token."""
    await visit.site.storage.write(
        lambda store: private_link.become_owner(store, visit.caller, body.key)
    )
    return await _described_anew(visit)


@router.get("/visitor/devices", responses=documented(401))
async def get_devices(visit: KnownVisit) -> Devices:
    visitor_id = visit.visitor.own_id
    return await visit.site.storage.read(
        lambda store: Devices(
            count=store.visitors.count_devices(visitor_id),
            has_link=store.visitors.has_key(visitor_id),
        )
    )


@router.post("/visitor/links", status_code=201, responses=documented(401))
async def create_personal_link(body: NewPersonalLink, visit: KnownVisit) -> PersonalLink:
    """A link with which another device becomes this visitor."""
    visit.count_creation()
    key = await visit.site.storage.write(
        lambda store: personal_link.new_personal_key(store, visit.caller, renew=body.renew)
    )
    url = f"{visit.site.address.share_url}/profiles#me={key}"
    return PersonalLink(key=key, url=url, qr=await qr_code(url))


@router.post("/visitor/links/preview")
async def preview_personal_link(body: PersonalKey, visit: KnownVisit) -> LinkPreview:
    """What following a link would do. It changes nothing, and needs no token."""
    preview = await visit.site.storage.read_slowly(
        lambda store: personal_link.preview_link(store, visit.caller, body.key)
    )
    return LinkPreview(**preview._asdict())


@router.post("/visitor/links/follow", responses=documented(401))
async def follow_personal_link(body: PersonalKey, visit: KnownVisit) -> Visitor:
    """This token becomes the link's visitor, who gets the games that it had."""
    await visit.site.storage.write(
        lambda store: personal_link.follow_link(store, visit.caller, body.key)
    )
    return await _described_anew(visit)


def _described(visitor: stored.Visitor) -> Visitor:
    return Visitor(owner=visitor.owner, profile=owner_for(visitor), name=visitor.name)


async def _described_anew(visit: Visit) -> Visitor:
    """After a change to who the caller is."""
    return await visit.site.storage.read(
        lambda store: _described(visitors.current_visitor(store, visit.caller))
    )
