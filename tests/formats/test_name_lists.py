"""Lists of names as people really save them."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hanpan.formats.name_lists import ListError
from hanpan.phrases.name_lists import describe_list_error
from tests.formats.workbooks import NAMES, TABLE, workbook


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
