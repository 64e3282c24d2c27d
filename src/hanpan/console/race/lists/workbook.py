"""Excel workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from functools import cached_property
from typing import Any

import openpyxl

from hanpan.console.race.files import FileError
from hanpan.console.race.lists.headers import has_header
from hanpan.console.race.lists.table import NoValue, Row, Tell, filled_rows
from hanpan.locale import _
from hanpan.race import RaceError
from hanpan.text.safety import excerpt

LARGEST_UNPACKED = 64_000_000  # bytes
_MOST_CELLS = 5_000_000  # empty ones too: a tiny file can claim a vast sheet
_LAST_ROW = 1_048_576  # as in Excel


def sheet_rows(data: bytes, sheet: str | None, column: str | None, tell: Tell) -> list[Row]:
    """The rows of the sheet that is asked for, or of the only one that can be meant."""
    sheets = _read_sheets(data, sheet)
    if len(sheets) <= 1:
        return next(iter(sheets.values()), [])
    headed = [title for title, rows in sheets.items() if has_header(rows, column)]
    if len(headed) != 1:
        raise FileError(
            _(
                "The workbook has several sheets. Choose one with --sheet: {sheets}",
                sheets=excerpt(", ".join(sheets), 200),
            )
        )
    tell(_("Only the sheet '{sheet}' was read; --sheet chooses another.", sheet=headed[0]))
    return sheets[headed[0]]


def _read_sheets(data: bytes, wanted: str | None) -> dict[str, list[Row]]:
    """The sheets that have anything in them."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            workbook = _Workbook(data)
            sheets = {title: filled_rows(workbook.rows(title)) for title in workbook.titles(wanted)}
    except (FileError, RaceError):
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part happens to raise
        raise FileError(_("The file is damaged, or is not an xlsx workbook.")) from error
    return {title: rows for title, rows in sheets.items() if rows}


class _Workbook:
    def __init__(self, data: bytes) -> None:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:  # it unpacks no more than is declared
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                raise _too_large()
        self._data = data
        self._written = self._load(data_only=False)
        self._cells_left = _MOST_CELLS

    def titles(self, wanted: str | None) -> list[str]:
        sheets = self._written.worksheets
        if wanted is None:
            return [sheet.title for sheet in sheets if sheet.sheet_state == "visible"]
        titles = [sheet.title for sheet in sheets]
        if named := [title for title in titles if title.casefold() == wanted.casefold()]:
            return named
        raise FileError(
            _(
                "There is no sheet '{sheet}'. The sheets are: {sheets}",
                sheet=excerpt(wanted),
                sheets=excerpt(", ".join(titles), 200),
            )
        )

    def rows(self, title: str) -> Iterator[tuple[int, list[str]]]:
        calculated = None  # a second pass over the sheet, begun only if it has a formula
        for line, cells in enumerate(_rows(self._written[title]), 1):
            self._cells_left -= len(cells) + 1
            if self._cells_left < 0 or line > _LAST_ROW:
                raise _too_large()
            results = cells
            if any(cell.data_type == "f" for cell in cells):
                calculated = calculated or enumerate(_rows(self._calculated[title]), 1)
                results = next(row for number, row in calculated if number == line)
            yield line, list(map(_text, cells, results))

    @cached_property
    def _calculated(self) -> Any:
        return self._load(data_only=True)

    def _load(self, data_only: bool) -> Any:
        stream = io.BytesIO(self._data)
        return openpyxl.load_workbook(stream, read_only=True, data_only=data_only, keep_links=False)


def _rows(sheet: Any) -> Any:
    sheet.reset_dimensions()  # some programs declare too small a sheet, which would drop rows
    return sheet.iter_rows()


def _text(written: Any, result: Any) -> str:
    """What a cell shows."""
    value = result.value
    if result.data_type == "e":
        return NoValue(value)
    if value is None:
        never_calculated = written.data_type == "f" and result.data_type == "n"
        return NoValue(written.value) if never_calculated else ""
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if result.data_type == "n" and value == int(value):
        padded = set(result.number_format) == {"0"}  # a ticket number such as 007
        return str(int(value)).zfill(len(result.number_format) if padded else 0)
    return str(value)


def _too_large() -> FileError:
    return FileError(
        _(
            "The workbook unpacks to over {size} MB or {cells:,} cells. Save the names as CSV.",
            size=LARGEST_UNPACKED // 10**6,
            cells=_MOST_CELLS,
        )
    )
