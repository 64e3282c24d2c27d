"""The analysis board: editing a game, asking the engine, and checking a position."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from hanpan.app.analysis import opening, saving
from hanpan.app.analysis.analysis import Analysis
from hanpan.app.analysis.best_lines import BestLines
from hanpan.web import analysis
from hanpan.web.answers import built_in_thread
from hanpan.web.guard import ANALYSIS_PATH
from hanpan.web.models import analysis as models
from hanpan.web.problems import documented
from hanpan.web.site import Site
from hanpan.web.visit import AnonymousVisit, KnownVisit, Visit

_EVENTS = "text/event-stream"
_STREAM: dict[str, Any] = {
    "model": models.EngineLines,
    "content": {_EVENTS: {}},
    "description": "Server-sent events, each with this object as its data.",
}
_UPDATE_SECONDS = 0.15
_LONGEST_SILENCE = 50  # updates
_CHARACTERS_A_REQUEST = 1_000  # a longer analysis counts as several requests

router = APIRouter(prefix=ANALYSIS_PATH, tags=["analysis"])


@router.post("", response_model=models.AnalysisState, responses=documented(404))
async def open_analysis(body: models.OpenAnalysis, visit: KnownVisit) -> Response:
    site, game = visit.site, None
    _count(visit, len(body.text or ""))
    if body.game is not None:
        game = await visit.read_game(body.game, opening.linked_record)
    return await _state(partial(analysis.opened, body, game, site.limits))


@router.post("/edits", response_model=models.AnalysisState)
async def edit_analysis(body: models.EditAnalysis, visit: AnonymousVisit) -> Response:
    _count(visit, len(body.pgn))
    return await _state(partial(analysis.edited, body, visit.site.limits))


@router.post("/saves", status_code=201, responses=documented(401))
async def save_analysis(body: models.AnalysisText, visit: KnownVisit) -> models.SavedAnalysis:
    """Keep it among the visitor's games. Saving the same analysis again doubles nothing."""
    site, visitor = visit.site, visit.visitor
    visit.count_creation()
    _count(visit, len(body.pgn))
    game = await asyncio.to_thread(lambda: saving.prepare_to_save(analysis.read(body, site.limits)))
    link = await site.storage.write(partial(saving.save_with_link, game=game, visitor=visitor))
    return models.SavedAnalysis(id=link)


@router.post("/lines", response_class=StreamingResponse, responses={200: _STREAM})
async def stream_best_lines(body: models.LinesWanted, visit: KnownVisit) -> Response:
    """The best lines after the moves, as they deepen. Closing the connection ends the search."""
    site = visit.site
    _count(visit, sum(map(len, body.moves)))
    await visit.require_engine_open()
    game = await asyncio.to_thread(analysis.game_of, body, site.limits)
    site.analysis_engines.require_room()
    events = _events(site, BestLines(game, body.lines))
    return StreamingResponse(events, media_type=_EVENTS, headers={"X-Accel-Buffering": "no"})


@router.post("/verdict")
async def judge_move(body: models.MovesPlayed, visit: KnownVisit) -> models.Verdict:
    """Whether the last of the moves is bad, and why."""
    visit.count_analysis()
    await visit.require_engine_open()
    game = await asyncio.to_thread(analysis.game_of, body, visit.site.limits)
    return analysis.verdict(await visit.site.analysis_engines.judge(game))


@router.post("/position")
async def check_position(body: models.PositionToCheck) -> models.CheckedPosition:
    """All that is wrong with a position. Only a malformed FEN is refused."""
    return await asyncio.to_thread(analysis.checked_position, body)


def _count(visit: Visit, characters: int) -> None:
    visit.site.analysis_requests.take(visit.client, 1 + characters // _CHARACTERS_A_REQUEST)


async def _state(work: Callable[[], Analysis]) -> Response:
    return await built_in_thread(lambda: analysis.state(work()))


async def _events(site: Site, search: BestLines) -> AsyncIterator[str]:
    running = site.tasks.start(site.analysis_engines.deepen(search, site.limits.analysis_ms))
    sent, silence = search.lines, 0
    try:
        while not site.stopping.is_set():
            done = bool((await asyncio.wait([running], timeout=_UPDATE_SECONDS))[0])
            silence += 1
            if done or search.lines is not sent or silence > _LONGEST_SILENCE:
                sent, silence = search.lines, 0
                yield f"data: {analysis.engine_lines(search, done).model_dump_json()}\n\n"
            if done:
                return
    finally:
        running.cancel()
