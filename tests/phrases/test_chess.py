import pytest

from hanpan.chess import ChessError, Color, Outcome, Position, Termination
from hanpan.chess.errors import FenFault, Reason
from hanpan.locale import speaking
from hanpan.phrases.chess import describe_error, describe_move, describe_outcome
from hanpan.phrases.chess_faults import FEN_FAULTS, REFUSALS
from tests.chess.diagram import played, refusal

OPENING = played("e4 e5 a3 a6", "capture").position
CASTLING = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"


def standard(fen):
    return Position.from_fen(fen)


def shuffled(back_rank):
    return Position.from_fen(f"4k3/8/8/8/8/8/8/{back_rank} w Q - 0 1", "chess960")


CASES = [
    (shuffled("RK6"), "O-O", Reason.CASTLING_NO_ROOK, "a rook there must both never have moved"),
    (shuffled("RK1N4"), "b1a1", Reason.CASTLING_PATH_BLOCKED, "d1, where the knight stands"),
    (shuffled("R3K3"), "e1c1", Reason.CASTLING_NEEDS_ROOK_TARGET, "onto its rook: from e1 to a1"),
    (OPENING, "d4d5", Reason.EMPTY_ORIGIN, "no piece on d4"),
    (OPENING, "b7b6", Reason.OPPONENTS_PIECE, "pawn on b7 is Black's, and it is White's turn"),
    (OPENING, "b2b2", Reason.SAME_SQUARE, "already on b2"),
    (OPENING, "a1b1", Reason.OWN_PIECE_ON_TARGET, "own knight is on b1"),
    (OPENING, "e1g1", Reason.OWN_PIECE_ON_TARGET, "own knight is on g1"),
    (OPENING, "g1g3", Reason.WRONG_PATTERN, "a knight moves in an L"),
    (OPENING, "e4e3", Reason.WRONG_PATTERN, "a pawn moves one square forward"),
    (OPENING, "c1e3", Reason.BLOCKED, "The bishop on c1 is blocked by the pawn on d2"),
    (OPENING, "Be3", Reason.BLOCKED, "The bishop on c1 is blocked by the pawn on d2"),
    (played("Nc3 a6").position, "c2c4", Reason.BLOCKED, "blocked by the knight on c3"),
    (OPENING, "a3a5", Reason.LATE_DOUBLE_STEP, "only on its first move"),
    (OPENING, "b2c3", Reason.PAWN_HAS_NOTHING_TO_TAKE, "nothing to take on c3"),
    (OPENING, "e4e5", Reason.PAWN_TAKES_STRAIGHT, "never straight ahead"),
    (OPENING, "b2b3q", Reason.PROMOTION_MISPLACED, "can't be promoted"),
    (OPENING, "Nd5", Reason.NO_PIECE_REACHES, "No knight of White's can go to d5"),
    (standard(CASTLING), "Qd4", Reason.NO_SUCH_PIECE, "White has no queen"),
    (standard("k7/4P3/8/8/8/8/8/K7 w - -"), "e8", Reason.PROMOTION_MISSING, "must become"),
    (
        Position.from_fen(CASTLING, "capture"),
        "e1g1",
        Reason.CASTLING_NOT_IN_RULES,
        "standard rules",
    ),
    (OPENING, "O-O", Reason.CASTLING_NOT_IN_RULES, "standard rules"),
    (
        played("e4 a6 e5 d5", "capture").position,
        "e5d6",
        Reason.EN_PASSANT_NOT_IN_RULES,
        "standard rules",
    ),
    (
        played("e4 d5 e5 a6").position,
        "exd6",
        Reason.EN_PASSANT_EXPIRED,
        "right after a double step",
    ),
    (played("e4 f6 Qh5").position, "a6", Reason.STILL_IN_CHECK, "check from the queen on h5"),
    (
        played("d4 e6 Nc3 Bb4").position,
        "Ne4",
        Reason.PINNED,
        "c3 is pinned to your king by the bishop on b4",
    ),
    (standard("4k3/8/8/K2pP2r/8/8/8/8 w - d6"), "exd6", Reason.EXPOSES_KING, "rook on h5"),
    (standard("k3r3/8/8/8/8/8/4K3/8 w - -"), "Ke1", Reason.KING_INTO_CHECK, "rook on e8"),
    (standard(CASTLING.replace("KQ", "Q")), "O-O", Reason.CASTLING_RIGHT_LOST, "rook on h1"),
    (Position.start(), "O-O-O", Reason.CASTLING_BLOCKED, "queen on d1"),
    (standard("k3r3/8/8/8/8/8/8/4K2R w K -"), "e1g1", Reason.CASTLING_IN_CHECK, "rook on e8"),
    (
        standard("k4r2/8/8/8/8/8/8/4K2R w K -"),
        "O-O",
        Reason.CASTLING_THROUGH_CHECK,
        "f1, which the rook on f8",
    ),
    (played("e4 f6 Qh5 a6 Qxe8", "capture").position, "a5", Reason.GAME_OVER, "is over"),
]


def sentence(mistake):
    with pytest.raises(ChessError) as caught:
        mistake()
    return describe_error(caught.value)


@pytest.mark.parametrize(("position", "move", "reason", "words"), CASES)
def test_a_refusal_teaches_its_rule(position, move, reason, words):
    assert refusal(position, move).reason is reason
    assert words in sentence(lambda: position.play(move))
    for language in ("en", "ko"):
        with speaking(language):
            assert "None" not in sentence(lambda: position.play(move))


def test_every_fault_has_a_sentence_and_every_reason_a_case():
    assert {*REFUSALS, Reason.WRONG_PATTERN} == {case[2] for case in CASES} == set(Reason)
    assert set(FEN_FAULTS) == set(FenFault)


def test_korean_particles_follow_pieces_and_squares():
    with speaking("ko"):
        assert sentence(lambda: OPENING.play("g1g3")).startswith("g1의 나이트는 g3으로 갈 수")
        assert sentence(lambda: OPENING.play("c1c4")).startswith("c1의 비숍은 c4로 갈 수")


def test_what_was_typed_stays_text():
    assert "\\x1b[2J" in sentence(lambda: OPENING.play("\x1b[2J"))
    assert len(sentence(lambda: Position.from_fen("8" * 10_000))) < 300


def test_endings():
    assert (
        describe_outcome(Outcome(Termination.KING_CAPTURED, Color.WHITE))
        == "Winner: White (king captured)"
    )
    assert describe_outcome(Outcome(Termination.STALEMATE)) == "Draw (stalemate)"
    with speaking("ko"):
        lines = {describe_outcome(Outcome(termination)) for termination in Termination}
    assert len(lines) == len(Termination)
    assert all(line.startswith("무승부 (") for line in lines)


@pytest.mark.parametrize(
    ("fen", "move", "words"),
    [
        (CASTLING, "O-O-O", "White castles queenside."),
        (CASTLING, "Ra8", "White's rook goes from a1 to a8. Check."),
        (
            "k7/8/8/3pP3/8/8/8/K7 w - d6",
            "exd6",
            "White's pawn on e5 takes the pawn en passant, landing on d6.",
        ),
        (
            "3r4/4P2k/8/8/8/8/8/K7 w - -",
            "exd8=R",
            "White's pawn on e7 takes the rook on d8. It becomes a rook.",
        ),
    ],
)
def test_moves_in_words(fen, move, words):
    position = standard(fen)
    assert describe_move(position, position.parse_move(move)) == words
