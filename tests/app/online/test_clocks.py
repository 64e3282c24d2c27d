import pytest

from hanpan.app.online.draft import Draft
from hanpan.app.play import clock
from hanpan.app.play.downtime import store_heartbeat, take_over_clock
from hanpan.app.play.move import play_move
from hanpan.chess import Color
from hanpan.store import open_store
from tests.app.games import host, move_at


def timed_game(store, moves_at):
    link = host(store, clock="1+2")[0].hosted.link
    for move, now in moves_at.items():
        move_at(store, link, move, now)
    return store.hosting.load(link)


def test_the_first_move_is_free_and_the_others_cost_their_time():
    with open_store(":memory:") as store:
        saved = timed_game(store, {"e4": 1000, "e5": 1010, "d4": 1013.5}).saved
    assert list(saved.game.clock_times) == [62_000, 52_000, 60_500]
    assert clock.deadline(saved) == 1013.5 + 52


def test_downtime_is_given_back_but_not_the_time_before_it(database_location):
    with open_store(database_location) as store:
        link = timed_game(store, {"e4": 1000}).link
        store.heartbeat.beat(1020)
        for restart in (5000, 9000):
            store_heartbeat(store, restart)
            assert clock.deadline(store.hosting.load(link).saved) == restart + 40


def test_the_wait_for_the_database_is_charged_to_neither_side():
    with open_store(":memory:") as store:
        draft = Draft(timed_game(store, {"e4": 1000}), 1001)
        play_move(draft.saved, "e5", draft.now)
        draft.write(store, 1009)
    assert draft.saved.game.time_left(Color.BLACK) == 61_000
    assert clock.deadline(draft.saved) == 1009 + 62


@pytest.mark.parametrize(
    ("began", "now", "left"),
    [
        (1000, 1020 + 3600, 40),
        (1000, 120, 40),
        (1000, 1021, 40),
        (1000, 1019, 41),
        (120, 120, 60),  # the turn began after the clock was set back
    ],
)
def test_setting_the_system_clock_costs_no_time(began, now, left):
    with open_store(":memory:") as store:
        link = timed_game(store, {"e4": began}).link
        store.heartbeat.beat(1020)
        assert store_heartbeat(store, now, interrupted=True)
        assert clock.deadline(store.hosting.load(link).saved) == now + left


def test_a_clock_that_started_on_an_idle_server_is_left_alone():
    with open_store(":memory:") as store:
        hosted = timed_game(store, {"e4": 1000})
        store_heartbeat(store, 1000.1)
        assert store.hosting.load(hosted.link).saved.revision == hosted.saved.revision


def test_the_console_is_charged_only_for_time_in_which_a_server_was_alive():
    def left_on_resuming(now):
        saved = store.hosting.load(link).saved
        take_over_clock(store, saved, now)
        assert saved.turn_began_at is None
        return clock.time_left(saved, Color.BLACK, now)

    with open_store(":memory:") as store:
        link = timed_game(store, {"e4": 1000}).link
        store.heartbeat.beat(1020)
        assert (left_on_resuming(1021), left_on_resuming(5000)) == (39_000, 40_000)
