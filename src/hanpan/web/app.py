"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from hanpan import __version__
from hanpan.store import Store
from hanpan.web import problems
from hanpan.web.address import Address
from hanpan.web.guard import Guard
from hanpan.web.limits import Limits
from hanpan.web.routes import (
    analysis,
    classes,
    coach,
    draws,
    games,
    groups,
    homework,
    insights,
    lessons,
    lists,
    live,
    pages,
    pgn,
    play,
    profiles,
    pupils,
    puzzles,
    races,
    reviews,
    settings,
    tournaments,
    visitors,
    wall,
)
from hanpan.web.site import Site


def create_app(
    store: Store, address: Address, limits: Limits, relays: tuple[str, ...], stopping: asyncio.Event
) -> ASGIApp:
    site = Site(store, address, limits, relays, stopping)

    @asynccontextmanager
    async def running(_app: FastAPI) -> AsyncIterator[None]:
        # Reading PGN, running races and the like hold the GIL, so few of them may run at once.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(2))
        try:
            await site.start()
            with suppress(asyncio.CancelledError):  # by a second Ctrl-C
                yield
        finally:
            await site.close()

    app = FastAPI(
        title="hanpan",
        version=__version__,
        summary="Chess and a car race. Live updates are on the WebSocket /api/games/{id}/live.",
        docs_url=None,  # these pages would load scripts from a CDN
        redoc_url=None,
        redirect_slashes=False,
        lifespan=running,
        responses=problems.documented(400, 403, 408, 413, 422, 429, 503),
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys((*problems.REFUSALS, HTTPException), _refuse),
    )
    app.state.site = site
    for routes in (
        play,
        coach,
        live,
        games,
        pgn,
        reviews,
        insights,
        analysis,
        lessons,
        puzzles,
        races,
        groups,
        lists,
        draws,
        visitors,
        profiles,
        homework,
        classes,
        pupils,
        wall,
        tournaments,
        settings,
    ):
        app.include_router(routes.router)
    pages.add_pages(app)
    return Guard(GZipMiddleware(app, minimum_size=4096, compresslevel=4), address, limits)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        if error.status_code == 404 and not request.url.path.startswith(("/api/", "/static/")):
            return pages.missing_page()
        response = problems.routing_refusal(error.status_code).response()
        response.headers.update(error.headers or {})
        return response
    return problems.refusal_for(error).response()
