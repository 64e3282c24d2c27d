"""Tickets, prizes, teams and replacements, against the published definition."""

import random

import pytest

from hanpan.race import Prize, Race, SeededDice, errors
from hanpan.race.prizes import parse_prize
from tests.race.reference import finishing_order

NAMES = ("ann", "bo", "cy", "di", "ed")


def race(seed="x", **options):
    return Race(NAMES, 3, SeededDice(seed), **options)


@pytest.mark.parametrize("last", [False, True])
def test_a_person_has_the_place_and_position_of_their_best_or_worst_lane(last):
    for seed in map(str, range(60)):
        tickets = random.Random(seed).choices(range(1, 7), k=len(NAMES))
        owners = [name for name, count in zip(NAMES, tickets, strict=True) for _ in range(count)]
        lanes = Race(map(str, range(len(owners))), 3, SeededDice(seed))
        order = [int(lane) for lane in finishing_order(seed, lanes.names, 3)]
        counting = {}
        for lane in reversed(order) if last else order:
            counting.setdefault(owners[lane], lanes.cars[lane].position)
        for pick in (1, 3, 5):
            weighted = race(seed, tickets=tickets, pick=pick, last=last)
            expected = tuple(counting)[:pick]
            assert weighted.picked == (expected[::-1] if last else expected)
        assert dict(weighted.cars) == counting
        assert set(weighted.winners) == {n for n in NAMES if counting[n] == max(counting.values())}


def test_one_ticket_each_is_the_plain_race_with_tickets_in_its_json():
    plain, weighted = race(pick=5).to_dict(), race(pick=5, tickets=[1] * 5).to_dict()
    assert [car.pop("tickets") for car in weighted["cars"]] == [1] * 5
    assert weighted == plain


def test_prizes_go_from_the_front_and_teams_in_turn():
    order = finishing_order("x", NAMES, 3)
    assert race(prizes=[Prize(" Bike "), Prize("Mug", 2)]).to_dict()["prizes"] == [
        {"prize": "Bike", "names": order[:1]},
        {"prize": "Mug", "names": order[1:3]},
    ]
    assert race(teams=2).to_dict()["teams"] == [order[0::2], order[1::2]]


def test_an_absent_winner_gives_way_to_the_next_and_the_others_keep_their_prizes():
    a, b, c, d, e = finishing_order("x", NAMES, 3)
    prizes = [Prize("Bike"), Prize("Mug")]
    assert race(prizes=prizes, absent=[a]).awards == (("Bike", (c,)), ("Mug", (b,)))
    assert race(prizes=prizes, absent=[a, c, b]).picked == (d, e)
    assert race(last=True, absent=[e]).picked == (d,)
    with pytest.raises(errors.NotPickedError):
        race(pick=1, absent=[b]).to_dict()
    with pytest.raises(errors.NoReserveError):
        race(pick=5, absent=[b]).to_dict()


def test_those_who_are_due_are_picked_wherever_they_finish():
    a, _b, c, _d, e = finishing_order("x", NAMES, 3)
    assert race(pick=3, due=[e, c]).picked == (c, e, a)
    assert race(pick=2, last=True, due=[a]).picked == (e, a)


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"tickets": [1, 2]}, errors.TicketListError),
        ({"tickets": [1, 0, 1, 1, 1]}, errors.TicketsError),
        ({"tickets": [10**9] * 5}, errors.TooManyLanesError),
        ({"prizes": [Prize("Mug", 6)]}, errors.PrizesError),
        ({"prizes": [Prize("Mug", 0)]}, errors.PrizeCountError),
        ({"prizes": [Prize("Mug", 9 * 10**4299)] * 2}, errors.PrizeCountError),
        ({"prizes": [Prize(" ")]}, errors.PrizeNameError),
        ({"prizes": [Prize("a\nb")]}, errors.PrizeNameError),
        ({"prizes": [Prize("Mug")] * 101}, errors.TooManyPrizesError),
        ({"prizes": [Prize("Mug")], "last": True}, errors.PrizesWithPickError),
        ({"prizes": [Prize("Mug")], "pick": 2}, errors.PrizesWithPickError),
        ({"teams": 6}, errors.TeamsError),
        ({"teams": 2, "pick": 1}, errors.TeamsWithPickError),
    ],
)
def test_a_bad_event_is_refused(options, error):
    with pytest.raises(error):
        race(**options)


def test_a_typed_prize():
    assert parse_prize("Bike") == ("Bike", 1)
    assert parse_prize("The 10:30 slot:2") == ("The 10:30 slot", 2)
    with pytest.raises(errors.PrizeCountError):
        parse_prize("Mug:three")
