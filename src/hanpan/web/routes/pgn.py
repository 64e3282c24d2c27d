"""The record of games: their boards, and PGN in and out."""

import asyncio
import re
import sys
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from hanpan.chess import parse_pgn
from hanpan.store import NotFoundError
from hanpan.web import uploads
from hanpan.web.boards import history
from hanpan.web.guard import UPLOAD_PATH
from hanpan.web.models.games import History, Imported
from hanpan.web.play.room import no_such_game
from hanpan.web.play.snapshot import summary
from hanpan.web.problems import documented
from hanpan.web.site import AnonymousVisit, KnownVisit
from hanpan.web.storage import Storage

_COMMAND = re.compile(r"\[%\w+\s[^\[\]]*\]")  # such as a clock time, which is for programs
_BYTES_A_CREATION = 10_000  # so that the rate of creations bounds the work and the disk too
_PGN = "application/x-chess-pgn"
_FILE: dict[str, Any] = {"content": {_PGN: {"schema": {"type": "string"}}}}
_BYTES = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}

router = APIRouter(tags=["records"])


@router.get("/api/games/{id}/history", responses=documented(404))
async def get_history(id: str, visit: AnonymousVisit) -> History:
    hosted = (await visit.site.hall.room(id)).hosted
    text = await _text(visit.site.storage, hosted.id) if hosted.saved.imported else ""
    return await asyncio.to_thread(lambda: history(hosted.saved.game, _comments(text or "")))


@router.get(
    "/api/games/{id}/pgn", response_class=Response, responses={200: _FILE, **documented(404)}
)
async def export_game(id: str, visit: AnonymousVisit) -> Response:
    hosted = (await visit.site.hall.room(id)).hosted
    if (text := await _text(visit.site.storage, hosted.id)) is None:
        raise no_such_game()
    return Response(text, headers=_download(f"hanpan-{hosted.link[:6]}.pgn"))


@router.get(UPLOAD_PATH, response_class=Response, responses={200: _FILE, **documented(401)})
async def export_games(visit: KnownVisit) -> Response:
    """All of the visitor's games, the oldest first."""
    storage, visitor = visit.site.storage, visit.visitor
    listed = await storage.read(lambda store: store.hosting.games_of(visitor, sys.maxsize))

    async def texts() -> AsyncIterator[str]:
        for game_id in sorted(entry.game_id for entry in listed):
            yield await _text(storage, game_id) or ""

    return StreamingResponse(texts(), headers=_download("hanpan.pgn"))


@router.post(
    UPLOAD_PATH, status_code=201, responses=documented(401), openapi_extra={"requestBody": _BYTES}
)
async def import_games(
    request: Request,
    visit: KnownVisit,
    encoding: Annotated[str | None, Query(max_length=40, description="Else guessed.")] = None,
) -> Imported:
    """Good games go in, and each bad one is named. Importing a file again doubles nothing."""
    site, visitor, data = visit.site, visit.visitor, await request.body()
    visit.count_creation(by_size := 1 + len(data) // _BYTES_A_CREATION)
    entries, problems = await asyncio.to_thread(uploads.read_upload, data, encoding, site.limits)
    visit.count_creation(max(0, len(entries) - by_size))
    games = []
    for entry, copy in zip(entries, uploads.copy_numbers(entries), strict=True):
        # One at a time, so that moves get their turn at the store.
        add = partial(uploads.store_upload, entry=entry, copy=copy, visitor=visitor)
        if hosted := await site.storage.write(add):
            games.append(summary(hosted, visit.caller, time.time()))
    return Imported(games=games, problems=problems)


async def _text(storage: Storage, game_id: int) -> str | None:
    with suppress(NotFoundError):
        return await storage.read(lambda store: store.pgn.text(game_id))
    return None


def _comments(pgn: str) -> list[str]:
    game = next(parse_pgn(pgn), None)
    if game is None:
        return []
    written = [game.comment, *(f"{node.comment_before} {node.comment}" for node in game.main_line)]
    return [" ".join(_COMMAND.sub(" ", comment).split()) for comment in written]


def _download(name: str) -> dict[str, str]:
    return {
        "Content-Type": f"{_PGN}; charset=utf-8",
        "Content-Disposition": f'attachment; filename="{name}"',
    }
