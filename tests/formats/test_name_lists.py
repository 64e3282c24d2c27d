"""Lists of names as people really save them."""

import io
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hanpan.formats.name_lists import ListError, ListOptions, NameListFile, table, xml_prescan
from hanpan.phrases.name_lists import describe_left_out, describe_list_error, describe_note

DATA = Path(__file__).parent / "data"
NAMES = ("pobi", "김철수", "jun")
TABLE = [["번호", "이름", "팀"], [1, "pobi", "a"], [2, "김철수", "b"], [3, "jun", "c"]]


@pytest.fixture
def notes():
    return []


@pytest.fixture
def read(notes):
    def read(content, max_cells=5_000_000, **options):
        data = content.encode() if isinstance(content, str) else content
        found = NameListFile(data, max_cells).read(ListOptions(**options))
        notes.extend(map(describe_note, found.report.notes))
        notes.extend(map(describe_left_out, found.report.left_out))
        notes.extend(map(describe_note, found.report.doubts))
        return found.entrants.names

    return read


@pytest.fixture
def refusal(read, notes):
    def refusal(content, **options):
        with pytest.raises(ListError) as caught:
            read(content, **options)
        notes.extend(map(describe_left_out, caught.value.report.left_out))
        return "\n".join(describe_list_error(caught.value))

    return refusal


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def edited(book, old, new, shared_strings=None):
    """The workbook with a change to the XML of its first sheet."""
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as source, zipfile.ZipFile(stream, "w", 8) as target:
        for name in source.namelist():
            part = source.read(name)
            if name.endswith("sheet1.xml"):
                assert old in part
                part = part.replace(old, new)
            if not (shared_strings and name == "xl/sharedStrings.xml"):
                target.writestr(name, part)
        if shared_strings:
            target.writestr("xl/sharedStrings.xml", shared_strings)
    return stream.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "pobi\n김철수\njun",
        "\r\npobi \r\n\r\n김철수\r\njun\r\n\x1a",
        "pobi\r김철수\rjun\r",
        "pobi,\n김철수,\njun,\n",
        "pobi, 김철수, jun,\n",
        "pobi;김철수;jun",
        "pobi\t김철수\tjun",
        "pobi，김철수, jun",
        '"pobi", "김철수", "jun"',
        "```\npobi\n김철수\njun\n```\n",
        "Name\npobi\n김철수\njun",
        "참가자 명단\n이름\npobi\n김철수\njun",
        "커피 내기\n이름\npobi\n김철수\njun",
        "추첨\n\n성 명\npobi\n김철수\njun",
        "Names:\npobi,김철수,jun",
        "name\npobi\n김철수\nname\njun\nTotal",
        "id;name;score\n1;pobi;1,5\n2;김철수;2,5\n;;\n3;jun;3,5\n",
        "sep=|\nname|x\npobi|1\n김철수|2\njun|3",
        'name,note\npobi,"a, ""b""\nc"\n김철수,\njun,x\n',
        "추첨,,\n,,\n번호,이름,팀\n1,pobi,a\n2,김철수,b\n3,jun,c\n합계,3,\n",
        "nickname\tname\np\tpobi\nk\t김철수\nj\tjun",
        "player,role\npobi,guest\n김철수,member\njun,guest",
        ",pobi\n,김철수\n,jun",
        "1,pobi\n2,김철수\n3,jun",
        "No,Colleague\n1.,pobi\n2.,김철수\n3.,jun",
        "참가자 명단\n번호,당번\n1,pobi\n2,김철수\n3,jun",
        "발표 순서\npobi\n김철수\njun",
        "Team roster\npobi\n김철수\njun",
        "Timestamp,What is your name?\n9:00,pobi\n9:01,김철수\n9:02,jun",
        "타임스탬프,이름을 입력해 주세요.\n9:00,pobi\n9:01,김철수\n9:02,jun",
        "Who is coming on Friday?\n1. pobi\n2) 김철수\n3.jun\n4.",
        "Attendees: pobi, 김철수, jun",
        "pobi / 김철수 / jun",
        "Topic: Lunch\nAttendees: 3\n\npobi\n김철수\njun\n\nPlease reply by Friday.",
        "name,team\npobi,a\n김철수,b\njun,\n\nMade on 3 Dec 2026",
        "1. pobi 2. 김철수 3. jun",
        "1번 pobi, 2번 김철수, 3번 jun",
        "1 pobi\n2 김철수\n3 jun",
        "① pobi\n② 김철수\n③ jun",
        "•\tpobi\n•\t김철수\n•\tjun",
        "# Lunch\n- [x] pobi\n- [ ] 김철수\n* jun",
        "| Name | Team |\n|---|:-:|\n| pobi | a |\n| 김철수 | b |\n| jun | c |",
        "To: pobi <p@example.org>, \"김철수\" <k@example.org>\nCc: 'jun' <j@example.org>;",
        "pobi (p@example.org)\n김철수 - k@example.org\njun j@example.org",
        "pobi,p@example.org\n김철수,k@example.org\njun,j@example.org",
        "2026-12-03 18:00\tpobi\n2026-12-03 18:01\t김철수\n2026-12-03 18:02\tjun",
        "Dec 3, 2026\npobi\n김철수\njun",
        "2026년 12월 3일 (목)\n\nA조:\npobi\n김철수\n\nB조:\njun\n-----\n총 3명",
        "Friday lunch draw\n\npobi\n김철수\njun\nTotal: 3",
        "Wer,Alter\npobi,31\n김철수,42\njun,27",
        'name,joined\n="pobi",="9:00"\n="김철수",="9:01"\n="jun",="9:02"',
        "<html><table><tr><td colspan=3>추첨</td></tr><tr><th>반<th>번호<th>성명"
        "<tr><td rowspan=3>1<td>1<td>pobi<tr><td>2<td><b>김철수</b><tr><td>3<td>jun</table>",
    ],
)
def test_every_layout_gives_the_same_names(read, text):
    assert read(text) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp949"])
