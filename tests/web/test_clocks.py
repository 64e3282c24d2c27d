"""The server keeps the clocks. The arithmetic is tested on times that are given, not waited for."""

import time

from hanpan.chess import Color
from hanpan.store import open_store
from hanpan.store.hosting import Seat
from hanpan.web.models.games import NewGame
from hanpan.web.play import clocks, edits, setup
from hanpan.web.play.draft import Draft
from tests.web.servers import refusal


def timed_game(store, moves_at):
    hosted, _side = setup.new_game(NewGame(mode="local", clock="1+2"), Seat(b"hash"))
    setup.add_game(store, hosted)
    for move, now in moves_at.items():
        draft = Draft(hosted, now)
        edits.play(draft, move)
        draft.write(store)
        hosted = draft.hosted
    return hosted


def test_the_first_move_is_free_and_the_others_cost_their_time():
    with open_store(":memory:") as store:
        saved = timed_game(store, {"e4": 1000, "e5": 1010, "d4": 1013.5}).saved
    assert list(saved.game.clock_times) == [62_000, 52_000, 60_500]
    assert clocks.deadline(saved) == 1013.5 + 52


def test_downtime_is_given_back_but_not_the_time_before_it(database_location):
    with open_store(database_location) as store:
        link = timed_game(store, {"e4": 1000}).link
        store.hosting.pulse(1020)
        for restart in (5000, 9000):
            clocks.give_back_downtime(store, restart)
            assert clocks.deadline(store.hosting.load(link).saved) == restart + 40


def test_the_console_is_not_charged_for_a_server_that_has_gone():
    with open_store(":memory:") as store:
        saved = timed_game(store, {"e4": 1000}).saved
        store.hosting.pulse(time.time() + 60)
        store.hosting.stop_orphaned_clock(saved)
        assert saved.turn_began_at == 1000
        store.hosting.pulse(1020)
        store.hosting.stop_orphaned_clock(saved)
        assert (saved.game.time_left(Color.BLACK, saved.spent_ms), saved.turn_began_at) == (
            40_000,
            None,
        )


def test_no_clock_runs_until_both_are_seated_and_white_has_moved(server):
    white = server.create(clock="5+0")
    assert white.move("e4")["clocks"]["running"] is None
    black = white.friend()
    assert black.state()["clocks"]["running"] == "black"
    stopped = white.act("resign")["clocks"]
    assert stopped["running"] is None and stopped == black.state()["clocks"]


def test_the_flag_falls_by_itself(server):
    white, black = server.friends(clock="0.005+0")
    with white.socket() as socket:
        white.move("e4")
        state = socket.state(lambda state: state["outcome"])
    assert (state["outcome"]["termination"], state["outcome"]["winner"]) == ("timeout", "white")
    assert state["clocks"] == {"control": "0.005+0", "white": 300, "black": 0, "running": None}
    assert refusal(black.try_move("e7e5", 1)) == (409, "game_over")


def test_time_running_out_against_a_bare_king_is_a_draw(server):
    white, _black = server.friends(clock="0.001+0", fen="kq6/8/8/8/8/8/8/7K w - - 0 1")
    with white.socket() as socket:
        white.move("h1g1")
        assert socket.state(lambda state: state["outcome"])["outcome"]["result"] == "1/2-1/2"
