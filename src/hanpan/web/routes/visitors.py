"""Visitors, who stand in for accounts."""

from fastapi import APIRouter

from hanpan.locale import _
from hanpan.web.models.site import NewVisitor, OwnerKey, Visitor
from hanpan.web.problems import RefusedError, documented
from hanpan.web.site import AnonymousVisit, KnownVisit
from hanpan.web.tokens import hashed, new_secret

router = APIRouter(prefix="/api", tags=["visitors"])


@router.post("/visitors", status_code=201)
async def create_visitor(visit: AnonymousVisit) -> NewVisitor:
    visit.count_creation()
    token = new_secret()
    await visit.site.storage.write(lambda store: store.visitors.add(hashed(token)))
    return NewVisitor(token=token)


@router.get("/visitor", responses=documented(401))
async def get_visitor(visit: KnownVisit) -> Visitor:
    return Visitor(owner=visit.visitor.owner)


@router.post("/visitor/owner", responses=documented(401))
async def become_owner(body: OwnerKey, visit: KnownVisit) -> Visitor:
    """Open the console's games to this visitor."""
    visitor, key_hash = visit.visitor, hashed(body.key)
    if not visitor.owner and not await visit.site.storage.write(
        lambda store: store.visitors.make_owner(visitor.id, key_hash)
    ):
        detail = _("This private link has lapsed. Use the one that 'hanpan serve' printed last.")
        raise RefusedError(403, "wrong_key", detail)
    return Visitor(owner=True)