def test_every_encoding_gives_the_same_names(read, encoding):
    assert read("이름\t팀\r\npobi\t가\r\n김철수\t나\r\njun\t다\r\n".encode(encoding)) == NAMES


def test_a_guessed_encoding_is_named_and_can_be_overruled(read, notes):
    assert read("José\nZoë".encode("cp1252")) == ("José", "Zoë")
    assert "cp1252" in notes[0]
    assert read("Иван".encode("cp1251"), encoding="cp1251") == ("Иван",)


def test_all_that_is_left_out_is_noted(read, notes):
    assert read("Draw\nid,name\n1,pobi\n2,\n3,jun\n,Total: 2") == ("pobi", "jun")
    assert notes == [
        "The names are from column 2, headed 'name' on line 2.",
        "Left out line 1 (above the list): Draw",
        "Left out line 4 (no name): 2",
        "Left out line 6 (a total): Total: 2",
    ]


def test_a_first_line_unlike_the_rest_races_but_not_in_silence(read, notes):
    assert read("Crew\npobi\njun") == ("Crew", "pobi", "jun")
    assert notes == ["'Crew' was read as a name, but may be a title."]


@pytest.mark.parametrize(
    ("text", "options", "names"),
    [
        ("a,x\nb,y", {"column": "B"}, "x y"),
        ("a,b\nc", {"column": "all"}, "a b c"),
        ("a,x,c\nb,y,d", {"column": "1,3"}, "a b c d"),
        ("a,guest\nb,member", {"column": "1"}, "a b"),
        ("T\nWer,Wo\na,x\nb,y", {"column": "wer"}, "a b"),
        ("T\nWer,Wo\na,x\nb,y", {"column": "Wer", "skip": 1}, "a b"),
        ("T\nWer,Wo\na,x\nb,y", {"column": "1", "skip": 2}, "a b"),
        ("first name,last name\na,B\nb,A", {"column": "A"}, "a b"),
        ("name,name\na,x", {"column": "2"}, "x"),
        ("C++,Go\na,b", {"column": "c++"}, "a"),
        ("jun\nname\npobi", {"skip": 0}, "jun name pobi"),
        ("Draw\nname\npobi", {"skip": 2}, "pobi"),
        ("Draw\na,b", {"skip": 1}, "a b"),
    ],
)
def test_an_option_overrules_what_would_be_inferred(read, text, options, names):
    assert read(text, **options) == tuple(names.split())


def test_columns_can_be_joined(read):
    table = "Team,First name,Last name\nx,Al,Wu\ny,Bo,\n"
    assert read(table, column="2+3") == read(table, column="first name + C") == ("Al Wu", "Bo")


