"""A game's history and tree of moves, and PGN import and export."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import StreamingResponse

from hanpan.app.library import listing, loading
from hanpan.web import boards, library
from hanpan.web.answers import built_in_thread
from hanpan.web.guard import UPLOAD_PATH
from hanpan.web.models.games import History
from hanpan.web.models.library import (
    Deleted,
    Imported,
    MoveTree,
    Search,
    StrictSearch,
    UploadReport,
)
from hanpan.web.problems import documented
from hanpan.web.uploads import Upload
from hanpan.web.visit import KnownVisit

_PGN = "application/x-chess-pgn"
_FILE: dict[str, Any] = {"content": {_PGN: {"schema": {"type": "string"}}}}
_BYTES = {
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
}
_KEY = "^[A-Za-z0-9_-]{1,64}$"

router = APIRouter(tags=["records"])


@router.get("/api/games/{id}/history", response_model=History, responses=documented(404))
async def get_history(id: str, visit: KnownVisit) -> Response:
    _id, saved, record = await visit.read_game(id, loading.load_linked)
    return await built_in_thread(
        lambda: boards.history(saved.game, loading.main_line_comments(record))
    )


@router.get("/api/games/{id}/tree", response_model=MoveTree, responses=documented(404))
async def get_tree(id: str, visit: KnownVisit) -> Response:
    """Every position of the main line and the variations, with comments and glyphs."""
    loaded = await visit.read_game(id, loading.load_linked)
    return await built_in_thread(partial(boards.tree, loaded.record))


@router.get(
    "/api/games/{id}/pgn", response_class=Response, responses={200: _FILE, **documented(404)}
)
async def export_game(id: str, visit: KnownVisit) -> Response:
    text = await visit.read_game(id, loading.linked_text)
    return Response(text, headers=_download(f"hanpan-{id[:6]}.pgn"))


@router.get(UPLOAD_PATH, response_class=Response, responses={200: _FILE, **documented(401)})
async def export_games(visit: KnownVisit, search: Annotated[Search, Query()]) -> Response:
    """The visitor's games that match, the oldest first."""
    pieces = await library.exported_games(visit.site.storage, visit.visitor, search)
    return StreamingResponse(pieces, headers=_download("hanpan.pgn"))


@router.post(
    UPLOAD_PATH,
    status_code=201,
    response_model=Imported,
    responses=documented(401),
    openapi_extra={"requestBody": _BYTES},
)
async def import_games(
    request: Request,
    visit: KnownVisit,
    encoding: Annotated[str | None, Query(max_length=40, description="Else guessed.")] = None,
    key: Annotated[str | None, Query(pattern=_KEY, description="To ask for its report.")] = None,
) -> Response:
    """Good games go in, and each bad one is named. Importing a file again doubles nothing."""
    storage = visit.site.storage
    upload = Upload(visit.site.uploads, visit.visitor, visit.client, key)
    visit.count_creation()
    report = await upload.run(request.stream(), encoding)
    games = []
    if not report.stopped:  # else the database may not take the games' links
        listed = await storage.read_slowly(partial(listing.listed_games, game_ids=upload.game_ids))
        games = await library.describe_games(storage, visit.caller, listed)
    return await built_in_thread(lambda: Imported(**dict(report), games=list(games)), 201)


@router.delete(UPLOAD_PATH, responses=documented(401))
async def delete_imports(visit: KnownVisit, search: Annotated[StrictSearch, Query()]) -> Deleted:
    """Delete the visitor's imported games that match. Played games stay."""
    return Deleted(deleted=await library.delete_imports(visit.site.storage, visit.visitor, search))


@router.get(UPLOAD_PATH + "/{key}", responses=documented(401, 404))
async def get_upload(key: Annotated[str, Path(pattern=_KEY)], visit: KnownVisit) -> UploadReport:
    """The report of an upload whose body has arrived, during the import and for a day after."""
    return await visit.site.uploads.report(visit.visitor, key)


def _download(name: str) -> dict[str, str]:
    return {
        "Content-Type": f"{_PGN}; charset=utf-8",
        "Content-Disposition": f'attachment; filename="{name}"',
    }
