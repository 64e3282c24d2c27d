"""One request's way to the site, as a dependency of its route."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from hanpan.app.classes import roles
from hanpan.app.classes.summons import require_no_tournament_game
from hanpan.app.online import visitors
from hanpan.app.online.access import Caller
from hanpan.store import Store
from hanpan.store.visitors import Visitor
from hanpan.web.guard import client_of
from hanpan.web.play.room import Room
from hanpan.web.site import Site

T = TypeVar("T")


class Visit:
    """One request: the site, the caller, and the address that limits are counted against."""

    def __init__(self, site: Site, caller: Caller, client: str) -> None:
        self.site = site
        self.caller = caller
        self.client = client

    @property
    def visitor(self) -> Visitor:
        return visitors.require_visitor(self.caller)

    async def room(self, link: str, *, fresh: bool = True) -> Room:
        """A game's room, if the caller may see it. See `RoomRegistry.get`."""
        room = await self.site.rooms.get(link, fresh=fresh)
        await self.site.admit(room, self.caller)
        return room

    async def read_game(self, link: str, read: Callable[[Store, str], T]) -> T:
        """Read something of a game by its link, if the caller may see it."""

        def if_admitted(store: Store) -> T:
            roles.require_may_watch(store, link, self.caller)
            return read(store, link)

        return await self.site.storage.read_slowly(if_admitted)

    async def require_engine_open(self) -> None:
        if self.caller.visitor:
            await self.site.storage.read(partial(require_no_tournament_game, caller=self.caller))

    async def refuse_unknown_token(self) -> None:
        if self.caller.token_hash:
            await self.site.storage.read(partial(visitors.refuse_unknown_token, caller=self.caller))

    def count_creation(self) -> None:
        self.site.creations.take(self.client)

    def count_chances(self) -> None:
        self.site.list_readings.take(self.client, 5)  # they may take as long as a large list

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
