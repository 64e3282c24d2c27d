"""A visitor's saved groups, and the races that give out their turns."""

import time

from fastapi import APIRouter, Response

from hanpan.app.races import groups, turns
from hanpan.app.races.chances import chances_in
from hanpan.app.tokens import new_link
from hanpan.phrases.groups import describe_change, describe_cycle
from hanpan.race.limits import LISTED_MAX_NAME
from hanpan.race.turns import Action
from hanpan.store import Store
from hanpan.store.ownership import owners_for
from hanpan.web import races
from hanpan.web.answers import built_in_thread
from hanpan.web.models import groups as models
from hanpan.web.models.races import ChanceTable, RaceResult
from hanpan.web.problems import documented
from hanpan.web.visit import KnownVisit

router = APIRouter(prefix="/api/groups", tags=["races"], responses=documented(401, 404))


@router.get("")
async def list_groups(visit: KnownVisit) -> models.Groups:
    owners = owners_for(visit.visitor)
    found = await visit.site.storage.read(lambda store: store.groups.names(owners))
    return models.Groups(groups=[models.GroupName(id=id, name=name) for id, name in found])


@router.post("", status_code=201, response_model=models.Group, responses=documented(409))
async def add_group(body: models.NewGroup, visit: KnownVisit) -> Response:
    owners, storage = owners_for(visit.visitor), visit.site.storage
    members = races.entrants_of(body.names, body.tickets, LISTED_MAX_NAME, visit.site.limits)
    visit.count_creation()
    group = await storage.write(
        lambda store: groups.add_group(store, owners, body.name, members, time.time())
    )
    return await _answer(group, visit, 201)


@router.get("/{id}", response_model=models.Group)
async def get_group(id: int, visit: KnownVisit) -> Response:
    owners = owners_for(visit.visitor)
    group = await visit.site.storage.read_slowly(lambda store: groups.find_group(store, owners, id))
    return await _answer(group, visit)


@router.patch("/{id}", response_model=models.Group, responses=documented(409))
async def edit_group(id: int, body: models.GroupChanges, visit: KnownVisit) -> Response:
    """The cycle goes on: those who stay keep their turns, and newcomers wait."""
    owners, members = owners_for(visit.visitor), None
    if body.names is not None:
        members = races.entrants_of(body.names, body.tickets, LISTED_MAX_NAME, visit.site.limits)
    edit = groups.GroupEdit(body.name, members, tuple(body.done), tuple(body.waiting))
    visit.count_creation()
    group = await visit.site.storage.write(
        lambda store: groups.edit_group(store, owners, id, edit, time.time())
    )
    return await _answer(group, visit)


@router.delete("/{id}", status_code=204)
async def delete_group(id: int, visit: KnownVisit) -> None:
    owners = owners_for(visit.visitor)
    await visit.site.storage.write(lambda store: groups.delete_group(store, owners, id))


@router.post("/{id}/chances", response_model=ChanceTable)
async def group_chances(id: int, body: models.GroupRace, visit: KnownVisit) -> Response:
    owners, request = owners_for(visit.visitor), _request(id, body)
    visit.count_chances()
    event = await visit.site.storage.read_slowly(
        lambda store: turns.planned_event(store, owners, request)
    )
    return await built_in_thread(
        lambda: races.chance_table(chances_in(event, body.rounds), body.last)
    )


@router.post("/{id}/races", status_code=201, response_model=RaceResult)
async def race_group(id: int, body: models.GroupRace, visit: KnownVisit) -> Response:
    owners, link, limits = owners_for(visit.visitor), new_link(), visit.site.limits
    visit.count_creation()

    def take_turn(store: Store) -> turns.Turn:
        return turns.take_turn(
            store,
            owners,
            _request(id, body),
            body.rounds,
            body.seed,
            time.time(),
            races.race_limits(limits),
            link,
        )

    with races.refusing_large_races(limits):
        turn = await visit.site.storage.write(take_turn)
    return await built_in_thread(lambda: races.race_result(link, turn.race, True, id), 201)


@router.post("/{id}/undo", response_model=models.Group, responses=documented(409))
async def undo_pick(id: int, body: models.Undo, visit: KnownVisit) -> Response:
    owners = owners_for(visit.visitor)
    group = await visit.site.storage.write(
        lambda store: turns.undo_pick(store, owners, id, time.time(), body.pick)
    )
    return await _answer(group, visit)


def _request(group_id: int, body: models.GroupRace) -> turns.TurnRequest:
    return turns.TurnRequest(group_id, races.pick_of(body), tuple(body.without))


async def _answer(group: groups.Group, visit: KnownVisit, status: int = 200) -> Response:
    links = await visit.site.storage.read_slowly(lambda store: store.groups.race_links(group.id))
    return await built_in_thread(lambda: _model(group, links), status)


def _model(group: groups.Group, links: dict[int | None, str]) -> models.Group:
    undone = {change.race_id for change in group.history if change.action is Action.UNDONE}
    return models.Group(
        id=group.id,
        name=group.name,
        members=[
            models.Member(name=name, tickets=tickets, had_turn=name in group.cycle.had_turn)
            for name, tickets in zip(*group.members, strict=True)
        ],
        cycle=group.cycle.number,
        sentence=describe_cycle(group),
        last_pick=group.last_pick[0],
        history=[
            models.HistoryLine(
                time=change.time,
                action=change.action,
                sentence=describe_change(change),
                undone=change.race_id in undone and change.action is not Action.UNDONE,
                race=links.get(change.race_id),
            )
            for change in reversed(group.history)
        ],
    )
