"""What a pass over a workbook gathers before calamine reads it.

Calamine allocates a sheet's whole rectangle at once, with a copy of the text in each cell, so a
tiny file could take gigabytes: the size is checked first. And it reads `#N/A` or an uncalculated
formula as an empty cell, which would drop a person in silence, and a ticket number `007` as 7.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from hanpan.formats.name_lists.errors import WorkbookTooLargeError
from hanpan.formats.name_lists.table import NoValue

MAX_UNPACKED = 64_000_000  # bytes of XML, and characters in cells
MAX_CELLS = 5_000_000  # empty ones included


class Budget:
    """Counts what a workbook unpacks to, and raises WorkbookTooLargeError past the limits."""

    def __init__(self) -> None:
        self._cells = self._characters = 0

    def spend(self, cells: int = 0, characters: int = 0) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > MAX_CELLS or self._characters > MAX_UNPACKED:
            raise WorkbookTooLargeError(MAX_UNPACKED, MAX_CELLS)


class Extent:
    """The rectangle from A1 that holds a sheet's cells. Its growth is charged to the budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._height = self._width = 0

    def reach(self, height: int, width: int) -> None:
        area = self._height * self._width
        self._height, self._width = max(self._height, height), max(self._width, width)
        self._budget.spend(cells=self._height * self._width - area)


@dataclass
class CellFacts:
    """Facts about cells, by row and then column, both from 0."""

    without_value: dict[int, dict[int, NoValue]] = field(default_factory=lambda: defaultdict(dict))
    digits: dict[int, dict[int, int]] = field(default_factory=lambda: defaultdict(dict))
    """The length of a number format that is all zeros."""
