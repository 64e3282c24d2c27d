"""Each explanation, where it must appear and where it must not."""

import random
import re

import pytest

from hanpan.chess import Color, Game, IllegalMoveError, Position, Theme, parse_pgn
from hanpan.engine import StopSignal
from hanpan.engine.review import (
    Analyst,
    CauseKind,
    Evaluation,
    Review,
    ReviewCancelledError,
    load_review,
    review_move,
)
from hanpan.engine.review.finding import Finding
from hanpan.engine.review.practice import try_move
from hanpan.locale import speaking
from hanpan.phrases.causes import cause_title
from hanpan.phrases.motifs import theme_name
from hanpan.phrases.review import explain
from tests.engine.review.cause_cases import PROVEN, UNPROVEN


def finding(position, text):
    """From "-300 Nxe5 Qe2" or "#2 Qh5", with the score for White."""
    score, *sans = text.split()
    line = []
    for san in sans:
        line.append(position.parse_move(san))
        position = position.play(line[-1])
    if not score.startswith("#"):
        return Finding(Evaluation(int(score)), tuple(line))
    winner = Color.BLACK if "-" in score else Color.WHITE
    return Finding(Evaluation.won_by(winner, abs(int(score[1:]))), tuple(line))


def reviewed(fen, played, before, after, rules="standard"):
    game = Game(Position.from_fen(fen, rules))
    game.play(played)
    findings = [finding(game.start, before), finding(game.position, after)]
    return Review(game, findings, "given", 1).moves[0]


def game_of(moves, fen=None):
    return next(parse_pgn((f'[FEN "{fen}"]\n\n' if fen else "") + moves)).to_game()


def last_move(game, before, after):
    """The review of a game's last move; the earlier positions have no lines."""
    findings = [Finding(Evaluation(0))] * (len(game.moves) - 1)
    findings += [finding(game.positions[-2], before), finding(game.position, after)]
    return Review(game, findings, "given", 1).moves[-1]


@pytest.mark.parametrize("case", PROVEN)
def test_a_proven_cause_is_told_in_both_languages(case):
    facts, kinds, english, korean = PROVEN[case]
    move = reviewed(*facts)
    assert [cause.kind for cause in move.causes] == kinds.split()
    assert explain(move) == english
    with speaking("ko"):
        assert explain(move) == korean


@pytest.mark.parametrize("case", UNPROVEN)
def test_nothing_is_said_without_proof(case):
    move = reviewed(*UNPROVEN[case])
    assert move.judgement
    assert explain(move) is None


def test_the_better_move_can_be_kept_secret_and_the_line_left_out():
    assert explain(reviewed(*PROVEN["fork missed"][0]), missed=False) is None
    assert explain(reviewed(*PROVEN["fork allowed"][0]), lines=False).endswith("loses a rook.")


def test_a_cause_has_what_a_page_needs():
    move = reviewed(*PROVEN["fork allowed"][0])
    (cause,) = move.causes
    assert (cause.side, cause.missed, cause.motif, cause.cost.pawns) == ("white", False, "fork", 5)
    assert cause.position == move.position.play("h6").play("Nc7")
    assert [f"{origin}{target}" for origin, target in cause.arrows] == ["c7e8", "c7a8"]
    assert list(map(str, cause.squares)) == ["c7", "e8", "a8"]
    assert cause.line == move.refutation[:4]


def test_a_piece_that_has_just_captured_is_taken_back():
    game = game_of("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 h6")
    move = last_move(game, "20 dxc6 O-O", "500 Ba4 b5 Bb3")
    assert explain(move) == "dxc6 would have taken back the bishop on c6."


def test_a_third_repetition_is_a_draw_for_the_side_that_is_behind():
    fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR b - - 0 1"
    game = game_of("1... Nf6 2. Nf3 Ng8 3. Ng1 Nf6 4. Nf3 Ng8", fen)
    move = last_move(game, "-900 d5 d4", "0 Ng1 Nf6")
    assert explain(move).startswith("It lets White escape with a draw: threefold repetition.")


