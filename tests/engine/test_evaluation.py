from random import Random

import chess
import pytest

from hanpan.chess import Position
from hanpan.engine import Engine, Limits
from hanpan.engine.evaluation.evaluator import static_eval


def random_positions(count):
    dice, position = Random(2), Position.start()
    for _ply in range(count):
        position = position.play(dice.choice(position.legal_moves()))
        if position.outcome():
            position = Position.start()
        yield position


def test_both_colours_are_judged_alike():
    for position in random_positions(600):
        mirrored = Position.from_fen(chess.Board(position.fen()).mirror().fen())
        assert static_eval(mirrored) == static_eval(position), position


def test_sibling_moves_are_judged_as_their_positions_are():
    position = Position.from_fen("r3k2r/pp3ppp/2n5/8/8/5N2/PP3PPP/R3K2R w - - 0 9")
    quiet = [position.parse_move(move) for move in ("Rb1", "Rg1", "Rf1")]
    lines = Engine(1).analyse(position, Limits(depth=1), multipv=3, searchmoves=quiet)
    for line in lines:
        expected = static_eval(position.play(line.move))
        assert -line.score.centipawns == pytest.approx(expected, rel=0.005, abs=1)


@pytest.mark.parametrize("piece", "QRBN")
def test_a_board_full_of_one_side_s_pieces_is_won(piece):
    rank = piece * 8
    fen = f"kr6/pp6/PP6/{rank}/{rank}/{rank}/{rank}/K7 w - - 0 1"
    assert 3000 < static_eval(Position.from_fen(fen, "capture")) <= 20_000


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("4k3/pp6/8/8/8/8/PP4PP/4K2R w K - 0 1", "O-O"),
        ("4k3/p7/8/3pP3/8/8/P7/4K3 w - d6 0 2", "exd6"),
        ("1n6/P6p/7k/8/8/8/7P/4K3 w - - 0 1", "axb8=Q"),
        ("4k3/7p/8/3n4/8/8/P5B1/4K3 w - - 0 1", "Bxd5"),
    ],
)
def test_the_running_sum_follows_every_kind_of_move(fen, move):
    position = Position.from_fen(fen)
    only = [position.parse_move(move)]
    (line,) = Engine(1).analyse(position, Limits(depth=1), searchmoves=only)
    # A ply without a capture or pawn move fades the score by 1/256.
    assert -line.score.centipawns == pytest.approx(
        static_eval(position.play(move)), rel=0.005, abs=1
    )


@pytest.mark.parametrize(
    "pieces",
    [
        "8/8/3k4/8/8/8/8/1N2K1N1",  # two knights
        "7k/8/8/7P/8/8/8/4KB2",  # the wrong bishop
        "8/3r4/3k4/8/8/8/8/R3KB2",
        "8/3b4/3k4/8/8/8/8/R3K3",
    ],
)
def test_drawn_endings_look_drawn(pieces):
    assert abs(static_eval(Position.from_fen(f"{pieces} w - - 0 1"))) < 100


def test_the_wrong_bishop_wins_where_stalemate_does():
    assert static_eval(Position.from_fen("7k/8/8/7P/8/8/8/4KB2 w - - 0 1", "capture")) > 200


@pytest.mark.parametrize("back_rank", ["5KR1", "6KR", "4K1R1", "4KR2", "5K1R"])
def test_the_running_sum_follows_castling_in_chess960(back_rank):
    position = Position.from_fen(f"k7/pp6/8/8/8/8/PP3PPP/{back_rank} w K - 0 1", "chess960")
    (line,) = Engine(1).analyse(position, Limits(depth=1), searchmoves=[position.parse_move("O-O")])
    expected = static_eval(position.play("O-O"))
    assert -line.score.centipawns == pytest.approx(expected, rel=0.005, abs=1)


@pytest.mark.parametrize("square", ["a1", "b1", "c1", "d1", "f1", "g1"])
def test_a_piece_counts_however_far_ahead(square):
    position = Position.from_fen("4k3/ppp2ppp/8/8/8/8/PPPP1PPP/RNBQKBN1 w - - 0 1")
    assert static_eval(position) - static_eval(position.with_piece(square, None)) > 200
