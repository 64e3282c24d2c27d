"""Giving out a group's turns, and taking the last one back. Each may raise GroupError."""

from collections.abc import Sequence
from typing import NamedTuple

from hanpan.app.races.events import Event
from hanpan.app.races.group_errors import GroupError, GroupFault
from hanpan.app.races.groups import Group, changing_groups, find_group, has_group, save_group
from hanpan.app.races.history import save_race
from hanpan.app.races.picking import RULES_LIMITS, Pick, RaceLimits
from hanpan.race import Race
from hanpan.race.entrants import Entrants
from hanpan.race.turns import Action, Change
from hanpan.store import Store


class TurnRequest(NamedTuple):
    group: int | str
    pick: Pick
    without: tuple[str, ...] = ()
    members: Entrants | None = None
    """Saved as the group first, which need not exist yet."""
    weighted: bool = False


class Turn(NamedTuple):
    race: Race
    race_id: int
    group: Group
    """After the race."""


def planned_event(store: Store, owners: Sequence[int], request: TurnRequest) -> Event:
    """The event that `take_turn` would run. Nothing is changed."""
    wanted, pick, without, members, weighted = request
    if members is not None and not has_group(store, owners, wanted):
        return Event(members, pick, weighted, without)
    group = find_group(store, owners, wanted)
    return Event(members or group.members, pick, weighted, without, group.cycle.had_turn)


def take_turn(
    store: Store,
    owners: Sequence[int],
    request: TurnRequest,
    rounds: int,
    seed: str | None,
    now: float,
    limits: RaceLimits = RULES_LIMITS,
    link: str | None = None,
) -> Turn:
    """Race and save, all or nothing. Ranking everyone uses no turn. Raises RaceError."""
    with changing_groups(store):
        if request.members is not None:
            save_group(store, owners, request.group, request.members, now)
        group_id = find_group(store, owners, request.group).id
        event = planned_event(store, owners, request)
        race = event.race(rounds, seed, limits)
        race_id = save_race(store, race, link, owners[0])
        if race.pick and not event.pick.ranks_everyone:
            change = Change(Action.PICKED, now, race.picked, race_id, event.sitting_out)
            store.groups.record(group_id, change)
        return Turn(race, race_id, find_group(store, owners, group_id))


def undo_pick(
    store: Store, owners: Sequence[int], wanted: int | str, now: float, race_id: int | None = None
) -> Group:
    """Give the last pick's turns back. With `race_id`, only if that race made the last pick."""
    with changing_groups(store):
        group = find_group(store, owners, wanted)
        last_race, names = group.last_pick
        if last_race is None:
            raise GroupError(GroupFault.NOTHING_TO_UNDO, group.name)
        if race_id not in (None, last_race):
            raise GroupError(GroupFault.NOT_THE_LAST_PICK, group.name)
        store.groups.record(group.id, Change(Action.UNDONE, now, names, last_race))
        return find_group(store, owners, group.id)
