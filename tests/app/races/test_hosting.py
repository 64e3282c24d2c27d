"""Anyone with the link sees a race or a draw, and only its host changes it."""

import pytest

from hanpan.app.races import history, hosted_draws
from hanpan.app.races.absence import mark_absent_by_link
from hanpan.app.races.picking import Pick, set_up_race
from hanpan.formats.draws import read_beacon, read_ticket
from hanpan.race.errors import NotHostError
from hanpan.store import NotFoundError
from hanpan.store.ownership import CONSOLE
from tests.race.draw.samples import BEACON, TICKET, load

HOST = [CONSOLE]
OTHERS = pytest.mark.parametrize("other", [[], [7]], ids=["no token", "another visitor"])


@OTHERS
def test_only_the_host_replaces_the_winner_of_a_race(store, other):
    race = set_up_race("pobi,woni,jun", 3, Pick(1), seed="demo")
    history.save_race(store, race, link="abc")
    with pytest.raises(NotHostError):
        mark_absent_by_link(store, "abc", other, ["pobi"], [], 1)
    with pytest.raises(NotFoundError):
        mark_absent_by_link(store, "xyz", other, ["pobi"], [], 1)
    assert history.replay_linked_race(store, "abc").picked == ("pobi",)
    assert mark_absent_by_link(store, "abc", HOST, ["pobi"], [], 1).race.picked == ("woni",)


@OTHERS
def test_only_the_host_changes_a_draw(store, other):
    link = hosted_draws.publish_draw(store, read_ticket(load(TICKET)), "", CONSOLE, 1).link
    hosted_draws.record_beacon(store, read_beacon(load(BEACON), 1000), 2)
    before = hosted_draws.find_draw(store, link)
    with pytest.raises(NotHostError):
        hosted_draws.mark_absent(store, link, other, ["pobi"], [])
    with pytest.raises(NotHostError):
        hosted_draws.reveal_slide(store, link, other, 2)
    assert hosted_draws.find_draw(store, link) == before
    hosted_draws.mark_absent(store, link, HOST, ["pobi"], [])
    hosted_draws.reveal_slide(store, link, HOST, 2)
    assert hosted_draws.find_draw(store, link) == before._replace(absent=("pobi",), slide=2)
