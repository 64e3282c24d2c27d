"""Public draws announced in the browser. No statement here changes a ticket once it is added."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from hanpan.store.database import Database, Row, marks
from hanpan.store.rows import to_microseconds, to_seconds

_COLUMNS = "link, owner_id, title, announced_at, beacon_round, signature, drawn_at, absent, slide"


class SavedDraw(NamedTuple):
    """All but the ticket, which may be large. Times are in seconds since 1970."""

    link: str
    owner: int
    title: str
    announced_at: float
    beacon_round: int
    signature: str | None = None
    """The beacon's, in hex, once it has arrived and been checked."""
    drawn_at: float | None = None
    absent: tuple[str, ...] = ()
    """The winners whom the host has replaced."""
    slide: int = 0
    """How far the host has revealed the prizes."""


class Draws:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, draw: SavedDraw, ticket: str) -> None:
        """`ticket` is JSON."""
        self._database.run(
            "INSERT INTO draws (link, owner_id, title, announced_at, beacon_round, ticket)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            *(draw.link, draw.owner, draw.title, to_microseconds(draw.announced_at)),
            *(draw.beacon_round, ticket),
        )

    def find(self, link: str) -> SavedDraw | None:
        row = self._database.row(f"SELECT {_COLUMNS} FROM draws WHERE link = ?", link)
        return _saved(row) if row else None

    def ticket(self, link: str) -> str | None:
        ticket: str | None = self._database.value("SELECT ticket FROM draws WHERE link = ?", link)
        return ticket

    def latest(self, owners: Sequence[int], limit: int) -> list[SavedDraw]:
        """Newest first."""
        if not owners:
            return []
        rows = self._database.rows(
            f"SELECT {_COLUMNS} FROM draws WHERE owner_id IN ({marks(len(owners))})"
            " ORDER BY announced_at DESC LIMIT ?",
            *(*owners, limit),
        )
        return [_saved(row) for row in rows]

    def add_signature(self, beacon_round: int, signature: str, now: float) -> None:
        """Give it to every draw that waits for that round."""
        self._database.run(
            "UPDATE draws SET signature = ?, drawn_at = ?"
            " WHERE beacon_round = ? AND signature IS NULL",
            *(signature, to_microseconds(now), beacon_round),
        )

    def set_slide(self, link: str, slide: int) -> None:
        self._database.run("UPDATE draws SET slide = ? WHERE link = ?", slide, link)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """A transaction, for which any other that publishes a draw or changes absences waits."""
        with self._database.transaction():
            self._database.lock("draws")
            yield

    def set_absent(self, link: str, names: Sequence[str]) -> None:
        text = json.dumps(names, ensure_ascii=False)
        self._database.run("UPDATE draws SET absent = ? WHERE link = ?", text, link)


def _saved(row: Row) -> SavedDraw:
    return SavedDraw(
        row["link"],
        row["owner_id"],
        row["title"],
        to_seconds(row["announced_at"]),
        row["beacon_round"],
        row["signature"],
        None if row["drawn_at"] is None else to_seconds(row["drawn_at"]),
        tuple(json.loads(row["absent"])),
        row["slide"],
    )
