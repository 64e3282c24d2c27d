"""Searches in several threads."""

import threading

import pytest

from hanpan.chess import COMPILED, Position, Rules
from hanpan.engine import Engine, Limits, StopSignal
from hanpan.engine.search.root import Searcher
from hanpan.engine.search.transposition import TranspositionTable

MIDDLEGAME = Position.from_fen(
    "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 8"
)
compiled_only = pytest.mark.skipif(not COMPILED, reason="an interpreted search has one thread")


@pytest.mark.parametrize("threads", [0, 257, 1.5])
def test_a_wrong_number_of_threads_is_refused(threads):
    with pytest.raises(ValueError, match="threads"):
        Engine(threads=threads)


@pytest.mark.parametrize("rules", list(Rules))
def test_threads_find_a_fork(rules):
    position = Position.from_fen("r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - 0 1", rules)
    assert str(Engine(1, threads=3).analyse(position, Limits(depth=5))[0].move) == "d5c7"


@compiled_only
def test_helpers_run_during_a_search_and_end_with_it():
    before, during = threading.active_count(), []

    def count(_lines):
        during.append(threading.active_count())

    Engine(1, threads=3).analyse(MIDDLEGAME, Limits(depth=3), on_info=count)
    assert during == [before + 2] * 3 and threading.active_count() == before


def test_helpers_end_when_a_callback_raises():
    def fail(_lines):
        raise KeyError

    engine, before = Engine(1, threads=3), threading.active_count()
    with pytest.raises(KeyError):
        engine.analyse(MIDDLEGAME, Limits(), on_info=fail)
    assert threading.active_count() == before
    assert engine.analyse(MIDDLEGAME, Limits(depth=1))[0].depth == 1


def test_a_stop_signal_ends_an_unlimited_search():
    stop = StopSignal()
    engine = Engine(1, threads=2)
    lines = engine.analyse(MIDDLEGAME, Limits(), on_info=lambda _lines: stop.stop(), stop=stop)
    assert lines[0].depth == 1


@compiled_only
def test_threads_share_a_node_limit_and_give_legal_lines_from_a_crowded_table():
    lines = Engine(1, threads=4).analyse(MIDDLEGAME, Limits(nodes=400_000), multipv=3)
    assert 100_000 <= lines[0].nodes <= 400_100
    assert len({line.move for line in lines}) == 3
    for line in lines:
        position = MIDDLEGAME
        for move in line.pv:
            assert move in position.legal_moves()
            position = position.play(move)


def test_a_searcher_profits_from_what_another_put_in_their_table():
    table = TranspositionTable(1)

    def nodes_to_depth_four():
        searcher = Searcher(table, MIDDLEGAME.rule_set)
        searcher.set_root([MIDDLEGAME], MIDDLEGAME.legal_moves())
        searcher.set_limits(10**9, float("inf"), StopSignal())
        for depth in range(1, 5):
            searcher.search(0, depth, 0)
        return searcher.nodes

    first, second = nodes_to_depth_four(), nodes_to_depth_four()
    assert second < first


@pytest.mark.parametrize("table", [None, 16])
def test_a_searcher_needs_a_table(table):
    with pytest.raises(TypeError):
        Searcher(table, MIDDLEGAME.rule_set)


def test_a_search_goes_on_when_the_system_allows_no_more_threads(monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert Engine(1, threads=3).analyse(MIDDLEGAME, Limits(depth=1))[0].depth == 1
