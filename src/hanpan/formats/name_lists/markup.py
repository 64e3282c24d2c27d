"""Tables in HTML or SpreadsheetML, which many school and office systems save as `.xls`."""

from html.parser import HTMLParser

from hanpan.formats.name_lists.errors import UnsupportedFileError
from hanpan.formats.name_lists.prescan import MAX_DENSE_CELLS, Budget
from hanpan.formats.name_lists.table import Row, check_row_count, filled_rows

_ROWS = ("tr", "row")
_CELLS = ("td", "th", "cell")
_WIDEST_SPAN = 1_000


def markup_rows(text: str) -> list[Row]:
    """Each row of a table counts as a line."""
    _check_size(text.lower())
    parser = _TableParser()
    try:
        parser.feed(text)
    except AssertionError:  # how html.parser refuses a malformed declaration
        raise UnsupportedFileError from None
    if not parser.rows:
        raise UnsupportedFileError
    return filled_rows(enumerate((list(map("".join, row)) for row in parser.rows), 1))


def _check_size(text: str) -> None:
    """Counting tags is far quicker than parsing them."""
    check_row_count(sum(text.count(f"</{tag}>") for tag in _ROWS))
    Budget(MAX_DENSE_CELLS).check(cells=sum(text.count(f"</{tag}>") for tag in _CELLS))


class _TableParser(HTMLParser):
    """A merged cell's text stands in its first place, and its other places are empty."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = []
        self._cell: list[str] = []
        self._merged_until: dict[int, int] = {}  # by column, the last row that is covered
        self._budget = Budget(MAX_DENSE_CELLS)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _ROWS:
            self.rows.append([])
        elif tag in _CELLS and self.rows:
            numbers = {name: _number(value or "") for name, value in attrs}
            width = numbers.get("colspan") or numbers.get("ss:mergeacross", 0) + 1
            self._open_cell(numbers.get("ss:index", 1) - 1, width, numbers.get("rowspan") or 1)
        elif tag in ("br", "p"):
            self._cell.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in (*_CELLS, *_ROWS, "table"):
            self._cell = []

    def handle_data(self, data: str) -> None:
        self._cell.append(data)

    def _open_cell(self, column: int, width: int, height: int) -> None:
        row, line = self.rows[-1], len(self.rows)
        column = max(column, len(row))
        while self._merged_until.get(column, 0) >= line:
            column += 1
        self._budget.spend(cells=column + width - len(row))
        row += [[] for _place in range(len(row), column + width)]
        self._merged_until |= dict.fromkeys(range(column, column + width), line + height - 1)
        self._cell = row[column]


def _number(value: str) -> int:
    return min(int(value[:9]), _WIDEST_SPAN) if value.isdecimal() else 0
