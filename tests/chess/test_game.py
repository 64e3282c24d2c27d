from copy import copy

import pytest

from hanpan.chess import (
    Color,
    Game,
    GameOverError,
    Move,
    MoveError,
    Outcome,
    Position,
    Termination,
    TimeControl,
)
from hanpan.chess.clock import TimeControlError
from tests.chess.diagram import played

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
BLITZ = TimeControl.parse("5+3")


@pytest.mark.parametrize("rules", ["capture", "standard"])
def test_threefold_repetition_is_claimed_and_fivefold_is_automatic(rules):
    assert not played(SHUFFLE, rules).claim_draw()
    game = played(SHUFFLE * 2, rules)
    assert game.outcome is None
    assert game.claim_draw()
    assert game.outcome == Outcome(Termination.THREEFOLD_REPETITION)
    assert played(SHUFFLE * 4, rules).outcome == Outcome(Termination.FIVEFOLD_REPETITION)


@pytest.mark.parametrize(("rook", "repetitions"), [("4r1k1", 3), ("5rk1", 2)])
def test_en_passant_counts_towards_repetition_only_when_legal(rook, repetitions):
    fen = f"1n{int(rook[0]) - 2}{rook[1:]}/3p4/8/4P3/8/8/8/1N2K3 b - - 0 1"
    assert played("d5 " + "Nc3 Nc6 Nb1 Nb8 " * 2, fen=fen).repetitions() == repetitions


def test_a_lost_castling_right_makes_another_position():
    assert played("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6").repetitions() == 1


@pytest.mark.parametrize("rules", ["capture", "standard"])
def test_fifty_moves_can_be_claimed(rules):
    game = played("", rules, "k7/8/8/8/8/8/8/KR6 w - - 99 80")
    assert game.claimable_draw() is None
    game.play("Rb2")
    assert game.claimable_draw() is Termination.FIFTY_MOVES


def test_a_draw_offer_stands_until_the_opponent_answers_or_moves():
    game = played("")
    game.offer_draw(Color.WHITE)
    game.play("e4")
    assert game.draw_offer is Color.WHITE
    game.play("e5")
    assert game.draw_offer is None
    game.offer_draw(Color.WHITE)
    game.offer_draw(Color.BLACK)
    assert game.outcome == Outcome(Termination.AGREEMENT)


def test_nothing_follows_a_resignation():
    game = played("e4")
    game.resign(Color.BLACK)
    assert game.outcome.result == "1-0"
    with pytest.raises(GameOverError):
        game.play("e5")


def test_a_refused_move_changes_nothing():
    game = played("e4", control=BLITZ)
    with pytest.raises(MoveError):
        game.play("e4", spent_ms=9000)
    assert (game.sans(), game.clock_times) == (["e4"], [303_000])


def test_undo_reopens_a_finished_game():
    game = played("f3 e5 g4 Qh4")
    assert str(game.undo()) == "d8h4"
    assert (game.outcome, game.position) == (None, played("f3 e5 g4").position)


def test_clocks_lose_thinking_time_and_gain_the_increment():
    game = played("", control=BLITZ)
    game.play("e4", spent_ms=10_000)
    assert [game.time_left(color, spent_ms=500) for color in Color] == [293_000, 299_500]
    game.undo()
    assert [game.time_left(color) for color in Color] == [300_000, 300_000]


def test_a_move_after_the_flag_is_not_played():
    game = played("", control=BLITZ)
    with pytest.raises(GameOverError):
        game.play("e4", spent_ms=300_000)
    assert (game.moves, game.outcome) == ([], Outcome(Termination.TIMEOUT, Color.BLACK))
    assert game.time_left(Color.WHITE) == 0


@pytest.mark.parametrize(
    ("flagged", "opponent", "rules", "result"),
    [
        ("Q", "1", "standard", "1/2-1/2"),
        ("Q", "n", "standard", "1/2-1/2"),
        ("R", "b", "standard", "1/2-1/2"),
        ("P", "n", "standard", "0-1"),
        ("R", "n", "standard", "0-1"),
        ("N", "b", "standard", "0-1"),
        ("Q", "1", "capture", "0-1"),
    ],
)
def test_running_out_of_time_loses_only_if_the_opponent_could_win(flagged, opponent, rules, result):
    game = played("", rules, f"k{opponent}6/8/8/8/8/8/6{flagged}1/4K3 b - - 0 1", BLITZ)
    game.play("Ka7")
    assert not game.check_time(299_999)
    assert game.check_time(300_000)
    assert game.outcome.result == result


def test_a_record_is_restored_with_its_null_moves_and_ending():
    moves = [Move.from_uci(text) for text in ("e2e4", "0000", "d2d4")]
    resigned = Outcome(Termination.RESIGNATION, Color.WHITE)
    game = Game.restore(Position.start(), moves, BLITZ, [1, 2, 3], resigned)
    assert (game.sans(), game.outcome) == (["e4", "--", "d4"], resigned)
    assert [game.time_left(color) for color in Color] == [3, 2]


@pytest.mark.parametrize(
    ("text", "control"), [("5+3", (300_000, 3000)), (" 10 ", (600_000, 0)), ("0.5+0", (30_000, 0))]
)
def test_time_controls_are_minutes_and_seconds(text, control):
    assert TimeControl.parse(text) == control
    assert TimeControl.parse(str(TimeControl(*control))) == control


@pytest.mark.parametrize("text", ["", "0+0", "-5+3", "5+", "five", "1441+0", "5+601", "nan"])
def test_other_time_controls_are_refused(text):
    with pytest.raises(TimeControlError):
        TimeControl.parse(text)


def test_a_copy_goes_on_by_itself():
    game = Game(control=TimeControl(60_000))
    game.play("e4", 1000)
    twin = copy(game)
    twin.play("e5", 2000)
    assert (game.sans(), list(game.clock_times)) == (["e4"], [59_000])
    assert (twin.sans(), list(twin.clock_times)) == (["e4", "e5"], [59_000, 58_000])


@pytest.mark.parametrize(
    ("rules", "loser", "result"),
    [("standard", "white", "1/2-1/2"), ("standard", "black", "1-0"), ("capture", "white", "0-1")],
)
def test_resigning_to_a_side_that_cannot_win_is_a_draw(rules, loser, result):
    game = Game(Position.from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", rules))
    game.resign(loser)
    assert game.outcome.result == result


def test_the_record_holds_only_moves_and_whole_milliseconds():
    assert Game.restore(Position.start(), ["e4", "e7e5"]).moves == played("e4 e5").moves
    game = Game(control=TimeControl(1000))
    game.play("e4", 100.4)
    assert repr(game.clock_times) == "[900]"
    with pytest.raises(TypeError, match="TimeControl"):
        Game(control="5+3")
