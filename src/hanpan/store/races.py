"""Finished races, stored as the names, options and seed that replay them."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from hanpan.race import Prize, Race, SeededDice
from hanpan.race.dice import DICE_VERSION
from hanpan.race.limits import MAX_NAME_CODE_POINTS
from hanpan.store.database import Database, Row
from hanpan.store.errors import NewerSchemaError, RaceNotFoundError
from hanpan.store.ownership import CONSOLE
from hanpan.store.paging import latest_ids, rows_with_ids
from hanpan.store.rows import now, to_seconds

_PAGE_SIZE = 20  # a race may have picked 100,000 names


class RaceSummary(NamedTuple):
    """A line in a list of races."""

    id: int
    run_at: float
    seed: str
    cars: int
    rounds: int
    pick: int | None
    last: bool
    chosen: tuple[str, ...]
    """Those picked, or the winners if nothing was picked."""


class Races:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, race: Race, owner: int = CONSOLE) -> int:
        """Save a race, and return its ID. Races are numbered apart from games."""
        if race.seed is None:
            raise ValueError("only a race with seeded dice can be run again")
        return self._database.insert(
            "races",
            {
                "owner_id": owner,
                "run_at": now(),
                "dice_version": DICE_VERSION,
                "seed": race.seed.encode(),
                "rounds": race.rounds,
                "cars": len(race.names),
                "pick": race.pick,
                "from_back": int(race.last),
                "chosen": _chosen(race),
                "names": json.dumps(race.names, ensure_ascii=False),
                "event": _event_of(race),
            },
        )

    def load(self, race_id: int) -> Race:
        """Raises NotFoundError."""
        row = self._database.row("SELECT * FROM races WHERE id = ?", race_id)
        if row is None:
            raise RaceNotFoundError(race_id)
        if row["dice_version"] != DICE_VERSION:
            raise NewerSchemaError(self._database.place, f"dice version {row['dice_version']}")
        with self._database.decoding(f"race {race_id}"):
            return Race(
                json.loads(row["names"]),
                row["rounds"],
                SeededDice(row["seed"].decode()),
                pick=row["pick"],
                last=bool(row["from_back"]),
                max_name=MAX_NAME_CODE_POINTS,
                **_event_arguments(row["event"]),
            )

    def update(self, race_id: int, race: Race) -> None:
        """Keep a change in who is absent."""
        sql = "UPDATE races SET chosen = ?, event = ? WHERE id = ?"
        self._database.run(sql, _chosen(race), _event_of(race), race_id)

    def owner_of(self, race_id: int) -> int | None:
        owner: int | None = self._database.value("SELECT owner_id FROM races WHERE id = ?", race_id)
        return owner

    def link(self, race_id: int, link: str) -> None:
        self._database.run("INSERT INTO race_links (race_id, link) VALUES (?, ?)", race_id, link)

    def linked_id(self, link: str) -> int | None:
        sql = "SELECT race_id FROM race_links WHERE link = ?"
        found: int | None = self._database.value(sql, link)
        return found

    def count(self) -> int:
        return int(self._database.value("SELECT count(*) FROM races"))

    def list(self, *, limit: int | None = None, skip: int = 0) -> Iterator[RaceSummary]:
        """The latest `limit` races before the latest `skip`, oldest first."""
        columns = "id, run_at, seed, cars, rounds, pick, from_back, chosen"
        ids = latest_ids(self._database, "races", limit=limit, skip=skip)
        found = rows_with_ids(self._database, "races", columns, ids, _PAGE_SIZE)
        return map(self._summary, found)

    def delete(self, race_id: int) -> None:
        """Raises NotFoundError."""
        if not self._database.run("DELETE FROM races WHERE id = ?", race_id):
            raise RaceNotFoundError(race_id)

    def _summary(self, row: Row) -> RaceSummary:
        with self._database.decoding(f"race {row['id']}"):
            return RaceSummary(
                row["id"],
                to_seconds(row["run_at"]),
                row["seed"].decode(),
                row["cars"],
                row["rounds"],
                row["pick"],
                bool(row["from_back"]),
                tuple(json.loads(row["chosen"])),
            )


def _chosen(race: Race) -> str:
    return json.dumps(race.picked or race.winners, ensure_ascii=False)


def _event_of(race: Race) -> str | None:
    """The arguments of `Race` that a plain race leaves out, as JSON."""
    arguments = {
        "tickets": race.tickets,
        "prizes": race.prizes,
        "teams": race.team_count,
        "due": race.due,
        "absent": race.absent,
    }
    given = {name: value for name, value in arguments.items() if value}
    return json.dumps(given, ensure_ascii=False) if given else None


def _event_arguments(event: str | None) -> dict[str, Any]:
    arguments = json.loads(event or "{}")
    return {**arguments, "prizes": [Prize(*prize) for prize in arguments.get("prizes", ())]}
