"""The prescan of an xlsx or ods file, which is XML in a zip archive."""

import re
import zipfile
from collections.abc import Iterator
from functools import cached_property
from xml.etree.ElementTree import Element, XMLPullParser

from hanpan.formats.name_lists.errors import UnreadableWorkbookError
from hanpan.formats.name_lists.prescan import (
    MAX_DENSE_CELLS,
    MAX_UNPACKED,
    Budget,
    CellFacts,
    Extent,
)
from hanpan.formats.name_lists.table import NoValue, check_row_count, column_index
from hanpan.formats.name_lists.xml_survey import survey_ods, survey_xlsx

_CELL_REFERENCE = re.compile(r"([A-Za-z]{1,3})(\d+)")
_CHUNK = 16_384  # bytes
_ODS_CONTENT, _SHARED_STRINGS = "content.xml", "xl/sharedStrings.xml"
_MOST_ELEMENTS = MAX_UNPACKED // 12  # in one part; those of a real sheet take more bytes each
_ELEMENTS_PER_CELL = 3
_MOST_HELD = 500_000  # elements in memory: `<c/>` is 4 bytes, and 80 once it is parsed


class XmlPrescan:
    def __init__(self, archive: zipfile.ZipFile, max_cells: int) -> None:
        self._archive = archive
        self._parts = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        is_ods = _ODS_CONTENT in self._parts
        self._budget = Budget(min(max_cells, MAX_DENSE_CELLS) if is_ods else max_cells)
        # zipfile unpacks no more than the declared size, and then fails on the checksum.
        self._budget.check(characters=sum(part.file_size for part in archive.infolist()))
        if archive.testzip() is not None:
            raise UnreadableWorkbookError
        # calamine loads every sheet of an ods file as it opens it, and those of xlsx on demand.
        self._ods_sheets = dict(self._scan_ods())

    def sheet(self, title: str) -> CellFacts:
        if title in self._ods_sheets:
            return self._ods_sheets[title]
        return self._xlsx_sheet(self._xlsx_sheet_parts[title])

    def _xml(self, part: str) -> bytes:
        """Empty if the part is absent."""
        if part.lower() not in self._parts:
            return b""
        xml = self._archive.read(self._parts[part.lower()])
        if b"<!ENTITY" in xml.replace(b"\0", b""):  # entities can expand without bound
            raise UnreadableWorkbookError
        if _element_count(xml) > min(_ELEMENTS_PER_CELL * self._budget.max_cells, _MOST_ELEMENTS):
            self._budget.refuse()
        return xml

    def _elements(self, part: str, name: str) -> Iterator[Element]:
        return _parse(self._xml(part), {name}, self._budget)

    def _scan_ods(self) -> Iterator[tuple[str, CellFacts]]:
        xml = self._xml(_ODS_CONTENT)
        survey_ods(xml)
        sheet = _OdsSheet(self._budget)
        for element in _parse(xml, {"table-row", "table"}, self._budget):
            if _name(element) == "table":
                yield _attribute(element, "name"), sheet.facts
                sheet = _OdsSheet(self._budget)
            else:
                sheet.add_row(element)

    def _xlsx_sheet(self, part: str) -> CellFacts:
        xml = self._xml(part)
        survey_xlsx(xml, self._shared_strings, self._budget)
        facts, extent, row = CellFacts(), Extent(self._budget), -1
        for cells in _parse(xml, {"row"}, self._budget):
            row, column = int(cells.get("r", row + 2)) - 1, -1
            for cell in cells:
                column += 1
                if reference := _CELL_REFERENCE.fullmatch(cell.get("r", "")):
                    row, column = int(reference[2]) - 1, column_index(reference[1])
                if len(cell):
                    extent.reach(row + 1, column + 1)
                    self._xlsx_cell(cell, row, column, facts)
        return facts

    def _xlsx_cell(self, cell: Element, row: int, column: int, facts: CellFacts) -> None:
        children = {_name(child): child.text or "" for child in cell}
        kind, value = cell.get("t", "n"), children.get("v")
        if kind == "s" and value:
            self._budget.spend(characters=self._shared_string_lengths[int(value)])
        elif kind == "e" and value:
            facts.without_value[row][column] = NoValue(value)
        elif kind == "n" and not value and "f" in children:
            facts.without_value[row][column] = NoValue(f"={children['f']}")
        elif kind == "n" and (digits := self._digits_by_style.get(cell.get("s", "0"))):
            self._budget.spend(characters=digits)
            facts.digits[row][column] = digits

    @cached_property
    def _xlsx_sheet_parts(self) -> dict[str, str]:
        parts = {}
        for link in self._elements("xl/_rels/workbook.xml.rels", "Relationship"):
            parts[link.get("Id")] = "xl/" + link.get("Target", "").lstrip("/").removeprefix("xl/")
        sheets = self._elements("xl/workbook.xml", "sheet")
        return {sheet.get("name", ""): parts.get(_attribute(sheet, "id"), "") for sheet in sheets}

    @cached_property
    def _shared_strings(self) -> bytes:
        return self._xml(_SHARED_STRINGS)

    @cached_property
    def _shared_string_lengths(self) -> list[int]:
        strings = _parse(self._shared_strings, {"si"}, self._budget)
        return [sum(map(len, string.itertext())) for string in strings]

    @cached_property
    def _digits_by_style(self) -> dict[str, int]:
        formats = self._elements("xl/styles.xml", "numFmt")
        codes = {number.get("numFmtId"): number.get("formatCode", "") for number in formats}
        digits = {}
        for styles in self._elements("xl/styles.xml", "cellXfs"):
            for index, style in enumerate(styles):
                if set(code := codes.get(style.get("numFmtId"), "")) == {"0"}:
                    digits[str(index)] = len(code)
        return digits