def test_every_kind_and_theme_has_a_name_in_both_languages():
    tested = {kind for _facts, kinds, *_words in PROVEN.values() for kind in kinds.split()}
    assert set(CauseKind) - tested == {"recapture", "forced_draw"}  # these need a game's past
    assert cause_title(CauseKind.FORK, missed=True) == "Missing a fork"
    assert len({cause_title(kind, False) for kind in CauseKind}) == len(CauseKind)
    with speaking("ko"):
        names = [cause_title(kind, missed) for kind in CauseKind for missed in (False, True)]
        assert not re.search("[a-z]", "".join([*names, *map(theme_name, Theme)]))


CENTRE = "rnbqkb1r/pp2ppp1/5n1p/3p4/2P1P3/5NP1/PPPN1PBP/R1BQ1RK1 b q - 0 8"


@pytest.mark.parametrize(
    "line",
    [
        "dxe4 Nxe4 Qxd1",
        "dxe4 Nxe4 Nxe4 Qxd8+ Kxd8",
        "dxe4 Nxe4 Nxe4 Qxd8+ Kxd8 Ne5 Nd6 c5 f6 Ng6 Nf7 Nxh8 Nxh8 b4 e5",
        "dxe4 Nxe4 Nxe4 Qxd8+ Kxd8 Ne5 Nd6 c5 Nd7 Nxd7 Kxd7 cxd6 e5",
    ],
)
def test_material_is_not_counted_before_the_exchanges_are_over(line):
    move = reviewed(CENTRE, "dxc4", f"62 {line}", "261 Nxc4 Qxd1 Rxd1 Nc6")
    assert move.judgement
    assert not any(cause.missed and cause.cost for cause in move.causes)


@pytest.mark.parametrize("played", ["a6", "d4", "dxc4", "Bg4"])
def test_taking_a_pawn_is_not_said_to_win_a_knight(played):
    move = review_move(Position.from_fen(CENTRE), played, Analyst(), 10)
    assert "won a knight" not in (explain(move) or "")


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (
            game_of("1. e4 a6 2. Nf3 Nc6 3. Bc4 b5 4. Ng5 bxc4 5. Nxf7 Kxf7 6. Qh5+ g6"),
            "Qxg6+",
            "White loses a queen and gets only a pawn.",
        ),
        (
            Position.from_fen("5k2/q3r3/B7/PP5P/4pp2/8/2RN1PbN/4K3 b - - 0 32"),
            "Qxf2+",
            "Black loses a queen and gets only a pawn.",
        ),
        (
            Position.from_fen("2B2k1r/1p2rp2/p5p1/P2p3p/3Np3/4K3/1P3P2/7R w - - 0 36"),
            "Be6",
            "the bishop on e6",
        ),
    ],
    ids=["Qxg6+", "Qxf2+", "Be6"],
)
def test_a_plain_loss_of_material_is_explained(game, move, words):
    assert words in explain(review_move(game, move, Analyst(), 10))


def test_no_cost_is_told_while_the_winners_piece_is_trapped():
    """The knight on d8 is lost too, so Black gets more than the bishop."""
    game = game_of("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 h6")
    move = last_move(game, "4 d5 exd5 Na5 Bb5+ c6 dxc6 bxc6", "581 Nxf7 Na5 Nxd8 Nxc4 d3 Nb6")
    assert explain(move).endswith("and the rook on h8. (4...h6 5.Nxf7 Na5 6.Nxd8 Nxc4)")


AHEAD = "4k3/pp6/8/8/8/8/PP4PP/RR1Q2K1 w - - 0 1"
BEHIND = "rrb1kqq1/ppp2ppp/8/8/8/8/PP4PP/3Q3K w - - 0 1"


