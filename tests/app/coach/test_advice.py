"""The coach's warnings, threats and praise."""

import pytest

from hanpan.app.coach.move_check import check_move
from hanpan.app.coach.tactics import Searcher
from hanpan.app.coach.threat import find_threat
from hanpan.chess import COMPILED, Game, Position
from hanpan.phrases.coach import word_praise, word_threat, word_warning

pytestmark = pytest.mark.skipif(not COMPILED, reason="interpreted, the searches are too short")
both_rules = pytest.mark.parametrize("rules", ["standard", "capture"])
FORK = "6k1/3r3p/8/8/4N3/8/6PP/4K3"


def game_of(text, rules="standard"):
    """A FEN, or moves from the start."""
    if "/" in text:
        return Game(Position.from_fen(text, rules))
    return Game.restore(Position.start(rules), text.split())


def check(text, move, rules="standard"):
    return check_move(game_of(text, rules), move, Searcher(share=0.1))


def threat(text, rules="standard"):
    cause = find_threat(game_of(text, rules).position, Searcher(share=0.1))
    return cause and word_threat(cause)


@both_rules
@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        ("e4 e5 Qh5 Nf6", "a3", "does not save the queen on h5"),
        ("e4 e5", "Ba6", "leaves the bishop on a6"),
        (f"{FORK} b - - 0 1", "h6", "allows a fork"),
        # However far ahead.
        ("4k3/ppp2ppp/8/8/8/8/PPPP1PPP/RNBQKBN1 w - - 0 1", "Ba6", "bishop on a6"),
    ],
)
def test_a_move_that_loses_a_piece_is_warned_of(rules, game, move, words):
    assert words in word_warning(check(game, move, rules).warning).text


@pytest.mark.parametrize(
    ("rules", "game", "move", "words"),
    [
        ("standard", "f3 e5", "g4", "mate in 1 move. Black's answer is queen to h4."),
        ("capture", "f3 e5", "g4", "take the king within 2 moves"),
        ("capture", "e4 e5 d4 Bb4", "a3", "leaves the king on e1 to be taken by the bishop on b4"),
        ("standard", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", "stalemate"),
        # Lost to best play in any case, but not at once.
        ("capture", "8/8/8/8/8/1k6/7r/K7 w - - 0 1", "Ka2", "the king on a2"),
    ],
)
def test_a_move_that_loses_the_game_is_warned_of(rules, game, move, words):
    assert words in word_warning(check(game, move, rules).warning).text


@pytest.mark.parametrize(
    ("game", "move"),
    [
        ("e4 e5", "h3"),
        ("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6"),  # a trade
        ("e4 e5 Nf3 Nc6 Bc4 d6 Nc3 Bg4 h3 Bh5", "Nxe5"),  # the queen can't be taken
        ("r3k3/2N4p/8/8/8/8/6PP/4K3 b - - 0 1", "Kd7"),  # the rook is lost whatever Black does
        ("e4 e5 Nf3 Nc6", "b4"),  # only a pawn
    ],
)
def test_other_moves_are_not(game, move):
    assert check(game, move).warning is None


@both_rules
def test_a_tactic_and_a_free_piece_are_praised(rules):
    fork = word_praise(check(f"{FORK} w - - 0 1", "Nf6", rules).praise)
    assert "you found a fork" in fork.text
    free = word_praise(check("e4 e5 Nf3 Qh4", "Nxh4", rules).praise)
    assert "wins the queen on h4" in free.text
    assert check("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6", rules).praise is None


@both_rules
def test_threats_are_pointed_out(rules):
    capture = threat("e4 e5 Qh5 Nf6", rules)
    assert "threatens to take the queen on h5 with the knight on f6" in capture.text
    assert [(str(start), str(end)) for start, end in capture.arrows] == [("f6", "h5")]
    assert "Watch out for a fork" in threat(f"{FORK} b - - 0 1", rules).text
    assert threat("e4 e5", rules) is None


def test_threats_to_the_king():
    assert "checkmate with queen to f7" in threat("e4 e5 Bc4 Nc6 Qh5").text
    assert "win by force, starting with queen to f7" in threat("e4 e5 Bc4 Nc6 Qh5", "capture").text
    assert "take the king on e1" in threat("e4 e5 d4 Bb4", "capture").text
    assert threat("e4 e5 d4 Bb4") is None


def test_no_threat_distracts_from_a_win_at_once():
    assert threat("e4 e5 Bc4 Nc6 Qh5 Nf6") is None
