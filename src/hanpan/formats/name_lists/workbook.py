"""Spreadsheets: xlsx, xls and ods, read by calamine."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from hanpan.formats.name_lists import errors
from hanpan.formats.name_lists.headers import has_name_heading
from hanpan.formats.name_lists.options import ListOptions, Purpose, Suggestion
from hanpan.formats.name_lists.prescan import Budget, CellFacts
from hanpan.formats.name_lists.report import Report, SheetChosen
from hanpan.formats.name_lists.table import Row, filled_rows
from hanpan.formats.name_lists.xls_prescan import scan_xls
from hanpan.formats.name_lists.xml_prescan import XmlPrescan
from hanpan.race import RaceError


class Workbook:
    """Reads each sheet when it is first asked for. Raises ListError."""

    def __init__(self, data: bytes, max_cells: int) -> None:
        with _as_unreadable():
            self._book, self._facts_of = _open(data, max_cells)
        sheets = [one for one in self._book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet]
        self._titles = tuple(sheet.name for sheet in sheets)
        self._visible = tuple(one.name for one in sheets if one.visible == SheetVisibleEnum.Visible)
        self._budget = Budget(max_cells)
        self._rows: dict[str, list[Row]] = {}

    def rows(self, options: ListOptions, report: Report) -> list[Row]:
        """The rows of the sheet that is asked for, or of the only one that can be meant."""
        report.sheets = self._visible
        if options.sheet is None:
            report.sheet = self._only_sheet(options, report)
        else:
            report.sheet = self._sheet_called(options.sheet, report)
        return [] if report.sheet is None else self._read(report.sheet)

    def _only_sheet(self, options: ListOptions, report: Report) -> str | None:
        filled = [title for title in self._visible if self._read(title)]
        if len(filled) <= 1:
            return next(iter(filled), None)
        headed = [title for title in filled if has_name_heading(self._read(title), options)]
        if len(headed) != 1:
            _suggest_sheets(dict.fromkeys(headed + filled), report)
            raise errors.AmbiguousSheetError(tuple(filled))
        report.notes.append(SheetChosen(headed[0]))
        return headed[0]

    def _sheet_called(self, wanted: str, report: Report) -> str:
        for title in self._titles:
            if title.casefold() == wanted.casefold():
                return title
        _suggest_sheets(self._visible, report)
        raise errors.NoSuchSheetError(wanted, self._titles)

    def _read(self, title: str) -> list[Row]:
        if title not in self._rows:
            with _as_unreadable():
                facts = self._facts_of(title)
                sheet = self._book.get_sheet_by_name(title)
                self._rows[title] = filled_rows(_lines(sheet, facts, self._budget))
        return self._rows[title]


def _open(data: bytes, max_cells: int) -> tuple[CalamineWorkbook, Callable[[str], CellFacts]]:
    """The workbook, once its size has been checked, and the facts of a sheet by its title."""
    if data.startswith(b"PK"):
        prescan = XmlPrescan(zipfile.ZipFile(io.BytesIO(data)), max_cells)
        return CalamineWorkbook.from_filelike(io.BytesIO(data)), prescan.sheet
    facts = scan_xls(data, max_cells)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return book, dict(zip(book.sheet_names, facts, strict=True)).__getitem__


def _suggest_sheets(titles: Iterable[str], report: Report) -> None:
    report.suggestions += [Suggestion(Purpose.SHEET, title, sheet=title) for title in titles]


@contextmanager
def _as_unreadable() -> Iterator[None]:
    try:
        yield
    except (errors.ListError, RaceError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # damage can raise anything, and a Rust panic is no Exception
        raise errors.UnreadableWorkbookError from error


def _lines(
    sheet: CalamineSheet, facts: CellFacts, budget: Budget
) -> Iterator[tuple[int, list[str]]]:
    last_row, last_column = sheet.end or (-1, -1)
    height = max(last_row, *facts.without_value, -1) + 1
    budget.spend(cells=height * (last_column + 1))
    rows = sheet.to_python(skip_empty_area=False)
    for index in range(height):
        values = rows[index] if index < len(rows) else []
        digits = facts.digits.get(index, {})
        cells = [_text(value, digits.get(column, 0)) for column, value in enumerate(values)]
        for column, cell in facts.without_value.get(index, {}).items():
            cells += [""] * (column + 1 - len(cells))
            cells[column] = cell
        yield index + 1, cells


def _text(value: object, digits: int) -> str:
    """What a cell shows. A whole number is padded with zeros to `digits`."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value)).zfill(digits)
    return str(value)
