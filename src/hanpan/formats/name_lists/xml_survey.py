"""Searches of a workbook's XML that refuse an oversized sheet long before a parser would.

They know only how common programs write a sheet, so they may count too little, but never too much.
"""

import re
from collections.abc import Container

from hanpan.formats.name_lists.prescan import Budget
from hanpan.formats.name_lists.table import check_row_count, column_index

_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})\d{1,9}"[^<>]*(?<!/)><(?!/)')
_ROW_NUMBER = re.compile(rb'<c r="[A-Z]{1,3}(\d{1,9})"')
_XLSX_VALUE = re.compile(rb'"s"><v>(\d{1,9})<|<v>[^<\s]|<t>[^<\s]')
_ODS_VALUE = re.compile(rb"<text:p>[^<\s]")
_BLANK_STRING = re.compile(rb"<si><t[^<>]*>\s*(?:</t>)?</si>")
_STRETCH = 1_000_000  # bytes that are searched at a time


def survey_xlsx(sheet: bytes, shared_strings: bytes, budget: Budget) -> None:
    """Raises TooManyCarsError and WorkbookTooLargeError."""
    _check_rows(sheet, _XLSX_VALUE, b"</row>", _blank_strings(shared_strings))
    last_value = max(sheet.rfind(b"</v>"), sheet.rfind(b"</is>"), 0)
    last_cell = _ROW_NUMBER.match(sheet, max(sheet.rfind(b"<c ", 0, last_value), 0))
    if last_cell is None:
        return
    for at in range(0, last_value, _STRETCH):
        columns = set(_FILLED_CELL.findall(sheet, at, at + _STRETCH))
        width = max((column_index(letters.decode()) + 1 for letters in columns), default=0)
        budget.check(cells=int(last_cell[1]) * width)


def survey_ods(content: bytes) -> None:
    """Raises TooManyCarsError."""
    for sheet in content.split(b"</table:table>"):
        _check_rows(sheet, _ODS_VALUE, b"</table:table-row>")


def _check_rows(
    xml: bytes, value: re.Pattern[bytes], row_end: bytes, blank: Container[int] = ()
) -> None:
    """Only rows with a value count: a sheet may be padded with any number of others."""
    rows = at = 0
    while at >= 0 and (found := value.search(xml, at)):
        if found.lastindex and int(found[1]) in blank:
            at = found.end()
        else:
            check_row_count(rows := rows + 1)
            at = xml.find(row_end, found.end())


def _blank_strings(shared_strings: bytes) -> set[int]:
    """By their indexes. Pasting the values of formulas leaves such strings in unused rows."""
    indexes, index, at = set(), 0, 0
    for found in _BLANK_STRING.finditer(shared_strings):
        index += shared_strings.count(b"</si>", at, at := found.start())
        indexes.add(index)
    return indexes
