import pytest

from hanpan.app.races import history
from hanpan.app.races.picking import Pick, set_up_race
from hanpan.store import NotFoundError


def test_a_race_is_replayed_by_id_or_link_until_it_is_deleted(store):
    race = set_up_race("pobi,woni,jun", 3, Pick(last=True))
    race_id = history.save_race(store, race, link="abc")
    assert history.replay_race(store, race_id).to_dict() == race.to_dict()
    assert history.replay_linked_race(store, "abc").to_dict() == race.to_dict()
    history.delete_race(store, race_id)
    with pytest.raises(NotFoundError):
        history.replay_linked_race(store, "abc")


def test_the_list_has_the_latest_and_counts_all(store):
    for seed in "abc":
        history.save_race(store, set_up_race("pobi", 1, seed=seed))
    races, total = history.list_races(store, limit=2)
    assert ([race.seed for race in races], total) == (["b", "c"], 3)
