"""Public draws: announcing one, following it, and verifying a result."""

import asyncio
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query, Request, Response

from hanpan.app.races import hosted_draws
from hanpan.app.races.announce import announce_draw
from hanpan.app.races.verify import verify_draw
from hanpan.formats.draws import parse_json
from hanpan.locale import _
from hanpan.phrases.standings import FileKind
from hanpan.race.draw.beacon import Document, time_of
from hanpan.store import Store
from hanpan.store.draws import SavedDraw
from hanpan.store.ownership import owner_for
from hanpan.text.json_output import json_text
from hanpan.web.answers import built_in_thread
from hanpan.web.draws import announcement, draw_status, owners_of, refusing_draws, ticket_terms
from hanpan.web.models.draws import (
    Draw,
    DrawList,
    DrawStatus,
    ListedDraw,
    NewDraw,
    Slide,
    VerifiedDraw,
)
from hanpan.web.models.races import Absences, RaceResult
from hanpan.web.problems import RefusedError, documented
from hanpan.web.races import race_limits, race_result, requested_event, standings_download
from hanpan.web.site import Site
from hanpan.web.visit import AnonymousVisit, KnownVisit

T = TypeVar("T")
_LISTED = 50
_FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}

router = APIRouter(prefix="/api/draws", tags=["draws"])


@router.post("", status_code=201, response_model=Draw, responses=documented(501))
async def create_draw(body: NewDraw, visit: KnownVisit) -> Response:
    """Nothing in it can be changed afterwards."""
    site, owner, when = visit.site, owner_for(visit.caller.visitor), _when(body)
    with refusing_draws():
        event = await asyncio.to_thread(requested_event, body, site.limits, body.without)
        ticket = await asyncio.to_thread(
            lambda: announce_draw(event, body.rounds, when, time.time(), race_limits(site.limits))
        )
    visit.count_creation()
    draw = await site.storage.write(
        lambda store: hosted_draws.publish_draw(
            store, ticket, body.title, owner, time.time(), body.key
        )
    )
    return await _announcement(site, draw, 201)


@router.get("")
async def list_draws(visit: KnownVisit) -> DrawList:
    owners = owners_of(visit)
    found = await visit.site.storage.read(lambda store: store.draws.latest(owners, _LISTED))
    draws = [
        ListedDraw(
            id=draw.link,
            title=draw.title,
            draws_at=time_of(draw.beacon_round),
            drawn=draw.signature is not None,
        )
        for draw in found
    ]
    return DrawList(draws=draws, has_relay=bool(visit.site.beacons.relays))


@router.post(
    "/verify", response_model=VerifiedDraw, responses=documented(501), openapi_extra=_FILE_BODY
)
async def verify_result(
    request: Request, visit: AnonymousVisit, fingerprint: Annotated[str, Query(max_length=200)] = ""
) -> Response:
    """The body is a result file, from any hanpan. 422 says why it does not verify."""
    visit.count_creation()
    data, limits = await request.body(), race_limits(visit.site.limits)

    def verified() -> VerifiedDraw:
        document, guessed = parse_json(data)
        result = verify_draw(document, fingerprint.strip() or None, limits)
        race = race_result("", result.race)
        return VerifiedDraw(**ticket_terms(result.ticket), race=race, guessed_encoding=guessed)

    with refusing_draws("not_verified"):
        return await built_in_thread(verified)


@router.get("/{id}", response_model=Draw, responses=documented(404))
async def get_draw(id: str, visit: AnonymousVisit) -> Response:
    return await _announcement(visit.site, await _find(visit.site, id), 200)


@router.get("/{id}/status", responses=documented(404))
async def get_draw_status(id: str, visit: KnownVisit) -> DrawStatus:
    """Once the draw's time has come, this also sets the server fetching its beacon."""
    return draw_status(visit, await _find(visit.site, id))


