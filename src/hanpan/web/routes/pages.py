"""The pages. They share one layout, and each has a script that fills it from the API."""

import mimetypes
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, PackageLoader, StrictUndefined

from hanpan.chess import diagram


class Page(NamedTuple):
    script: str
    styles: tuple[str, ...] = ()
    """Those beyond the layout's own."""


_RACE = Page("race/page.js", ("race", "lists", "events", "track", "podium", "show"))
_PUZZLES = Page("puzzles/page.js", ("board", "exercise", "puzzles"))
_MISSING = Page("common/missing.js")
PAGES = {
    "/": Page("home/page.js", ("board", "home", "track")),
    "/games": Page("games/page.js", ("board", "cards", "collection")),
    "/games/{id}": Page("game/page.js", ("board", "table", "panel", "coach", "tree", "stored")),
    "/games/{id}/review": Page("review/page.js", ("board", "table", "panel", "review")),
    "/analysis": Page(
        "analysis/page.js",
        ("board", "table", "panel", "tree", "review", "analysis", "split-bar", "explorer"),
    ),
    "/analysis/editor": Page("analysis/editor-page.js", ("board", "table", "panel", "analysis")),
    "/insights": Page("insights/page.js", ("review", "split-bar", "insights")),
    "/insights/{kind}": Page("insights/mistakes-page.js", ("board", "review", "insights")),
    "/profiles": Page("profiles/page.js", ("profiles",)),
    "/learn": Page("learn/course-page.js", ("course", "puzzles")),
    "/learn/{id}": Page("learn/lesson-page.js", ("board", "exercise")),
    "/puzzles": _PUZZLES,
    "/puzzles/streak": _PUZZLES,
    "/today": Page("puzzles/today-page.js", ("puzzles",)),
    "/today/cards": _PUZZLES._replace(script="puzzles/cards-page.js"),
    "/race": _RACE,
    "/races/{id}": _RACE,
    "/draws": Page("draw/host-page.js", (*_RACE.styles, "draw")),
    "/draws/{id}": Page("draw/page.js", (*_RACE.styles, "draw")),
    "/classes": Page("class/list-page.js", ("lists", "class")),
    "/classes/{id}": Page("class/page.js", ("lists", "class", "homework")),
    "/classes/{id}/wall": Page("class/wall-page.js", ("board", "table", "wall")),
    "/classes/{id}/games": Page("class/games-page.js", ("board", "cards", "collection", "class")),
    "/classes/{id}/race": _RACE._replace(script="class/race-page.js"),
    "/classes/{id}/homework": Page(
        "homework/report-page.js", ("board", "class", "homework", "paper")
    ),
    "/classes/{id}/homework/position": Page(
        "homework/position-page.js", ("board", "table", "panel", "analysis", "homework")
    ),
    "/classes/{id}/homework/{number}": Page("homework/doing-page.js", ("board", "exercise")),
    "/join": Page("class/join-page.js", ("class",)),
    "/tournaments/{id}": Page("tournament/page.js", ("tournament", "paper")),
    "/verify": Page("draw/verify-page.js", ("draw",)),
}
STATIC = Path(__file__).parent.parent / "static"
# The Windows registry may give these other types, which browsers then refuse.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_TEMPLATES = Environment(
    loader=PackageLoader("hanpan.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def add_pages(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    for path, page in PAGES.items():
        app.add_route(path, _endpoint(page), include_in_schema=False)
    pieces = ("hanpan.chess", diagram.ASSETS)
    app.mount("/static", StaticFiles(directory=STATIC, packages=[pieces], check_dir=False))


def missing_page() -> HTMLResponse:
    return HTMLResponse(_render(_MISSING), 404)


@cache
def _render(page: Page) -> str:
    return _TEMPLATES.get_template("layout.html").render(page=page)


def _endpoint(page: Page) -> Callable[[Request], Awaitable[HTMLResponse]]:
    async def endpoint(_request: Request) -> HTMLResponse:
        return HTMLResponse(_render(page))

    return endpoint
