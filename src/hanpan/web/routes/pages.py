"""The pages, which are static files that call the API."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

STATIC = Path(__file__).parent.parent / "static"
PAGES = {
    "/": "index.html",
    "/games": "games.html",
    "/games/{id}": "game.html",
    "/games/{id}/review": "review.html",
    "/race": "race.html",
    "/races/{id}": "race.html",
}
# The Windows registry may give these other types, which browsers then refuse.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def add_pages(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    for path, name in PAGES.items():
        app.add_route(path, _page(name), include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC, check_dir=False))


def missing_page() -> FileResponse:
    return FileResponse(STATIC / "missing.html", 404)


def _page(name: str) -> Callable[[Request], Awaitable[FileResponse]]:
    async def page(_request: Request) -> FileResponse:
        return FileResponse(STATIC / name)

    return page
