"""The rows of a list, whatever kind of file they came from."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from hanpan.race.errors import TooManyCarsError
from hanpan.race.limits import MAX_CARS
from hanpan.race.names import PADDING

HEADER_ROWS = 30  # a header stands within this many rows of the top
_MAX_ROWS = MAX_CARS + 2 * HEADER_ROWS


class Row(NamedTuple):
    line: int
    cells: dict[int, str]  # those that are filled, by column from 0

    def __str__(self) -> str:
        return ", ".join(" ".join(cell.split()) for cell in self.cells.values())

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))


class NoValue(str):
    """A spreadsheet cell that holds an error, or a formula that was never calculated."""


def column_index(letters: str) -> int:
    """The index, from 0, of a spreadsheet column such as `B` or `AA`."""
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def check_row_count(filled: int) -> None:
    if filled > _MAX_ROWS:
        raise TooManyCarsError


def single_column(lines: Iterable[tuple[int, str]]) -> list[Row]:
    filled = (Row(line, {0: cell}) for line, text in lines if (cell := text.strip(PADDING)))
    rows = list(islice(filled, _MAX_ROWS + 1))
    check_row_count(len(rows))
    return rows


def filled_rows(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    rows: list[Row] = []
    for line, cells in lines:
        if len(cells) - cells.count("") > MAX_CARS + 1:  # a trailing comma may leave a space
            raise TooManyCarsError
        if filled := {column: cell for column, cell in enumerate(cells) if cell.strip(PADDING)}:
            rows.append(Row(line, filled))
        check_row_count(len(rows))
    return rows
