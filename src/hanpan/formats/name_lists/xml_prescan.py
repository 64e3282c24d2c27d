"""The prescan of an xlsx or ods file, which is XML in a zip archive."""

import re
import zipfile
from collections.abc import Iterator
from functools import cached_property
from xml.etree.ElementTree import Element, XMLPullParser

from hanpan.formats.name_lists.errors import UnreadableWorkbookError
from hanpan.formats.name_lists.prescan import Budget, CellFacts, Extent
from hanpan.formats.name_lists.table import NoValue, column_index

_CELL_REFERENCE = re.compile(r"([A-Za-z]{1,3})(\d+)")
_CHUNK = 16_384  # bytes


class XmlPrescan:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        # zipfile unpacks no more than the declared size, and then fails on the checksum.
        Budget().spend(characters=sum(part.file_size for part in archive.infolist()))
        self._archive, self._budget = archive, Budget()
        self._parts = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        if archive.testzip() is not None:
            raise UnreadableWorkbookError
        # calamine loads every sheet of an ods file as it opens it, and those of xlsx on demand.
        self._ods_sheets = {
            _attribute(table, "name"): self._ods_sheet(table)
            for table in self._elements("content.xml", "table")
        }

    def sheet(self, title: str) -> CellFacts:
        if title in self._ods_sheets:
            return self._ods_sheets[title]
        return self._xlsx_sheet(self._xlsx_sheet_parts[title])

    def _elements(self, part: str, name: str) -> Iterator[Element]:
        """The elements with this local name, each emptied after use; none if the part is absent."""
        if part.lower() not in self._parts:
            return
        xml = self._archive.read(self._parts[part.lower()])
        if b"<!ENTITY" in xml.replace(b"\0", b""):  # entities can expand without bound
            raise UnreadableWorkbookError
        yield from _parse(xml, name)

    def _ods_sheet(self, table: Element) -> CellFacts:
        facts, extent, row = CellFacts(), Extent(self._budget), 0
        for cells in table.iterfind(".//{*}table-row"):
            rows, column = _count(cells, "number-rows-repeated"), 0
            for cell in cells:
                columns = _count(cell, "number-columns-repeated")
                kinds = {value for key, value in cell.items() if key.endswith("}value-type")}
                formula = _attribute(cell, "formula")
                if kinds or formula or len(cell):
                    extent.reach(row + rows, column + columns)
                    self._budget.spend(characters=rows * columns * _ods_length(cell))
                    text = "".join(cell.itertext()).strip()
                    if "error" in kinds or (formula and not kinds and not len(cell)):
                        facts.without_value[row][column] = NoValue(text or formula)
                    elif text.isdecimal() and text.startswith("0"):
                        facts.digits[row][column] = len(text)
                column += columns
            row += rows
        return facts

    def _xlsx_sheet(self, part: str) -> CellFacts:
        facts, extent, row = CellFacts(), Extent(self._budget), -1
        for cells in self._elements(part, "row"):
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
    def _shared_string_lengths(self) -> list[int]:
        strings = self._elements("xl/sharedStrings.xml", "si")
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


def _parse(xml: bytes, name: str) -> Iterator[Element]:
    """Elements in memory count as cells: `<c/>` is 4 bytes, and 80 once it is parsed."""
    parser: XMLPullParser[Element] = XMLPullParser()
    held = 0
    for at in range(0, len(xml) + _CHUNK, _CHUNK):  # the last chunk is empty
        chunk = xml[at : at + _CHUNK]
        held += chunk.count(b"<") - chunk.count(b"</")
        Budget().spend(cells=held)
        if chunk:
            parser.feed(chunk)
        else:
            parser.close()
        for *_event, element in parser.read_events():
            if isinstance(element, Element) and _name(element) == name:
                yield element
                held -= len(list(element.iter())) - 1
                element.clear()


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
