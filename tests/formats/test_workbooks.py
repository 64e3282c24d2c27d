"""Lists of names in spreadsheets, and the limits on their size."""

import io
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from hanpan.formats.name_lists import table, xml_prescan
from tests.formats.workbooks import NAMES, TABLE, edited, ods, ods_cell, ods_row, workbook

DATA = Path(__file__).parent / "data"


@pytest.mark.parametrize(
    "rows", [TABLE, [["추첨"], [], *TABLE], [NAMES], [[None, n] for n in NAMES]]
)
def test_a_workbook_gives_the_same_names(read, rows):
    assert read(workbook(Empty=[], List=rows)) == NAMES


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("hancom_styles.xlsx", ("포비", "워니", "준")),
        ("strict.xlsx", ("pobi", "woni", "jun")),
        ("escaped_return.xlsx", ("pobi", "woni", "jun")),
        ("table.xls", NAMES),
    ],
)
def test_workbooks_of_other_programs(read, file, names):
    assert read((DATA / file).read_bytes()) == names


def test_a_password_is_named_as_the_cause(refusal):
    assert "password" in refusal((DATA / "password.xlsx").read_bytes())


def test_an_ods_file_gives_the_same_names(read, notes):
    rows = [ods_row("".join(map(ods_cell, row))) for row in TABLE]
    assert read(ods(ods_row("<table:table-cell/>", 2), *rows)) == NAMES
    assert notes[0].endswith("on line 3.")
    assert read(ods(ods_row(ods_cell("007", 'office:value-type="float" office:value="7"')))) == (
        "007",
    )


def test_an_ods_error_or_a_vast_sheet_is_refused(refusal):
    error = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    rows = [ods_row(ods_cell("a")), ods_row(ods_cell("#N/A", error))]
    assert "Line 2: '#N/A' has no value" in refusal(ods(*rows))
    assert "cells" in refusal(ods(ods_row(ods_cell("a") * 6, 1_000_000)))


def test_cells_read_as_they_show(read):
    book = openpyxl.Workbook()
    for value in (1001.0, 7, 1.5, datetime(2024, 3, 1)):
        book.active.append([value])
    book.active["A2"].number_format = "000"
    book.save(stream := io.BytesIO())
    assert read(stream.getvalue(), skip=0) == ("1001", "007", "1.5", "2024-03-01")


def test_the_sheet_must_be_plain_or_chosen(read, refusal, notes):
    assert read(workbook(Cover=[["Our draw"]], List=TABLE)) == NAMES
    assert "'List'" in notes[0]
    two = workbook(A=[["name"], ["x"]], B=TABLE)
    assert "sheets: A, B" in refusal(two)
    assert "no sheet 'C'" in refusal(two, sheet="C")
    assert read(two, sheet="b") == NAMES


def test_a_formula_gives_its_value_or_is_refused(read, refusal):
    book = workbook(List=[["a"], ["=1+1"], ["c"]])
    assert "Line 2: '=1+1' has no value" in refusal(book)
    assert read(edited(book, b"</f><v />", b"</f><v>2</v>")) == ("a", "2", "c")
    assert "'#N/A' has no value" in refusal(workbook(List=[["a"], ["#N/A"]]))


def test_a_sheet_that_understates_its_size_loses_nobody(read):
    assert read(edited(workbook(List=TABLE), b'ref="A1:C4"', b'ref="A1:A1"')) == NAMES


def test_a_workbook_that_unpacks_too_large_is_refused(refusal):
    book = workbook(List=TABLE)
    assert "64 MB" in refusal(edited(book, b"<sheetData>", b"<sheetData>" + b" " * 64_000_000))
    assert "cells" in refusal(edited(book, b'r="C4"', b'r="XFD5000"'))


@pytest.mark.parametrize(
    "xml", [b"<row>" + b"<c/>" * 20_000 + b"</row>", b"<a>" * 20_000], ids=["wide", "deep"]
)
def test_xml_that_would_fill_the_memory_is_refused(read, refusal, xml):
    book, end = workbook(List=TABLE), b"</sheetData>"
    assert "10,000 cells" in refusal(edited(book, end, xml + end), max_cells=10_000)
    in_rows = (b"<row>" + b"<c/>" * 100 + b"</row>") * 200
    assert read(edited(book, end, in_rows + end), max_cells=10_000) == NAMES


@pytest.fixture
def sheets_unparsed(monkeypatch):
    """Five rows are the limit, and to parse a sheet is an error."""
    parse = xml_prescan._parse

    def all_but_rows(xml, names, budget):
        assert not (xml and names & {"row", "table-row"})
        return parse(xml, names, budget)

    monkeypatch.setattr(table, "_MAX_ROWS", 5)
    monkeypatch.setattr(xml_prescan, "_parse", all_but_rows)


@pytest.mark.usefixtures("sheets_unparsed")
def test_an_oversized_sheet_is_refused_before_it_is_parsed(refusal):
    assert "cars" in refusal(workbook(List=[[name] for name in "abcdef"]))
    assert "cars" in refusal(ods(*[ods_row(ods_cell(name)) for name in "abcdef"]))
    assert "cells" in refusal(edited(workbook(List=TABLE), b'r="C4"', b'r="XFD5000"'))


def test_rows_of_styles_or_of_empty_text_are_not_counted(read, monkeypatch):
    monkeypatch.setattr(table, "_MAX_ROWS", 5)
    shared = b"<sst><si><t>x</t></si><si><t/></si><si><t> </t></si></sst>"
    cells = '<c r="A#" t="s"><v>1</v></c><c r="B#" t="s"><v>2</v></c><c r="XFD#" s="0"/>'
    rows = "".join(f'<row r="#">{cells}</row>'.replace("#", str(row)) for row in range(5, 20))
    book = edited(workbook(List=TABLE), b"</sheetData>", f"{rows}</sheetData>".encode(), shared)
    assert read(book, max_cells=10_000) == NAMES


def test_an_ods_cell_counts_as_often_as_it_is_repeated(refusal):
    wide = ods_cell("a", 'office:value-type="string" table:number-columns-repeated="1000"')
    assert "1,000,000 cells" in refusal(ods(ods_row(wide, 1001)))
    assert "cars" in refusal(ods(ods_row(ods_cell("a"), 200_000)))


def test_a_table_inside_an_ods_cell_does_not_hide_the_size_of_the_sheet(refusal):
    inner = "<table:table-cell><table:table/></table:table-cell>"
    assert "damaged" in refusal(ods(ods_row("<table:table-cell/>", 900_000), ods_row(inner)))


def test_text_that_many_cells_share_counts_each_time(refusal):
    shared = b"<sst><si><t>" + b"x" * 10**6 + b"</t></si></sst>"
    rows = b'<row><c t="s"><v>0</v></c></row>' * 65
    book = edited(workbook(List=[["a"]]), b"</sheetData>", rows + b"</sheetData>", shared)
    assert "64 MB" in refusal(book)


def test_xml_entities_are_not_expanded(refusal):
    entities = b'<!DOCTYPE a [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><worksheet '
    assert "damaged" in refusal(edited(workbook(List=TABLE), b"<worksheet ", entities))
