import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanpan.race import Race, SeededDice
from hanpan.race.errors import SeedError
from tests.race import reference


@pytest.mark.parametrize("seed", ["demo", "", " 커피 ", "a\n1", "%d{}", "🚗"])
@pytest.mark.parametrize("cars", [1, 7, 5000])
def test_the_dice_follow_their_definition(seed, cars):
    for round in (1, 10, 1_000_001):
        assert list(SeededDice(seed)(round, cars)) == reference.digits(seed, round, cars)


def test_they_do_so_too_when_unusually_many_bytes_are_skipped():
    dice = SeededDice("skips")
    assert all(list(dice(r, 1000)) == reference.digits("skips", r, 1000) for r in range(1, 3000))


def test_a_seed_is_taken_in_nfc():
    assert SeededDice("\u1100\u1161")(1, 50) == SeededDice("가")(1, 50)


def test_a_fresh_seed_is_128_bits_in_hex():
    first, second = SeededDice().seed, SeededDice().seed
    assert re.fullmatch("[0-9a-f]{32}", first)
    assert first != second


@pytest.mark.parametrize("seed", ["\udcff", "x" * 10_001], ids=["undecodable", "long"])
def test_a_seed_that_could_not_be_replayed_is_refused(seed):
    with pytest.raises(SeedError):
        SeededDice(seed)


@given(st.integers(), st.integers(1, 40), st.sampled_from([1, 2, 5, 300]), st.data())
def test_any_pick_is_a_slice_of_the_defined_order(seed, cars, rounds, data):
    names, pick = [f"c{lane}" for lane in range(cars)], data.draw(st.integers(1, cars))
    order, dice = tuple(reference.finishing_order(seed, names, rounds)), SeededDice(str(seed))
    assert Race(names, rounds, dice, pick=pick).picked == order[:pick]
    assert Race(names, rounds, dice, pick=pick, last=True).picked == order[-pick:]