@pytest.mark.parametrize(
    ("fen", "before", "after"),
    [
        (AHEAD, "2600 Qd5 Ke7", "1400 Kxd7 Rd1+ Ke6"),
        (AHEAD, "#6 Qd6 Kf7", "#12 Kxd7 Rd1+ Ke6"),
        (AHEAD, "#6 Qd6 Kf7", "1400 Kxd7 Rd1+ Ke6"),
        (BEHIND, "-2000 h3 h6", "-3000 Bxd7 h3"),
        (BEHIND, "-2000 h3 h6", "#-7 Bxd7 h3"),
    ],
)
def test_a_queen_thrown_away_is_pointed_out_in_a_decided_game(fen, before, after):
    move = reviewed(fen, "Qd7+", before, after)
    assert move.judgement == "mistake"
    assert explain(move).startswith("It leaves the queen on d7 to be taken")


def test_a_queen_given_for_a_mate_as_quick_is_not_blamed():
    fen = "5r1k/6pp/7N/8/2Q5/8/8/6K1 w - - 0 1"
    assert reviewed(fen, "Qg8+", "#2 Qf7 Ra8", "#1 Rxg8 Nf7#").judgement is None


def test_practice_refuses_to_throw_the_queen_away_in_another_way():
    game = game_of("1. Qd7+", AHEAD)
    mistake = review_move(game.start, "Qd7+", Analyst(), 10)
    assert mistake.serious
    assert not try_move(Analyst(), game, mistake, game.start.parse_move("Qd8+"), 10)[0]


def test_one_move_is_reviewed_without_changing_the_game():
    game = game_of("1. f3 e5")
    move = review_move(game, "g4", Analyst(), 5)
    assert (move.ply, move.judgement, move.causes[0].mate_in) == (3, "blunder", 1)
    assert len(game.moves) == 2
    game.play("g4")
    assert review_move(game, "Qh4#", Analyst(), 5).judgement is None


def test_one_moves_review_refuses_an_illegal_move_and_can_be_cancelled():
    with pytest.raises(IllegalMoveError):
        review_move(Position.start(), "e5", Analyst(), 5)
    stop = StopSignal()
    stop.stop()
    with pytest.raises(ReviewCancelledError):
        review_move(Position.start(), "e4", Analyst(), 5, stop=stop)


def test_a_stored_review_gets_its_reasons_from_its_lines():
    stored = {
        "version": 1,
        "engine": "hanpan",
        "movetime_ms": 250,
        "findings": [[-100, None, "e8d7 b1c2"], [450, None, "h1h8 e8d7 h8a8 d7c6"]],
    }
    game = game_of("1... a6", "r3k3/p7/8/8/8/8/8/1K5R b - - 0 1")
    assert load_review(game, stored).moves[0].causes[0].kind == "skewer"


def random_line(position, dice, length):
    line = []
    while len(line) < length and (legal := position.legal_moves()):
        captures = [move for move in legal if position.captured_by(move)]
        line.append(dice.choice(captures if captures and dice.random() < 0.6 else legal))
        position = position.play(line[-1])
    return tuple(line)


@pytest.mark.parametrize("rules", ["standard", "capture"])
@pytest.mark.parametrize("seed", range(5))
def test_any_legal_lines_can_be_explained_and_worded(rules, seed):
    dice = random.Random(seed)
    game = Game.restore(Position.start(rules), random_line(Position.start(rules), dice, 120))
    scores = [Evaluation(score) for score in (-1500, -400, -150, 0, 0, 150, 400, 1500)]
    scores += [Evaluation.won_by(color, moves) for color in Color for moves in (1, 3)]
    findings = [
        Finding(dice.choice(scores), random_line(position, dice, dice.randrange(12)))
        for position in game.positions
    ]
    for move in Review(game, findings, "random", 1).moves:
        assert bool(explain(move)) == bool(move.causes)
        with speaking("ko"):
            assert not re.search("[a-z]{4}|None", explain(move) or "")
        for cause in move.causes:
            assert cause.line[0] == (move.before.best if cause.missed else move.move)
            assert all(cause.position.piece_at(at).kind is kind for kind, at in cause.pieces)
