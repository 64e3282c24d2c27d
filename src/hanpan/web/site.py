"""All that a running server holds, and how a route gets at it."""

from collections import Counter
from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from hanpan.store import Store
from hanpan.store.visitors import Visitor
from hanpan.web.address import Address
from hanpan.web.guard import client_of
from hanpan.web.limits import Limits
from hanpan.web.play.access import Caller
from hanpan.web.play.hall import Hall
from hanpan.web.problems import no_token
from hanpan.web.rates import HOUR, MINUTE, Rate
from hanpan.web.reviews import Reviews
from hanpan.web.storage import Storage
from hanpan.web.tokens import hashed


class Site:
    def __init__(self, store: Store, address: Address, limits: Limits) -> None:
        self.address = address
        self.limits = limits
        self.storage = Storage(store)
        self.hall = Hall(self.storage, limits)
        self.reviews = Reviews(self.storage, self.hall, limits)
        self.creations = Rate(limits.creations_per_hour, HOUR)
        self.analyses = Rate(limits.analyses_per_minute, MINUTE)
        self.sockets: Counter[str] = Counter()  # by client

    async def identify(self, token: str | None) -> Caller:
        if not token:
            return Caller()
        token_hash = hashed(token)
        visitor = await self.storage.read(lambda store: store.visitors.find(token_hash))
        return Caller(token_hash, visitor)

    async def close(self) -> None:
        await self.hall.close()
        self.reviews.close()
        await self.storage.close()


class Visit:
    """One request: the site, the caller, and the address that limits are counted against."""

    def __init__(self, site: Site, caller: Caller, client: str) -> None:
        self.site = site
        self.caller = caller
        self.client = client

    @property
    def visitor(self) -> Visitor:
        if self.caller.visitor is None:
            raise no_token()
        return self.caller.visitor

    async def refuse_unknown_token(self) -> None:
        """A browser whose token the server has lost must hear of it, before it takes a seat."""
        token_hash, storage = self.caller.token_hash, self.site.storage
        if token_hash is None or self.caller.visitor:
            return
        if not await storage.read(lambda store: store.hosting.is_seat(token_hash)):
            raise no_token()

    def count_creation(self, count: int = 1) -> None:
        self.site.creations.take(self.client, count)

    def count_analysis(self) -> None:
        self.site.analyses.take(self.client)


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


_bearer = HTTPBearer(auto_error=False, description="A seat token or a visitor token.")


async def _anonymous_visit(connection: HTTPConnection) -> Visit:
    return Visit(site_of(connection), Caller(), client_of(connection.scope))


async def _visit(
    connection: HTTPConnection,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> Visit:
    site = site_of(connection)
    caller = await site.identify(bearer.credentials if bearer else None)
    return Visit(site, caller, client_of(connection.scope))


AnonymousVisit = Annotated[Visit, Depends(_anonymous_visit)]
KnownVisit = Annotated[Visit, Depends(_visit)]