class _OdsSheet:
    """Measures a sheet row by row."""

    def __init__(self, budget: Budget) -> None:
        self.facts = CellFacts()
        self._budget, self._extent = budget, Extent(budget)
        self._row = self._filled_rows = 0

    def add_row(self, cells: Element) -> None:
        if self._row == 0 and cells.find(".//{*}table") is not None:
            raise UnreadableWorkbookError  # a table inside a cell was taken for the sheet's end
        rows, column, has_text = _count(cells, "number-rows-repeated"), 0, False
        for cell in cells:
            columns = _count(cell, "number-columns-repeated")
            has_text |= bool(self._add_cell(cell, column, rows, columns))
            column += columns
        self._row += rows
        self._filled_rows += rows * has_text
        check_row_count(self._filled_rows)

    def _add_cell(self, cell: Element, column: int, rows: int, columns: int) -> str:
        """Returns its text."""
        kinds = {value for key, value in cell.items() if key.endswith("}value-type")}
        formula = _attribute(cell, "formula")
        if not (kinds or formula or len(cell)):
            return ""
        self._extent.reach(self._row + rows, column + columns)
        self._budget.spend(characters=rows * columns * _ods_length(cell))
        text = "".join(cell.itertext()).strip()
        if "error" in kinds or (formula and not kinds and not len(cell)):
            self.facts.without_value[self._row][column] = NoValue(text or formula)
        elif text.isdecimal() and text.startswith("0"):
            self.facts.digits[self._row][column] = len(text)
        return text


def _parse(xml: bytes, names: set[str], budget: Budget) -> Iterator[Element]:
    """The elements with these local names, each emptied after use."""
    if not xml:
        return
    parser: XMLPullParser[Element] = XMLPullParser()
    held = 0
    for at in range(0, len(xml) + _CHUNK, _CHUNK):  # the last chunk is empty
        chunk = xml[at : at + _CHUNK]
        held += _element_count(chunk)
        if held > min(budget.max_cells, _MOST_HELD):
            budget.refuse()
        if chunk:
            parser.feed(chunk)
        else:
            parser.close()
        for *_event, element in parser.read_events():
            if isinstance(element, Element) and _name(element) in names:
                yield element
                held = max(held - len(list(element.iter())), 0)
                element.clear()


def _element_count(xml: bytes) -> int:
    return xml.count(b"<") - xml.count(b"</")


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    """An attribute in any namespace: Strict and Transitional xlsx use different ones."""
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _count(element: Element, attribute: str) -> int:
    return max(int(_attribute(element, attribute) or 1), 1)


def _ods_length(cell: Element) -> int:
    spaces = sum(_count(run, "c") for run in cell.iterfind(".//{*}s"))
    return sum(map(len, cell.itertext())) + len(_attribute(cell, "string-value")) + spaces
