"""From the bytes of a file to checked names."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from hanpan.formats.name_lists.delimited import decode, text_rows
from hanpan.formats.name_lists.errors import FileTooLargeError, InvalidNamesError, ListError
from hanpan.formats.name_lists.extraction import Extraction
from hanpan.formats.name_lists.options import ListOptions
from hanpan.formats.name_lists.prescan import MAX_CELLS
from hanpan.formats.name_lists.report import Report
from hanpan.formats.name_lists.table import Row
from hanpan.race.entrants import Entrants
from hanpan.race.errors import RaceError

if TYPE_CHECKING:
    from hanpan.formats.name_lists.workbook import Workbook

MAX_FILE_SIZE = 32_000_000  # bytes

# Zip (xlsx, ods), and Compound File Binary (xls, and xlsx with a password).
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1")


@dataclass(frozen=True)
class NameList:
    entrants: Entrants
    report: Report


class NameListFile:
    """A file or pasted text, which can be read in several ways. A workbook is unpacked once."""

    def __init__(self, data: bytes, max_cells: int = MAX_CELLS) -> None:
        self._data, self._max_cells = data, min(max_cells, MAX_CELLS)
        self._workbook: Workbook | None = None

    def read(self, options: ListOptions) -> NameList:
        """Raises ListError, also where the file is ambiguous and an option must settle it."""
        report = Report()
        try:
            return NameList(self._entrants(options, report), report)
        except ListError as error:
            error.report = report
            raise
        finally:
            report.left_out.sort(key=lambda lines: lines.line)

    def _entrants(self, options: ListOptions, report: Report) -> Entrants:
        try:
            return Extraction(options, report).entrants(self._rows(options, report))
        except RaceError as error:
            raise InvalidNamesError(error) from error

    def _rows(self, options: ListOptions, report: Report) -> list[Row]:
        if len(self._data) > MAX_FILE_SIZE:
            raise FileTooLargeError(MAX_FILE_SIZE)
        if not self._data.startswith(_WORKBOOK_SIGNATURES):
            return text_rows(decode(self._data, options.encoding, report), options)
        from hanpan.formats.name_lists.workbook import Workbook

        self._workbook = self._workbook or Workbook(self._data, self._max_cells)
        return self._workbook.rows(options, report)
