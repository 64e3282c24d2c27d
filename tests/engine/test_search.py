"""What the search finds, under both rule sets. Limits are in nodes or depth, so results repeat."""

import gc
from random import Random

import pytest

from hanpan.chess import COMPILED, Game, Move, Position, Rules, Termination
from hanpan.engine import Engine, Limits, Score
from hanpan.engine.search.root import Searcher

MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 0 8"
both_rules = pytest.mark.parametrize("rules", list(Rules))


def analyse(fen, rules="standard", multipv=1, **limits):
    return Engine(1).analyse(Position.from_fen(fen, rules), Limits(**limits), multipv=multipv)


def best(fen, rules="standard", **limits):
    return analyse(fen, rules, **limits)[0]


def play_out(position, line):
    for move in line.pv:
        position = position.play(move)
    return position


@both_rules
@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("4k3/pp6/8/3q4/8/4N3/PP6/4K3 w - - 0 1", "e3d5"),  # a free queen
        ("r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - 0 1", "d5c7"),  # a fork
        ("8/2q1P1k1/8/8/8/8/PP6/K7 w - - 0 1", "e7e8n"),  # an under-promotion
    ],
)
def test_wins_material(fen, move, rules):
    assert str(best(fen, rules, depth=5).move) == move


def test_sacrifices_the_queen_for_a_smothered_mate():
    fen = "r6k/6pp/7N/8/8/1Q6/6PP/7K w - - 0 1"
    line = best(fen, mate=2)
    assert line.score.mate == 2
    assert [str(move) for move in line.pv] == ["b3g8", "a8g8", "h6f7"]


def test_gives_up_looking_for_a_mate_that_is_not_there():
    line = best("4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1", mate=1)
    assert (line.score.mate, line.depth) == (None, 8)


def test_sees_that_it_is_being_mated():
    assert best("7k/R7/1R6/8/8/8/8/K7 b - - 0 1", depth=4).score.mate == -1


def test_takes_en_passant():
    assert str(best("7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", depth=3).move) == "e5d6"


def test_a_finished_position_has_no_lines():
    assert analyse("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", depth=2) == []


class TestCaptureRules:
    def test_takes_an_offered_king_even_when_its_own_is_attacked(self):
        line = best("4k3/8/8/8/8/8/3q4/3KR3 w - - 0 1", "capture", depth=3)
        assert (str(line.move), line.score.mate) == ("e1e8", 1)

    def test_ranks_every_move_when_the_kings_touch(self):
        position = Position.from_fen("8/8/8/3k4/3K4/8/P7/8 w - - 0 1", "capture")
        lines = Engine(1).analyse(position, Limits(depth=2), multipv=99)
        assert {line.move for line in lines} == set(position.legal_moves())
        assert (lines[0].score.mate, lines[-1].score.mate) == (1, -1)

    def test_stalemate_is_no_refuge(self):
        fen = "k7/P7/2K5/8/8/8/8/8 w - - 0 1"
        assert abs(best(fen, depth=6).score.centipawns) < 30
        line = best(fen, "capture", depth=6)
        assert (str(line.move), line.score.mate) == ("c6b6", 2)

    def test_moves_when_every_move_loses_the_king(self):
        position = Position.from_fen("k7/P7/1K6/8/8/8/8/8 b - - 0 1", "capture")
        (line,) = Engine(1).analyse(position, Limits(depth=3))
        assert line.score.mate == -1
        assert play_out(position, line).outcome().termination is Termination.KING_CAPTURED

    def test_a_double_step_passes_a_pawn_safely(self):
        fen = "7k/8/8/8/1p6/1P6/P7/7K w - - 0 1"
        double_step = [Move.from_uci("a2a4")]
        capture, standard = (
            Engine(1).analyse(
                Position.from_fen(fen, rules), Limits(depth=6), searchmoves=double_step
            )[0]
            for rules in ("capture", "standard")
        )
        assert capture.score > Score(300)
        assert standard.score < Score(0)


class TestDraws:
    def test_a_lost_side_repeats_for_the_third_time(self):
        game = Game(Position.from_fen("1n2k3/8/8/8/8/8/8/QR2K3 w - - 0 1"))
        for move in ["Kf1", "Nc6", "Ke1", "Nb8", "Kf1", "Nc6", "Ke1"]:
            game.play(move)
        (line,) = Engine(1).analyse(game.positions, Limits(depth=3))
        assert (str(line.move), line.score) == ("c6b8", Score(0))

    def test_moves_a_pawn_before_the_fifty_moves_are_up(self):
        assert str(best("7k/8/8/8/8/8/P7/KR6 w - - 99 80", depth=3).move).startswith("a2")

    def test_mate_on_the_last_of_the_fifty_moves_counts(self):
        assert best("7k/8/6K1/8/8/8/8/R7 w - - 99 80", depth=3).score.mate == 1

    def test_plays_on_for_the_win_if_the_draw_was_not_claimed(self):
        assert best("7k/8/5K2/8/8/8/8/R7 w - - 110 80", depth=5).score.mate == 2


