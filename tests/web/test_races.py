"""Races give what the console gives."""

import json

import pytest

from hanpan.race import Race, SeededDice
from tests.support import hanpan
from tests.web.servers import refusal

NAMES = [f"car{number}" for number in range(12)]


def run(server, **race):
    return server.request("POST", "/api/races", {"names": NAMES, "rounds": 3, **race})


def test_the_steps_are_those_of_the_dice_and_the_link_replays_them(server):
    race = run(server, names="pobi, woni,jun,", seed="demo").json()
    assert race["steps"] == ["010", "100", "000"]
    assert (race["winners"], race["sentence"]) == (["pobi", "woni"], "Winners : pobi, woni")
    assert [car["place"] for car in race["cars"]] == [1, 1, 3]
    assert server.call("GET", f"/api/races/{race['id']}") == race
    assert refusal(server.request("GET", "/api/races/1")) == (404, "no_such_race")


def test_a_fresh_seed_replays_in_the_console(server):
    race = run(server, pick=3).json()
    options = ["--rounds", 3, "--pick", 3, "--seed", race["seed"], "--json"]
    console = json.loads(hanpan("race", ",".join(NAMES), *options).out)
    assert (race["winners"], race["picked"]) == (console["winners"], console["picked"])


@pytest.mark.parametrize("seed", ["a", "b", "c", "\0가"])
@pytest.mark.parametrize("wish", [{"pick": 2}, {"pick": 3, "last": True}, {"order": True}])
def test_places_and_extra_rounds_agree_with_the_pick(server, seed, wish):
    race = run(server, seed=seed, **wish).json()
    rules = Race(NAMES, 3, SeededDice(seed), pick=wish.get("pick", 12), last="last" in wish)
    places = {car["name"]: car["place"] for car in race["cars"]}
    assert [places[name] for name in rules.picked] == list(rules.picked_places)
    for extra in race["extra_rounds"]:
        digits = SeededDice(seed)(extra["round"], 12)
        for step, digit in zip(extra["steps"], digits, strict=True):
            assert step in ("-", "1" if digit >= 4 else "0")


@pytest.mark.parametrize(
    "wrong",
    [
        {"names": []},
        {"names": " "},
        {"names": ["a", "a"]},
        {"names": ["a\0"]},
        {"names": ["\ud800"]},
        {"names": "toolong"},
        {"rounds": 0},
        {"rounds": -(10**30)},
        {"rounds": True},
        {"rounds": 1.5},
        {"pick": 13},
        {"pick": 1, "order": True},
        {"seed": "\ud800"},
    ],
)
def test_a_bad_race_is_refused(server, wrong):
    assert run(server, **wrong).status_code == 422


def test_every_bad_name_is_listed_with_its_line(server):
    lines = run(server, names="pobi\ntoolong\npobi").json()["detail"].splitlines()
    assert [line[:7] for line in lines] == ["Line 2:", "Line 3:"]
    assert run(server, names="toolong", max_name=7).status_code == 201


@pytest.mark.parametrize(
    ("cars", "rounds", "status"),
    [(10_000, 10, 201), (10_001, 1, 422), (100, 1000, 201), (1, 1001, 422), (1001, 1000, 422)],
)
def test_the_size_of_a_race(server, cars, rounds, status):
    assert run(server, names=list(map(str, range(cars))), rounds=rounds).status_code == status


@pytest.mark.parametrize("tickets", [10_001, 100_001])
def test_too_many_tickets_are_refused_by_the_limit_of_the_server(server, tickets):
    assert "most 10,000 lanes" in run(server, names="a", tickets=[tickets]).json()["detail"]


@pytest.mark.parametrize("without", [["nobody"] * 1013, ["car0," * 1013]], ids=["list", "text"])
def test_far_too_many_sitting_out_are_refused_by_their_number(server, without):
    assert "than the 12 on the list" in run(server, without=without).json()["detail"]
    assert run(server, without=["car0", "car0"]).status_code == 201


def test_tickets_prizes_and_teams_are_answered_and_replayed(server):
    tickets, prizes = list(range(1, 13)), [{"prize": "Bike"}, {"prize": "Mug", "count": 2}]
    race = run(server, seed="a", tickets=tickets, prizes=prizes).json()
    first, *others = Race(NAMES, 3, SeededDice("a"), tickets=tickets, pick=3).picked
    assert race["prizes"] == [
        {"prize": "Bike", "names": [first]},
        {"prize": "Mug", "names": others},
    ]
    for index, car in enumerate(race["cars"]):
        assert car["position"] == sum(int(steps[index]) for steps in race["steps"])
        assert car["tickets"] == tickets[index]
    teams = run(server, teams=5).json()
    assert list(map(len, teams["teams"])) == [3, 3, 2, 2, 2]
    for answer in (race, teams):
        assert server.call("GET", f"/api/races/{answer['id']}") == answer
