"""Ending a search: by its limits, from another thread, and by Ctrl-C."""

import _thread
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanpan.chess import Game, Position, TimeControl
from hanpan.engine import Engine, Limits, StopSignal
from hanpan.engine.limits import TimeBudget

START = Position.start()
PATIENCE = 30  # seconds; only a search that does not end takes this long


def test_depth_and_reports():
    depths = []
    Engine(1).analyse(START, Limits(depth=3), on_info=lambda lines: depths.append(lines[0].depth))
    assert depths == [1, 2, 3]


def test_nodes():
    assert 500 <= Engine(1).analyse(START, Limits(nodes=500))[0].nodes < 520


@pytest.mark.parametrize(
    "limits",
    [
        Limits(movetime_ms=20),
        Limits(movetime_ms=-1),
        Limits(nodes=0),
        Limits(depth=0),
        Limits(clock_ms=-500, increment_ms=60_000),
        Limits(clock_ms=300, moves_to_go=0),
        Limits(nodes=10**30, depth=1),
    ],
)
def test_the_smallest_limit_still_gives_a_move(limits):
    assert Engine(1).analyse(START, limits)[0].move in START.legal_moves()


def test_an_only_move_costs_no_time_on_the_clock():
    position = Position.from_fen("7k/7p/8/8/8/8/8/KQ4R1 b - - 0 1").play("h6").play("Qg6")
    assert Engine(1).analyse(position, Limits(clock_ms=10**7))[0].depth == 1


def test_a_stop_that_comes_first_is_not_lost():
    stop = StopSignal()
    stop.stop()
    assert Engine(1).analyse(START, Limits(), stop=stop)[0].depth <= 1


def test_another_thread_can_stop_it_but_not_share_it():
    engine, stop, searching = Engine(1), StopSignal(), threading.Event()
    with ThreadPoolExecutor(1) as thread:
        search = thread.submit(
            engine.analyse, START, Limits(), stop=stop, on_info=lambda _lines: searching.set()
        )
        try:
            assert searching.wait(PATIENCE)
            with pytest.raises(RuntimeError, match="already searching"):
                engine.analyse(START, Limits(depth=1))
        finally:
            stop.stop()
        assert search.result(PATIENCE)[0].move in START.legal_moves()


def test_ctrl_c_interrupts_and_leaves_the_engine_usable():
    engine, timer = Engine(1), threading.Timer(0.2, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        try:
            timer.start()
            engine.analyse(START, Limits(movetime_ms=1000 * PATIENCE))
        finally:
            timer.cancel()
    assert engine.analyse(START, Limits(depth=2))[0].depth == 2


@given(st.integers(-(10**4), 10**8), st.integers(-10, 10**6), st.none() | st.integers(-1, 100))
def test_the_budget_always_leaves_time_on_the_clock(clock, increment, moves):
    budget = TimeBudget.from_limits(
        Limits(clock_ms=clock, increment_ms=increment, moves_to_go=moves)
    )
    assert 0 <= budget.soft <= budget.hard <= 0.8 * max(0, clock) / 1000


def test_a_doubtful_move_gets_more_time():
    budget = TimeBudget(soft=1, hard=5)
    assert not budget.allows_deepening(1, stability=8, share=0.9, drop=0)
    assert budget.allows_deepening(1, stability=0, share=0.4, drop=50)


def test_limits_from_a_game():
    assert Limits.from_clock(Game()) == Limits()
    timed = Game(control=TimeControl(60_000, 2000))
    assert Limits.from_clock(timed, 500) == Limits(clock_ms=59_500, increment_ms=2000)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: Engine(0), ValueError),
        (lambda: Engine(1).analyse([], Limits(depth=1)), TypeError),
        (lambda: Engine(1).analyse(START.fen(), Limits(depth=1)), TypeError),
        (lambda: Engine(1).analyse(Game(), Limits(depth=1)), TypeError),
        (lambda: Engine(1).analyse([None, START], Limits(depth=1)), TypeError),
        (lambda: Engine(1).analyse(START, Limits(depth=1), multipv=0), ValueError),
        (lambda: Engine(1).analyse(START, Limits(depth=1), stop=threading.Event()), TypeError),
    ],
)
def test_wrong_arguments(call, error):
    with pytest.raises(error):
        call()
