import pytest

from hanpan.race import Race, SeededDice
from hanpan.store import NewerSchemaError, NotFoundError

NAMES = ("pobi", "woni", "jun")


@pytest.mark.parametrize("seed", ["demo", "", "씨앗\0?"])
@pytest.mark.parametrize("options", [{}, {"pick": 2}, {"last": True}])
def test_a_race_runs_again_the_same(store, seed, options):
    race = Race([*NAMES, "a longer name"], 3, SeededDice(seed), max_name=20, **options)
    again = store.races.load(store.races.save(race))
    assert (again.to_dict(), again.last) == (race.to_dict(), race.last)


def test_races_are_listed_with_those_they_chose(store):
    for pick in (None, None, 1):
        store.races.save(Race(NAMES, 3, SeededDice("demo"), pick=pick))
    listed = [(race.id, race.seed, race.cars, race.chosen) for race in store.races.list(limit=2)]
    assert listed == [
        (2, "demo", 3, ("pobi", "woni")),
        (3, "demo", 3, Race(NAMES, 3, SeededDice("demo"), pick=1).picked),
    ]


def test_a_race_can_be_deleted(store):
    race_id = store.races.save(Race(NAMES, 3))
    store.races.delete(race_id)
    assert store.races.count() == 0
    with pytest.raises(NotFoundError):
        store.races.load(race_id)


def test_a_race_with_later_dice_is_not_run_with_these(store):
    race_id = store.races.save(Race(NAMES, 3))
    store._database.run("UPDATE races SET dice_version = 2")
    with pytest.raises(NewerSchemaError):
        store.races.load(race_id)


def test_a_race_without_a_seed_cannot_be_kept(store):
    with pytest.raises(ValueError, match="seeded"):
        store.races.save(Race(NAMES, 3, lambda round, cars: [4] * cars))
