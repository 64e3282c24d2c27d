"""Replacing a winner who is not there by the next in the same race."""

from collections.abc import Iterable, Sequence

from hanpan.app.races.events import find_names
from hanpan.app.races.group_errors import GroupError, GroupFault
from hanpan.app.races.groups import Group, changing_groups, load_group
from hanpan.app.races.history import LinkedRace, own_race_id
from hanpan.race import Race, errors
from hanpan.race.turns import Action, Change
from hanpan.store import Store


def mark_absent(
    store: Store, race_id: int, absent: Iterable[str], present: Iterable[str], now: float
) -> Race:
    """Replace those who are `absent`, and give back the picks of those who are `present` after all.

    In a group, the turn goes with the pick. Raises RaceError, GroupError and NotFoundError.
    """
    with changing_groups(store):
        before = store.races.load(race_id)
        group = store.groups.of_race(race_id)
        try:
            race = with_absences(before, absent, present)
        except errors.NoReserveError as error:
            if group is None:
                raise
            raise GroupError(GroupFault.NO_RESERVE, error.name) from None
        if race.absent != before.absent:
            store.races.update(race_id, race)
            if group is not None:
                _move_turn(store, load_group(store, group), race_id, race, now)
        return race


def mark_absent_by_link(
    store: Store,
    link: str,
    owners: Sequence[int],
    absent: Iterable[str],
    present: Iterable[str],
    now: float,
) -> LinkedRace:
    """As `mark_absent`. Anyone with the link may see the race, but only its owner changes it."""
    race_id = own_race_id(store, link, owners)
    race = mark_absent(store, race_id, absent, present, now)
    group = store.groups.of_race(race_id)
    return LinkedRace(race_id, race, mine=True, group_id=group.id if group else None)


def with_absences(race: Race, absent: Iterable[str], present: Iterable[str]) -> Race:
    """As `mark_absent`, without storing anything. Raises RaceError."""
    kept = _still_absent(race, set(find_names(present, race.names)))
    return race.with_absent(dict.fromkeys([*kept, *find_names(absent, race.names)]))


def _still_absent(race: Race, present: set[str]) -> list[str]:
    """An absent reserve who is then no longer called on is dropped too."""
    reserves = [reserve for _absent, reserve in race.replacements]
    kept: list[str] = []
    uncalled = set(reserves)
    for name in race.absent:
        if name not in present and name not in uncalled:
            uncalled.remove(reserves[len(kept)])
            kept.append(name)
    return kept


def _move_turn(store: Store, group: Group, race_id: int, race: Race, now: float) -> None:
    if group.last_pick[0] != race_id:
        raise GroupError(GroupFault.NOT_THE_LAST_PICK, group.name)
    store.groups.record(group.id, Change(Action.REPLACED, now, race.picked, race_id, race.absent))
