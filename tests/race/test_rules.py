"""The rules of the race, with dice that the tests throw themselves."""

import pickle

import pytest

from hanpan.race import Car, Race, RaceError, SeededDice, TieBreak, errors
from hanpan.race.rounds import parse_rounds


def throws(*rounds):
    """Dice that show these digits, a string a round."""
    return lambda round, cars: [int(digit) for digit in rounds[round - 1]]


def test_a_car_moves_at_four_and_stays_at_three():
    assert Race(["a", "b"], 1, throws("43")).cars == (Car("a", 1), Car("b", 0))


def test_every_digit_from_four_up_moves_one_step():
    race = Race(list("abcdefghij"), 1, throws("0123456789"))
    assert [car.position for car in race.cars] == [0, 0, 0, 0, 1, 1, 1, 1, 1, 1]


def test_every_round_is_reported_in_the_order_entered():
    race = Race(["b", "a"], 3, throws("43", "44", "34"))
    assert list(race.standings()) == [(1, (1, 0)), (2, (2, 1)), (3, (2, 2))]
    assert list(race.standings(every=2)) == [(2, (2, 1)), (3, (2, 2))]


@pytest.mark.parametrize(
    ("digits", "winners"), [("343", ("b",)), ("434", ("a", "c")), ("333", ("a", "b", "c"))]
)
def test_all_that_got_furthest_win_also_when_that_is_nowhere(digits, winners):
    assert Race(["a", "b", "c"], 1, throws(digits)).winners == winners


def test_one_car_may_race_alone():
    assert Race(["a"], 1, throws("0")).winners == ("a",)


def test_a_long_run_of_steps_never_spills_into_the_next_lane():
    race = Race(["a", "b", "c"], 1000, lambda round, cars: [3, 9, 3])
    assert [car.position for car in race.cars] == [0, 1000, 0]


def test_level_cars_race_on_until_one_moves_alone():
    race = Race(["a", "b", "c"], 1, throws("443", "449", "339", "349"), pick=1)
    assert race.picked == ("b",)
    assert race.winners == ("a", "b")
    assert race.cars == (("a", 1), ("b", 1), ("c", 0))
    assert list(race.tie_breaks()) == [
        TieBreak(2, 1, (("a", 2), ("b", 2))),
        TieBreak(3, 1, (("a", 2), ("b", 2))),
        TieBreak(4, 1, (("a", 2), ("b", 3))),
    ]


def test_a_tie_outside_the_picked_places_is_left_alone():
    race = Race(["a", "b", "c"], 1, throws("343"), pick=1)
    assert (race.picked, list(race.tie_breaks())) == (("b",), [])


def test_racing_on_never_passes_a_car_that_was_ahead():
    race = Race(["a", "b", "c"], 1, throws("433", "044", "044", "034"), pick=3)
    assert race.picked == ("a", "c", "b")


def test_last_picks_from_the_back_and_still_lists_the_best_first():
    dice = throws("433", "034")
    assert Race(["a", "b", "c"], 1, dice, last=True).picked == ("b",)
    race = Race(["a", "b", "c"], 1, dice, pick=2, last=True)
    assert list(zip(race.picked_places, race.picked, strict=True)) == [(2, "c"), (3, "b")]


def test_the_result_as_data():
    assert Race(["pobi", "woni", "jun"], 3, SeededDice("demo")).to_dict() == {
        "seed": "demo",
        "rounds": 3,
        "cars": [
            {"name": "pobi", "position": 1},
            {"name": "woni", "position": 1},
            {"name": "jun", "position": 0},
        ],
        "winners": ["pobi", "woni"],
    }


@pytest.mark.parametrize("digits", [[4], [4, 4, 4], [4, 10], [4, -1], [4, 4]])
def test_dice_that_are_not_dice_are_refused(digits):
    with pytest.raises(errors.DiceError):
        Race(["a", "b"], 1, lambda round, cars: digits, pick=1).to_dict()


@pytest.mark.parametrize(
    ("cars", "rounds", "pick", "error"),
    [
        (0, 1, None, errors.NoNamesError),
        (100_001, 1, None, errors.TooManyCarsError),
        (1, 0, None, errors.RoundsError),
        (1, 1.5, None, errors.RoundsError),
        (1, 1_000_001, None, errors.TooManyRoundsError),
        (1001, 1_000_000, None, errors.TooManyDiceError),
        (2, 1, 0, errors.PickError),
        (2, 1, 3, errors.PickError),
    ],
)
def test_a_race_outside_the_limits_is_refused(cars, rounds, pick, error):
    with pytest.raises(error):
        Race([f"{lane:x}" for lane in range(cars)], rounds, pick=pick)


@pytest.mark.parametrize(("cars", "rounds"), [(100_000, 10_000), (1000, 1_000_000)])
def test_a_race_at_the_limits_is_accepted(cars, rounds):
    assert len(Race(map(str, range(cars)), rounds).names) == cars


@pytest.mark.parametrize(("text", "rounds"), [(" 5 ", 5), ("007", 7), ("１２", 12)])
def test_rounds_are_read_as_typed(text, rounds):
    assert parse_rounds(text) == rounds


@pytest.mark.parametrize("text", ["", "x", "0", "-1", "1.5", "1e3", "1_0", "1 2", "²", "9" * 5000])
def test_rounds_are_a_whole_number_from_one_up(text):
    with pytest.raises(RaceError):
        parse_rounds(text)


def test_an_error_states_its_facts_and_crosses_processes():
    error = pickle.loads(pickle.dumps(errors.PickError(pick=3, cars=2)))
    assert str(error) == "PickError(pick=3, cars=2)"
