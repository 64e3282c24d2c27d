"""Races, and the links that replay them."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter, Response

from hanpan.app.races.absence import mark_absent_by_link
from hanpan.app.races.chances import chances_in
from hanpan.app.races.history import open_linked_race, replay_linked_race, save_race
from hanpan.app.tokens import new_link
from hanpan.locale import _
from hanpan.phrases.standings import FileKind
from hanpan.store import NotFoundError
from hanpan.store.ownership import owner_for, owners_for
from hanpan.web.answers import built_in_thread
from hanpan.web.models.races import Absences, ChanceTable, NewRace, RaceResult
from hanpan.web.problems import RefusedError, documented
from hanpan.web.races import (
    chance_table,
    race_result,
    requested_event,
    requested_race,
    standings_download,
)
from hanpan.web.visit import AnonymousVisit, KnownVisit

router = APIRouter(prefix="/api/races", tags=["races"])


@router.post("", status_code=201, response_model=RaceResult)
async def run_race(body: NewRace, visit: KnownVisit) -> Response:
    visitor, link = visit.caller.visitor, new_link()
    race = await asyncio.to_thread(requested_race, body, visit.site.limits, body.seed, body.without)
    visit.count_creation()
    result = await built_in_thread(lambda: race_result(link, race, visitor is not None), 201)
    await visit.site.storage.write(lambda store: save_race(store, race, link, owner_for(visitor)))
    return result


@router.post("/chances", response_model=ChanceTable)
async def race_chances(body: NewRace, visit: AnonymousVisit) -> Response:
    """Each person's exact chance in that race. Nothing is run or saved."""
    visit.count_chances()
    event = await asyncio.to_thread(requested_event, body, visit.site.limits, body.without)
    return await built_in_thread(lambda: chance_table(chances_in(event, body.rounds), body.last))


@router.get("/{id}", response_model=RaceResult, responses=documented(404))
async def get_race(id: str, visit: KnownVisit) -> Response:
    visitor = visit.caller.visitor
    owners = owners_for(visitor) if visitor else []
    with _finding_race():
        found = await visit.site.storage.read_slowly(lambda db: open_linked_race(db, id, owners))
    return await built_in_thread(lambda: race_result(id, found.race, found.mine, found.group_id))


@router.get("/{id}/result.{kind}", response_class=Response, responses=documented(404))
async def export_race(id: str, kind: FileKind, visit: AnonymousVisit) -> Response:
    """The result in finishing order."""
    with _finding_race():
        race = await visit.site.storage.read_slowly(lambda store: replay_linked_race(store, id))
    return await standings_download(race, kind)


@router.post("/{id}/absences", response_model=RaceResult, responses=documented(401, 403, 404, 409))
async def replace_absent(id: str, body: Absences, visit: KnownVisit) -> Response:
    """Only for whoever ran the race. The next in it takes an absent winner's pick."""
    owners, now = owners_for(visit.visitor), time.time()
    with _finding_race():
        found = await visit.site.storage.write(
            lambda store: mark_absent_by_link(store, id, owners, body.absent, body.present, now)
        )
    return await built_in_thread(lambda: race_result(id, found.race, found.mine, found.group_id))


@contextmanager
def _finding_race() -> Iterator[None]:
    try:
        yield
    except NotFoundError:
        detail = _("There is no such race. It may have been deleted.")
        raise RefusedError(404, "no_such_race", detail) from None