def test_a_header_under_a_title_never_races_in_silence(read, notes):
    assert read("참가자 명단\n번호,당번,조\n1,a,x\n2,b,y", column="2") == ("a", "b")
    assert read("참가자 명단\n당번,구역\na,x\nb,y", column="1") == ("당번", "a", "b")
    assert notes[-1] == "'당번' was read as a name, but may be a title."


@pytest.mark.parametrize(
    "names",
    [
        "Max, Min, May, June, Guest, Nick, Page, Total Recall, 이상, 계은숙, 1001",
        "A. Smith, B. Jones, C. Wu",
        "3 Musketeers, 7 Eleven, 50 Cent",
        "-_-, *star*, R2D2, a*3, **Al**, Re:Zero, Juan de la Cruz Jr.",
    ],
)
def test_unusual_names_are_kept(read, names):
    assert read(names) == read(names.replace(", ", "\n")) == tuple(names.split(", "))


def test_a_row_wider_than_the_header_is_pointed_out(read, notes):
    assert read("name,room\nKim, J,3\nLee,4") == ("Kim", "Lee")
    assert notes[-1].startswith("Line 2 has more cells")


def test_a_header_alone_never_races(refusal, notes):
    assert "no names" in refusal("nr,name,room")
    assert notes == ["Left out line 1 (a header): nr, name, room"]


def test_punctuation_inside_names_is_kept(read):
    assert read('name\n"Kim, J"\n"a ""b"""', max_name=6) == ("Kim, J", 'a "b"')
    assert read("a\n;)\nb\nc|d\nNick") == ("a", ";)", "b", "c|d", "Nick")


def test_every_bad_name_is_listed_with_its_line_in_the_file(refusal):
    lines = refusal('name,note\na,"1\n2"\n\nabcdef,x\na,y\n', max_name=5).splitlines()
    assert [line.partition(":")[0] for line in lines[:2]] == ["Line 5", "Line 6"]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", {}, "no names"),
        ('name,note\na,"x\nb,y\n', {}, "Line 2 opens a quote"),
        ("name,x\na,1", {"column": "who"}, "1 'name', 2 'x'"),
        ('[{"name": "a"}]', {}, "not a text"),
        ("a", {"encoding": "rot13"}, "no such encoding"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), {}, "not a text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", {}, "damaged"),
        (b"PK\x03\x04 cut short", {}, "damaged"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(refusal, content, options, cause):
    assert cause in refusal(content, **options)


@pytest.mark.parametrize("between", ",\n")
def test_a_list_may_have_100000_names_and_no_more(read, refusal, between):
    assert len(read(between.join(map(str, range(100_000))))) == 100_000
    assert "at most 100,000" in refusal(between.join(map(str, range(100_001))), max_name=6)


def test_a_huge_file_is_refused(refusal):
    assert "32 MB" in refusal(b"a" * 32_000_001)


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


def ods(*rows):
    """An OpenDocument sheet that ends, as LibreOffice's do, with a vast run of empty cells."""
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in ("office", "table", "text"))
    rows = [*rows, ods_row('<table:table-cell table:number-columns-repeated="1024"/>', 1_048_000)]
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces} xmlns:calcext="urn:calcext"><office:body>'
            f'<office:spreadsheet><table:table table:name="List">{"".join(rows)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return stream.getvalue()


def ods_row(cells, repeat=1):
    return f'<table:table-row table:number-rows-repeated="{repeat}">{cells}</table:table-row>'


def ods_cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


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


PIECES = [*'ab1가,;\t|"\n\r ', "\n", "name", "guest", "id", "total", "sep=", "\ufeff"]
PIECES += ["1. ", "- ", "<a@b.c>", "*2", "9:00", "last name", "email", "<table><tr><td>"]
BOOK = workbook(List=TABLE)


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
    | st.binary()
    | st.integers(4, len(BOOK)).map(lambda at: BOOK[:at] + b"?" + BOOK[at + 1 :]),
    st.sampled_from([None, "1", "B", "name", "all", "line", "1,2", "2+1", ""]),
    st.sampled_from([None, 0, 1, 2]),
)
def test_any_file_gives_names_or_a_refusal(read, content, column, skip):
    try:
        assert read(content, column=column, skip=skip)
    except ListError as error:
        assert all(describe_list_error(error))