@pytest.mark.skipif(not COMPILED, reason="takes minutes when interpreted")
@both_rules
@pytest.mark.parametrize(
    "pieces",
    [
        "8/8/8/3k4/8/8/8/Q3K3",
        "8/8/8/4k3/8/8/8/R3K3",
        "7K/8/8/3k4/8/8/8/7R",
        "8/8/8/4k3/8/8/8/1BB1K3",
    ],
)
def test_beats_a_bare_king(pieces, rules):
    game, engine = Game(Position.from_fen(f"{pieces} w - - 0 1", rules)), Engine(1)
    while not game.outcome and not game.claim_draw():
        game.play(engine.analyse(game.positions, Limits(nodes=10_000))[0].move)
    assert game.outcome.winner == "white"
    assert len(game.moves) < 60


@pytest.mark.skipif(not COMPILED, reason="takes minutes when interpreted")
@pytest.mark.parametrize(
    ("pieces", "rules"),
    [
        ("8/8/8/4k3/8/8/8/1NB1K3", "standard"),
        ("4k3/8/4K3/8/4P3/8/8/8", "standard"),
        ("8/8/8/4k3/8/8/4P3/4K3", "capture"),  # a draw under the standard rules
        ("7k/8/8/7P/8/8/8/4KB2", "capture"),
    ],
)
def test_wins_a_harder_ending(pieces, rules):
    game, engine = Game(Position.from_fen(f"{pieces} w - - 0 1", rules)), Engine(4)
    while not game.outcome and not game.claim_draw():
        game.play(engine.analyse(game.positions, Limits(nodes=40_000))[0].move)
    assert game.outcome.winner == "white"


@both_rules
def test_lines_are_legal_distinct_and_in_order_wherever_the_search_is_cut(rules):
    dice, engine, game = Random(1), Engine(1), Game(Position.start(rules))
    while not game.outcome and len(game.moves) < (300 if COMPILED else 30):
        nodes = dice.randrange(3000 if COMPILED else 300)
        lines = engine.analyse(game.positions, Limits(nodes=nodes), multipv=3)
        moves = game.position.legal_moves()
        assert len({line.move for line in lines}) == min(3, len(moves))
        assert [line.score for line in lines] == sorted(line.score for line in lines)[::-1]
        for line in lines:
            play_out(game.position, line)
        game.play(dice.choice([lines[0].move, dice.choice(moves)]))


@both_rules
@pytest.mark.parametrize(
    "fen",
    [
        "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1",
        "kqqqqqqq/qqqqqqqq/pppppppp/8/8/PPPPPPPP/QQQQQQQQ/QQQQQQQK w - - 0 1",
        "k7/8/8/8/8/8/8/7K w - - 140 9000",
    ],
)
def test_any_material(fen, rules):
    line = best(fen, rules, nodes=50_000 if COMPILED else 300)
    assert line.move in Position.from_fen(fen, rules).legal_moves()


def test_a_reset_engine_repeats_its_search():
    engine, position = Engine(1), Position.from_fen(MIDDLEGAME)
    (first,) = engine.analyse(position, Limits(depth=4))
    (second,) = engine.analyse(position, Limits(depth=4))
    engine.reset()
    (third,) = engine.analyse(position, Limits(depth=4))
    assert second.nodes < first.nodes
    assert third._replace(time_ms=0) == first._replace(time_ms=0)


def test_one_engine_serves_both_rule_sets():
    engine, fen = Engine(1), "k7/P7/2K5/8/8/8/8/8 w - - 0 1"
    mates = [
        engine.analyse(Position.from_fen(fen, rules), Limits(depth=5))[0].score.mate
        for rules in ("standard", "capture", "standard")
    ]
    assert mates == [None, 2, None]


def test_a_searcher_that_was_never_initialised_does_not_crash():
    with pytest.raises((TypeError, AttributeError)):
        Searcher.__new__(Searcher).set_root([Position.start()], [])


def test_a_reset_frees_the_memory_without_a_garbage_collection():
    engine = Engine(1)
    engine.analyse(Position.start(), Limits(depth=1))
    gc.collect()
    engine.reset()
    assert gc.collect() == 0
