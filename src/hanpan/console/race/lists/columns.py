"""Which columns of a table hold the names."""

from hanpan.console.race.files import FileError
from hanpan.console.race.lists.headers import (
    EVERY_COLUMN,
    column_number,
    columns_headed,
    name_columns,
)
from hanpan.console.race.lists.table import TOP, Row, Tell
from hanpan.locale import _
from hanpan.text.safety import excerpt


def parts_of(wanted: str | None, rows: list[Row]) -> list[str]:
    """The columns that `--column` names: `A+B` is two, unless it is a heading itself."""
    if wanted is None:
        return []
    if any(columns_headed(row, wanted) for row in rows[:TOP]):
        return [wanted]
    return [part.strip() for part in wanted.split("+")]


def choose_columns(wanted: list[str], header: Row | None, body: list[Row], tell: Tell) -> list[int]:
    filled = sorted({column for row in body for column in row.cells})
    if wanted:
        return [column for part in wanted for column in _wanted(part, header, body, filled)]
    named = name_columns(header) if header else []
    if header and len(named) == 1 and not _spills(header, body):
        return named
    if len(filled) == 1 or (len(body) == 1 and not (header and len(header.cells) > 1)):
        return filled
    if len(filled) == 2 and _numbers_the_rows(filled[0], body):
        tell(_("Column {column} only numbers the rows, and is left out.", column=filled[0] + 1))
        return filled[1:]
    raise FileError(
        _("The file has several columns, and it is not clear which holds the names."),
        *_column_help(header, body),
    )


def tiebreaking_column(people: list[Row], columns: list[int]) -> int | None:
    """The column with the fewest values that, joined to the names, makes them all differ."""
    if len(columns) > 1:
        return None

    def tells_apart(other: int) -> bool:
        pairs = {(row.cells[columns[0]].strip(), row.cells.get(other)) for row in people}
        return len(pairs) == len(people)

    others = [other for other in people[0].cells if other != columns[0]][:TOP]
    return min(
        filter(tells_apart, others),
        key=lambda other: len({row.cells.get(other) for row in people}),
        default=None,
    )


def _wanted(wanted: str, header: Row | None, body: list[Row], filled: list[int]) -> list[int]:
    named = columns_headed(header, wanted) if header else []
    if len(named) > 1:
        cause = _("Several columns are headed '{column}'.", column=excerpt(wanted))
        raise FileError(cause, *_column_help(header, body))
    if named:
        return named
    if wanted.casefold() == EVERY_COLUMN:
        return filled
    if (column := column_number(wanted)) in filled:
        return [column]
    cause = _("There is no column '{column}' with anything in it.", column=excerpt(wanted))
    raise FileError(cause, *_column_help(header, body))


def _numbers_the_rows(column: int, body: list[Row]) -> bool:
    cells = (row.cells.get(column, "").strip().rstrip(".").lstrip("0") for row in body)
    return all(cell == str(number) for number, cell in enumerate(cells, 1))


def _spills(header: Row, body: list[Row]) -> bool:
    """Whether a lone heading has several cells under it: more names, or one name cut in two."""
    return len(header.cells) == 1 and any(max(row.cells) > max(header.cells) for row in body)


def _column_help(header: Row | None, body: list[Row]) -> list[str]:
    widest = max([header, *body[:TOP]] if header else body[:TOP], key=lambda row: len(row.cells))
    columns = [f"{column + 1} '{excerpt(cell, 20)}'" for column, cell in widest.cells.items()]
    named = name_columns(widest)
    if len(named) == 2:
        joined = "+".join(str(column + 1) for column in named)
        other_way = _("To join the two into one name, give --column {columns}.", columns=joined)
    else:
        other_way = _("If every cell is a name, give --column all.")
    return [
        _("Choose with --column, by heading or number: {columns}", columns=", ".join(columns[:20])),
        other_way,
    ]