@router.post("/{id}/beacon", responses=documented(404, 501), openapi_extra=_FILE_BODY)
async def post_beacon(id: str, request: Request, visit: KnownVisit) -> DrawStatus:
    """The body is a relay's answer. Anyone may send it, since only the real one is accepted."""
    visit.count_analysis()
    draw, pasted = await _find(visit.site, id), await request.body()
    with refusing_draws("bad_beacon"):
        beacon = await asyncio.to_thread(hosted_draws.read_pasted_beacon, draw, pasted)
    await visit.site.beacons.record(beacon)
    return draw_status(visit, await _find(visit.site, id))


@router.get("/{id}/race", response_model=RaceResult, responses=documented(404, 409))
async def get_draw_race(id: str, visit: KnownVisit) -> Response:
    site, draw = visit.site, await _find(visit.site, id)
    mine = hosted_draws.is_host(draw, owners_of(visit))

    async def build() -> Response:
        race = await _read(site, hosted_draws.race_of, id)
        return await built_in_thread(lambda: race_result(id, race, mine))

    return await site.shared_answers.get(("race", id, draw.signature, draw.absent, mine), build)


@router.post("/{id}/absences", response_model=RaceResult, responses=documented(403, 404, 409))
async def replace_absent_winner(id: str, body: Absences, visit: KnownVisit) -> Response:
    """Only for the host. The race shows who was replaced, and the result file stays as it is."""
    owners = owners_of(visit)
    with refusing_draws():
        race = await visit.site.storage.write(
            lambda store: hosted_draws.mark_absent(store, id, owners, body.absent, body.present)
        )
    return await built_in_thread(lambda: race_result(id, race, mine=True))


@router.post("/{id}/slide", status_code=204, responses=documented(403, 404))
async def report_slide(id: str, body: Slide, visit: KnownVisit) -> None:
    """Only for the host, whose screen the guests' screens follow."""
    owners = owners_of(visit)
    with refusing_draws():
        await visit.site.storage.write(
            lambda store: hosted_draws.reveal_slide(store, id, owners, body.slide)
        )


@router.get("/{id}/ticket", responses=documented(404))
async def download_ticket(id: str, visit: AnonymousVisit) -> Response:
    """The file that `hanpan draw run` takes."""
    ticket = await _read(visit.site, hosted_draws.ticket_of, id)
    return await _json_file("ticket.json", ticket.to_dict)


@router.get("/{id}/result", responses=documented(404, 409))
async def download_result(id: str, visit: AnonymousVisit) -> Response:
    """The file that `hanpan draw verify` takes."""
    result = await _read(visit.site, hosted_draws.result_of, id)
    return await _json_file("result.json", result.to_dict)


@router.get("/{id}/result.{kind}", response_class=Response, responses=documented(404, 409))
async def export_draw(id: str, kind: FileKind, visit: AnonymousVisit) -> Response:
    """The result in finishing order."""
    return await standings_download(await _read(visit.site, hosted_draws.race_of, id), kind)


def _when(body: NewDraw) -> timedelta | int:
    if (body.in_seconds is None) == (body.beacon_round is None):
        detail = _("Say when to draw, with either 'in_seconds' or 'beacon_round'.")
        raise RefusedError(422, "malformed", detail)
    return body.beacon_round or timedelta(seconds=body.in_seconds or 0)


async def _find(site: Site, link: str) -> SavedDraw:
    with refusing_draws():
        return await site.storage.read(lambda store: hosted_draws.find_draw(store, link))


async def _read(site: Site, query: Callable[[Store, str], T], link: str) -> T:
    with refusing_draws():
        return await site.storage.read_slowly(lambda store: query(store, link))


async def _announcement(site: Site, draw: SavedDraw, status: int) -> Response:
    async def build() -> Response:
        ticket = await _read(site, hosted_draws.ticket_of, draw.link)
        return await built_in_thread(lambda: announcement(draw, ticket, site.address.share_url))

    return await site.shared_answers.get(("announcement", draw.link), build, status)


async def _json_file(name: str, document: Callable[[], Document]) -> Response:
    text = await asyncio.to_thread(lambda: json_text(document()))
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(f"{text}\n", media_type="application/json", headers=headers)
