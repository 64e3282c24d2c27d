"""Saved races: saving, listing, replaying and deleting. Each may raise StoreError."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanpan.race import Race
from hanpan.race.errors import NotHostError
from hanpan.store import Store
from hanpan.store.errors import RaceNotFoundError
from hanpan.store.ownership import CONSOLE
from hanpan.store.races import RaceSummary


class History(NamedTuple):
    races: Iterator[RaceSummary]
    """Oldest first, read as they are needed, so the store must stay open."""
    total: int
    """How many races are saved, listed or not."""


class LinkedRace(NamedTuple):
    id: int
    race: Race
    mine: bool
    group_id: int | None
    """Told only to the race's owner."""


def save_race(store: Store, race: Race, link: str | None = None, owner: int = CONSOLE) -> int:
    """Save a race and return its ID. Whoever has `link` can replay it too."""
    race_id = store.races.save(race, owner)
    if link is not None:
        store.races.link(race_id, link)
    return race_id


def list_races(store: Store, limit: int | None = None) -> History:
    """The latest `limit` races, or all of them."""
    return History(store.races.list(limit=limit), store.races.count())


def replay_race(store: Store, race_id: int) -> Race:
    """The same race again, from its names and seed. Raises NotFoundError."""
    return store.races.load(race_id)


def replay_linked_race(store: Store, link: str) -> Race:
    """Raises NotFoundError."""
    return replay_race(store, store.races.linked_id(link) or 0)  # IDs start at 1


def open_linked_race(store: Store, link: str, owners: Sequence[int]) -> LinkedRace:
    """The race as these owners see it. Raises NotFoundError."""
    race_id = store.races.linked_id(link) or 0
    mine = store.races.owner_of(race_id) in owners
    group = store.groups.of_race(race_id) if mine else None
    return LinkedRace(race_id, replay_race(store, race_id), mine, group.id if group else None)


def own_race_id(store: Store, link: str, owners: Sequence[int]) -> int:
    """The ID of a race that these owners may change. Raises NotFoundError and NotHostError."""
    if (race_id := store.races.linked_id(link)) is None:
        raise RaceNotFoundError(0)
    if store.races.owner_of(race_id) not in owners:
        raise NotHostError
    return race_id


def delete_race(store: Store, race_id: int) -> None:
    """Raises NotFoundError."""
    store.races.delete(race_id)
