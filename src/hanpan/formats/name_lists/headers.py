"""Recognising header rows, by their words or their shape."""

import re

from hanpan.formats.name_lists.cells import Kind, kind_of
from hanpan.formats.name_lists.options import EVERY_CELL, WHOLE_LINE, ListOptions
from hanpan.formats.name_lists.table import HEADER_ROWS, Row, column_index
from hanpan.formats.name_lists.vocabulary import (
    Heading,
    fold,
    heading_of,
    is_name_heading,
    is_role,
    is_title,
)

_ROWS_COMPARED = 8
_MOST_HEADERS = 1_000  # any more are left out as rows that are nobody
_WIDEST_HEADER = 1_000  # cells; a longer row is a line of names


def table_headers(rows: list[Row], options: ListOptions) -> list[int]:
    """The indexes of the rows that head a table of several columns."""
    found: list[int] = []
    for index, row in enumerate(rows):
        if len(found) == _MOST_HEADERS:
            break
        if not 1 < len(row.cells) <= _WIDEST_HEADER:
            continue
        previous = rows[found[-1]] if found else None
        below = rows[index + 1 : index + 1 + _ROWS_COMPARED]
        if _opens_a_block(rows, index):
            may_infer = options.skip is None or row.line <= options.skip
            is_header = (
                _heads_names(row, previous, below, options)
                or _has_known_headings(row, previous, below)
                or (may_infer and _has_words_above_values(row, previous, below))
            )
        else:
            near = index < HEADER_ROWS or (previous and previous.first == row.first)
            is_header = bool(near) and _heads_names(row, previous, below, options)
        if is_header and not (
            found and found[-1] == index - 1 and _continues(rows[index - 1], row)
        ):
            found.append(index)
    return found


def lone_header(rows: list[Row], options: ListOptions) -> int | None:
    """The index of the single cell that heads a list, if there is one."""
    top = [(index, row) for index, row in enumerate(rows[:HEADER_ROWS]) if len(row.cells) == 1]
    for index, row in top:
        if is_name_heading(row.first) or _is_asked_for(row, options):
            return index
    for index, row in top:
        if heading_of(row.first) and len(rows) > index + 1:
            return index
        if not is_title(row.first.strip()):
            break
    return None


def has_name_heading(rows: list[Row], options: ListOptions) -> bool:
    top = rows[: 2 * HEADER_ROWS]
    headers = [top[index] for index in table_headers(top, options)]
    if not headers and (lone := lone_header(top, options)) is not None:
        headers = [top[lone]]
    return any(name_headings(row) or _is_asked_for(row, options) for row in headers)


def name_headings(row: Row) -> dict[int, Heading]:
    """By column, the headings in this row that may have names under them."""
    return {column: one for column, one in _headings(row).items() if one.heads_names}


def columns_headed(row: Row, heading: str) -> list[int]:
    wanted = fold(heading)
    return [column for column, cell in row.cells.items() if fold(cell) == wanted]


def column_number(wanted: str) -> int:
    """The column, from 0, that `2` or `B` stands for; -1 if it is neither."""
    if re.fullmatch(r"\d{1,6}", wanted):
        return int(wanted) - 1
    if re.fullmatch("[A-Za-z]|[A-Z]{2}", wanted):
        return column_index(wanted)
    return -1


def _headings(row: Row) -> dict[int, Heading]:
    return {column: one for column, cell in row.cells.items() if (one := heading_of(cell))}


def _opens_a_block(rows: list[Row], index: int) -> bool:
    """Whether the row is the first, or comes after a blank line or a much narrower row."""
    if index == 0:
        return True
    above, row = rows[index - 1], rows[index]
    return above.line + 1 < row.line or 2 * len(above.cells) <= len(row.cells)


def _is_asked_for(row: Row, options: ListOptions) -> bool:
    """Whether an option names one of the row's cells as a heading."""
    for wanted in filter(None, (options.column, options.weight_column, options.tell_apart)):
        for part in (wanted, re.split("[+,]", wanted)[0].strip()):
            by_position = column_number(part) >= 0 or part.casefold() in (EVERY_CELL, WHOLE_LINE)
            if not by_position and columns_headed(row, part):
                return True
    return False


def _heads_names(row: Row, previous: Row | None, below: list[Row], options: ListOptions) -> bool:
    if _is_asked_for(row, options):
        return True
    headings = _headings(row)
    columns = [column for column, heading in headings.items() if heading.is_unmistakable]
    if not columns:
        return False
    if len(headings) > 1 or (previous and previous.cells == row.cells):
        return True
    # In a summary, `Name, Book club` has another label under it.
    is_label = below and heading_of(below[0].cells.get(columns[0], "")) is Heading.OTHER
    return not is_label and not (previous and name_headings(previous) and _fits(row, previous))


def _has_known_headings(row: Row, previous: Row | None, below: list[Row]) -> bool:
    headings = {
        column: heading
        for column, heading in _headings(row).items()
        if not any(is_role(other.cells.get(column, "")) for other in below)
        or (heading is not Heading.PERSON)
    }
    kinds = {kind_of(cell) for column, cell in row.cells.items() if column not in headings}
    if Kind.ADDRESS in kinds:
        return False
    if previous is None:
        return len(headings) > 1 or bool(headings and below and kinds <= {Kind.TEXT})
    most_are_known = len(headings) > 1 and 2 * len(headings) >= len(row.cells)
    return most_are_known and kinds <= {Kind.TEXT}


def _has_words_above_values(row: Row, previous: Row | None, below: list[Row]) -> bool:
    """A header in an unknown language stands above numbers, dates or addresses."""
    if not below or any(kind_of(cell) is not Kind.TEXT for cell in row.cells.values()):
        return False
    block = [other for offset, other in enumerate(below, 1) if other.line == row.line + offset]
    typed = sum(
        all(kind_of(other.cells.get(column, "")) is not Kind.TEXT for other in block or below)
        for column in row.cells
    )
    return typed > 0 if previous is None else typed > 1 and not _fits(row, previous)


def _fits(row: Row, header: Row) -> bool:
    return max(row.cells) == max(header.cells)


def _continues(header: Row, row: Row) -> bool:
    """Whether the row is a second line of the header, under one that already heads the names."""
    columns = [column for column, one in name_headings(header).items() if one.is_unmistakable]
    return bool(columns) and row.line == header.line + 1 and len(name_headings(row)) < 2
