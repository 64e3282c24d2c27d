import pytest

from hanpan.chess import Color, Outcome, Position, Termination
from tests.chess.diagram import board, played, starred, targets

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


@pytest.mark.parametrize(
    ("fen", "counts"),
    [
        (Position.start().fen(), [1, 20, 400, 8902, 197281]),
        (KIWIPETE, [1, 48, 2039, 97862]),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", [1, 14, 191, 2812, 43238, 674624]),
        (
            "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
            [1, 6, 264, 9467, 422333],
        ),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", [1, 44, 1486, 62379]),
    ],
)
def test_perft_matches_the_published_counts(fen, counts):
    position = Position.from_fen(fen)
    assert [position.perft(depth) for depth in range(len(counts))] == counts


def test_a_king_keeps_out_of_attack():
    drawing = """
        K...R...
        ........
        ........
        ...*.*..
        ...*k*..
        ...*.*..
        ........
        ........"""
    assert targets(board(drawing, rules="standard"), "e4") == starred(drawing)


def test_a_pinned_piece_stays_on_its_line():
    drawing = """
        K.......
        ........
        ....R...
        ....*...
        ....r...
        ....*...
        ....k...
        ........"""
    assert targets(board(drawing, rules="standard"), "e4") == starred(drawing) | {"e6"}


def test_castling_moves_the_rook_and_ends_both_rights():
    game = played("O-O O-O-O", fen="r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1")
    assert game.position.fen() == "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"


def test_the_rook_may_pass_an_attacked_square_but_the_king_may_not():
    drawing = """
        .R..KR..
        ........
        ........
        ........
        ........
        ........
        ........
        r...k..r"""
    assert {"c1", "g1"} & targets(board(drawing, rules="standard", castling="KQ"), "e1") == {"c1"}


def test_en_passant_removes_the_pawn_that_passed():
    game = played("e4 a6 e5 d5 exd6")
    assert game.position.piece_at("d5") is None
    assert game.captured() == [("black", 1)]


@pytest.mark.parametrize(
    ("fen", "outcome"),
    [
        ("R5k1/5ppp/8/8/8/8/8/K7 b - - 0 1", Outcome(Termination.CHECKMATE, Color.WHITE)),
        ("R5k1/5ppp/8/8/8/8/8/K7 b - - 150 99", Outcome(Termination.CHECKMATE, Color.WHITE)),
        ("k7/2Q5/8/8/8/8/8/K7 b - - 0 1", Outcome(Termination.STALEMATE)),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1", Outcome(Termination.INSUFFICIENT_MATERIAL)),
        ("k7/8/8/8/8/8/8/KN6 w - - 0 1", Outcome(Termination.INSUFFICIENT_MATERIAL)),
        ("k1b5/8/8/8/8/8/8/KB6 w - - 0 1", Outcome(Termination.INSUFFICIENT_MATERIAL)),
        ("kb6/8/8/8/8/8/8/KB6 w - - 0 1", None),
        ("k7/8/8/8/8/8/8/KNN5 w - - 0 1", None),
        ("k7/8/8/8/8/8/8/KR6 w - - 149 99", None),
        ("k7/8/8/8/8/8/8/KR6 w - - 150 99", Outcome(Termination.SEVENTY_FIVE_MOVES)),
    ],
)
def test_each_ending_has_its_true_reason(fen, outcome):
    assert Position.from_fen(fen).outcome() == outcome
