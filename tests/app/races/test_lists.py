"""Where a list is ambiguous, the choices that are offered work."""

import pytest

from hanpan.app.races.lists import ListRefusedError, read_list
from hanpan.formats.name_lists import ListOptions
from hanpan.formats.name_lists.report import MarkedAbsent
from hanpan.phrases.name_lists import describe_list_error
from hanpan.race.entrants import Entrants, Repeats

REJOINED = "Name,Email,Join time,Minutes\nAl,a@x.org,9:00,5\nBo,,9:00,60\nAl,a@x.org,9:10,50"


def read(text, longest_name=None, **options):
    return read_list(text.encode(), ListOptions(**options), longest_name)


def refusal(text, **options):
    with pytest.raises(ListRefusedError) as caught:
        read(text, **options)
    return caught.value


def people(choice):
    names, tickets = choice.entrants
    return "/".join(f"{n}*{t}" if t > 1 else n for n, t in zip(names, tickets, strict=True))


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Wu, Al\nLi, Bo", ["Wu, Al/Li, Bo", "Wu/Al/Li/Bo", "Wu/Li", "Al/Bo", "Wu Al/Li Bo"]),
        ("name,name\na,x\nb,y", ["a/b", "x/y", "a/b/x/y", "a x/b y"]),
        ("jun\nname\npobi", ["pobi", "jun/name/pobi"]),
        ("name,team\na,x\nb,y\n\nname,room,age\nc,z,3", ["a/b", "c", "a/b/c"]),
        (REJOINED, ["Al/Bo", "Al*2/Bo"]),
        (REJOINED + "\nAl,b@x.org,9:20,40", ["Al (a@x.org)/Bo/Al (b@x.org)", "Al/Bo", "Al*3/Bo"]),
        (
            "사번,이름,팀\n7,수아,A\n8,수아,A\n9,준,B",
            ["수아 (7)/수아 (8)/준", "수아/준", "수아*2/준"],
        ),
        ("Wer,Wo,Zeit\na,x,9:00\na,x,9:01\nb,y,9:02", ["a/b", "x/y", "a/b/x/y", "a x/b y"]),
        ("12/03/2026\n12/04/2026", ["12/03/2026/12/04/2026"]),
    ],
)
def test_each_choice_gives_the_people_that_it_shows(text, offered):
    choices = refusal(text).choices
    assert list(map(people, choices)) == offered
    for choice in choices:
        assert read_list(text.encode(), choice.options).entrants == choice.entrants


def test_telling_namesakes_apart_shows_no_other_address_and_gives_nobody_two_chances():
    text = "No,Name,Email\n1,Al,a@x.org\n2,Al,b@x.org\n3,Bo,c@x.org\n4,Cy,d@x.org\n5,Bo,C@x.org"
    assert people(refusal(text).choices[0]) == "Al (a@x.org)/Al (b@x.org)/Bo/Cy"


@pytest.mark.parametrize(
    "text", ["성명,참석 여부\n수아,참석\n준,불참", "Name,Attendance\n수아,Present\n준,Absent"]
)
def test_someone_marked_as_absent_is_a_doubt(text):
    assert read(text).report.doubts == [MarkedAbsent(1, "준")]


def test_a_line_that_lacks_its_bullet_is_offered_back():
    reading = read("Lunch\n- a\n- b\nc")
    assert reading.entrants.names == ("a", "b")
    assert list(map(people, reading.choices)) == ["a/b/c"]


def test_a_long_name_is_allowed_or_else_cut_short():
    text = "name\n" + "Zoë🇰🇷" * 11
    assert [choice.options.max_name for choice in refusal(text).choices] == [44]
    [choice] = refusal(text, longest_name=40).choices
    assert choice.entrants.names == ("Zoë🇰🇷" * 9 + "Zoë…",)
    assert refusal("x" * 1001).choices == []


def test_tickets_come_from_a_star_a_column_or_repeats():
    assert read("a*3, b, a*2", weights=True, repeats=Repeats.TICKETS).entrants.tickets == (5, 1)
    assert read("a*3, b, a*2", weights=True, repeats=Repeats.ONCE).entrants.tickets == (3, 1)
    table = 'name,paid\na,3\nb,0\nc,"1,000"\nd,2.0\nTotal,1005'
    reading = read(table, weight_column="paid")
    assert reading.entrants == Entrants(("a", "c", "d"), (3, 1000, 2))
    assert [lines.text for lines in reading.report.left_out] == ["b, 0", "Total, 1005"]
    blocks = "no,name,n,no,name,n\n1,a,2,2,b,5"
    assert read(blocks, weight_column="3").entrants.tickets == (2, 5)


@pytest.mark.parametrize("text", ["a*3\nb", "name,tickets\na,3\nb,1"])
def test_tickets_that_were_not_asked_for_are_offered(text):
    reading = read(text)
    assert reading.entrants.tickets == (1, 1)
    assert list(map(people, reading.choices)) == ["a*3/b"]


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("a\nb*0", {"weights": True}, "Line 2: The tickets of 'b' must be a whole number"),
        ("a*1.5", {"weights": True}, "not '1.5'"),
        ("a*100000,b", {"weights": True}, "at most 100,000"),
        ("name,n\na,\nb,2", {"weight_column": "n"}, "Line 2: 'a' has no number of tickets."),
        ("name,n\na,many", {"weight_column": "n"}, "not 'many'"),
        ("name,n\na,1", {"weight_column": "z"}, "no column 'z'"),
    ],
)
def test_bad_tickets_are_refused(text, options, cause):
    assert cause in describe_list_error(refusal(text, **options).cause)[0]
