"""Reading a long table in short statements, which hold no lock and little memory."""

from collections.abc import Iterator, Sequence

from hanpan.store.database import Database, Row


def latest_rows(
    database: Database,
    table: str,
    columns: str,
    condition: str = "1 = 1",
    values: Sequence[object] = (),
    *,
    limit: int | None = None,
    skip: int = 0,
    at_a_time: int = 500,
) -> Iterator[Row]:
    """The latest `limit` rows before the latest `skip`, oldest first."""
    nth_latest = f"SELECT id FROM {table} WHERE {condition} ORDER BY id DESC LIMIT 1 OFFSET ?"
    last = database.value(nth_latest, *values, skip) or 0
    after = 0 if limit is None else database.value(nth_latest, *values, skip + limit) or 0
    while found := database.rows(
        f"SELECT {columns} FROM {table}"
        f" WHERE id > ? AND id <= ? AND {condition} ORDER BY id LIMIT {at_a_time}",
        *(after, last, *values),
    ):
        yield from found
        after = found[-1]["id"]
