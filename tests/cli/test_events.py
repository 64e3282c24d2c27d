"""Events in the console, from the chances to the saved file."""

import csv
import json

import openpyxl
import pytest

from tests.support import hanpan

NAMES = "=1+1*3,007,cy*5,di"


def race(*flags, status=0):
    return hanpan("race", *flags, "--rounds", 5, "--seed", "x", status=status)


def test_a_raffle(tmp_path):
    raffle = [NAMES, "--weights", "--prize", "Bike", "--prize", "Mug:1"]
    lines = race(*raffle, "--chances", "--without", "di").out.splitlines()
    assert lines[1].split() == ["=1+1", "3", "19/24", "(~79.17%)", "1/3", "(~33.33%)"]
    assert lines[4].split() == ["di", "1", "Sits", "out"]

    bike, mug = json.loads(race(*raffle, "--json").out)["picked"]
    book, table = tmp_path / "result.xlsx", tmp_path / "result.csv"
    replaced = hanpan("race", "--replay", 1, "--absent", bike, "--export", book).out.splitlines()
    rows = list(openpyxl.load_workbook(book).active.iter_rows(min_row=2))
    names = [row[1].value for row in rows]
    assert {row[1].data_type for row in rows} == {"s"}
    assert (names[:2], sorted(names)) == ([bike, mug], ["007", "=1+1", "cy", "di"])
    assert [row[4].value for row in rows[:3]] == ["Absent", "Mug", "Bike"]
    assert replaced[:2] == [f"Bike : {names[2]}", f"Mug : {mug}"]

    hanpan("race", "--replay", 1, "--export", table)
    cells = [row[1] for row in csv.reader(table.read_text("utf-8-sig").splitlines()[1:])]
    assert cells == [name if name.isalpha() else f"'{name}" for name in names]


def test_a_seed_stays_text_in_an_export(tmp_path):
    hanpan("race", "a,b", "--rounds", 1, "--seed", "\x1b[2J", "--export", tmp_path / "result.txt")
    assert (tmp_path / "result.txt").read_text().endswith("Seed : \\x1b[2J\n")


def test_a_group():
    first = json.loads(
        race("a,b,c", "--group", "desk", "--pick", 1, "--without", "c", "--json").out
    )
    (picked,) = first["picked"]
    edited = hanpan("groups", "edit", "desk", "--add", "Jonathan*2", "--remove", "c").out
    assert f"Jonathan*2\nHad a turn : {picked}\n" in edited
    assert (
        len(json.loads(race("--group", "desk", "--last", "--json", "--no-save").out)["cars"]) == 2
    )
    hanpan("groups", "undo", "desk")
    history = [line[18:] for line in hanpan("groups", "show", "desk").out.splitlines()[-4:]]
    assert history == [
        f"Picked: {picked} (absent: c)  [race 1]",
        "Joined: Jonathan",
        "Left: c",
        f"Pick undone: {picked}  [race 1]",
    ]
    hanpan("groups", "delete", "desk")
    assert json.loads(hanpan("groups", "list", "--json").out) == []


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["a,b", "--without", "z"], 2, "'z' is not on the list"),
        (["a,b", "--without", "a,b"], 2, "nobody to race"),
        (["a,b", "--prize", "Mug:3"], 2, "more prizes"),
        (["a,b", "--teams", 3], 2, "number of teams"),
        (["a,b", "--export", "a.pdf"], 2, ".xlsx"),
        (["--group", "nope"], 1, "no group called 'nope'"),
    ],
)
def test_a_refusal_names_its_cause(flags, status, cause):
    done = race(*flags, status=status)
    assert not done.out
    assert cause in done.err
