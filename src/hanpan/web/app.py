"""The ASGI application."""

from fastapi import FastAPI, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from hanpan import __version__
from hanpan.web.address import Address
from hanpan.web.guard import Guard
from hanpan.web.limits import Limits
from hanpan.web.routes import pages, site


def create_app(address: Address, limits: Limits) -> ASGIApp:
    app = FastAPI(title="hanpan", version=__version__, docs_url=None, redoc_url=None)
    app.state.address, app.state.limits = address, limits
    app.include_router(site.router)
    pages.add_pages(app)

    @app.exception_handler(404)
    async def missing(_request: Request, _error: Exception) -> Response:
        return pages.missing_page()

    return Guard(GZipMiddleware(app), address, limits)
