"""What a pass over a workbook gathers before calamine reads it.

Calamine allocates a sheet's whole rectangle at once, with a copy of the text in each cell, so a
tiny file could take gigabytes: the size is checked first. And it reads `#N/A` or an uncalculated
formula as an empty cell, which would drop a person in silence, and a ticket number `007` as 7.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NoReturn

from hanpan.formats.name_lists.errors import WorkbookTooLargeError
from hanpan.formats.name_lists.table import NoValue

MAX_UNPACKED = 64_000_000  # bytes of XML, and characters in cells
MAX_CELLS = 5_000_000  # empty ones included
# For ods, xls and HTML, which are loaded whole, and where a few bytes can fill many cells.
MAX_DENSE_CELLS = 1_000_000


class Budget:
    """Counts what a workbook unpacks to, and raises WorkbookTooLargeError past the limits."""

    def __init__(self, max_cells: int) -> None:
        self.max_cells = max_cells
        self._cells = self._characters = 0

    def check(self, cells: int = 0, characters: int = 0) -> None:
        """Refuse if there is no room for this much more. Nothing is spent."""
        if self._cells + cells > self.max_cells or self._characters + characters > MAX_UNPACKED:
            self.refuse()

    def spend(self, cells: int = 0, characters: int = 0) -> None:
        self.check(cells, characters)
        self._cells += cells
        self._characters += characters

    def refuse(self) -> NoReturn:
        raise WorkbookTooLargeError(MAX_UNPACKED, self.max_cells)


class Extent:
    """The rectangle from A1 that holds a sheet's cells. Its growth is charged to the budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._height = self._width = 0

    def reach(self, height: int, width: int) -> None:
        if height <= self._height and width <= self._width:
            return
        area = self._height * self._width
        self._height, self._width = max(self._height, height), max(self._width, width)
        self._budget.spend(cells=self._height * self._width - area)


@dataclass
class CellFacts:
    """Facts about cells, by row and then column, both from 0."""

    without_value: dict[int, dict[int, NoValue]] = field(default_factory=lambda: defaultdict(dict))
    digits: dict[int, dict[int, int]] = field(default_factory=lambda: defaultdict(dict))
    """The length of a number format that is all zeros."""
