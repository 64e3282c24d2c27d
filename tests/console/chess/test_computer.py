"""Playing against the built-in engine, and against others."""

import os
import shutil
import signal
import time
from pathlib import Path

import pytest

import hanpan
from hanpan.chess import COMPILED
from tests.console.chess.players import (
    STANDARD,
    START,
    boards,
    last_line,
    play,
    saved_games,
    window,
)
from tests.engine.fakes import Fake, needs_unix
from tests.support import program


def test_the_computer_answers_and_undo_takes_back_both_plies():
    run = play("start, e4, undo, undo", "--vs", 1)
    assert [board == START for board in boards(run.out)] == [True, False, False, True]
    assert run.out.count("The computer plays ") == 1
    assert run.refusals == ["[ERROR] There is no move to take back."]


def test_as_black_the_piped_board_is_not_turned():
    run = play("start, undo, resign", "--vs", 2, "--side", "black")
    assert boards(run.out)[1].startswith("RNBQKBNR/PPPPPPPP")
    assert len(run.refusals) == 1
    assert last_line(run) == "Winner: White (resignation)"


def test_a_seed_repeats_a_game_even_across_a_resume():
    flags = ("--vs", 3, "--seed", "demo")
    play("start, a3, h3, Ra2, Rh2", *flags)
    play("start, a3, h3", *flags)
    play("Ra2, Rh2", "--resume")
    whole, resumed = saved_games()
    assert (len(whole.game.moves), resumed.black.level) == (8, 3)
    assert whole.game.moves == resumed.game.moves


def test_a_random_side_is_announced_and_follows_the_seed():
    def side(seed):
        return play("start", "--vs", 1, "--side", "random", "--seed", seed, "--no-save").err

    sides = [side(seed) for seed in "123456"]
    assert set(sides) == {"You play White.\n", "You play Black.\n"}
    assert side("1") == sides[0]


def test_the_computer_takes_a_king_that_is_offered():
    run = play("start, Kb1", "--vs", 1, "--fen", "kr6/8/8/8/8/8/8/K7 w - - 0 1")
    assert last_line(run) == "Winner: Black (king captured)"


def test_a_hint_finds_the_mate_and_plays_nothing():
    run = play("start, hint", *STANDARD, "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    assert "\nHint: Ra8# (move a1 a8)\n" in run.out
    assert len(boards(run.out)) == 1


@pytest.mark.parametrize(
    ("side", "fen", "answer"),
    [
        ("white", "k7/pp6/8/8/8/8/PP6/K2Q4 w - - 0 1", "Draw (agreement)"),
        ("black", "k7/pp6/8/8/8/8/PP6/K2Q4 b - - 0 1", "The computer declines"),
    ],
)
def test_the_computer_takes_a_draw_only_when_it_suits(side, fen, answer):
    assert answer in play("start, draw", *STANDARD, "--vs", 5, "--side", side, "--fen", fen).out


def test_without_the_compiled_core_it_says_once_that_it_is_weaker(tmp_path):
    extensions = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(hanpan.__file__).parent, tmp_path / "hanpan", ignore=extensions)
    run = play("start, a3, h3", "--vs", 10, "--movetime", 50, env={"PYTHONPATH": str(tmp_path)})
    assert (run.err.count("weaker"), len(boards(run.out))) == (1, 5)
    assert ("weaker" in play("start", "--vs", 10).err) is not COMPILED


@needs_unix
def test_ctrl_c_while_it_thinks_and_it_moves_on_resuming():
    with window("--vs", 10, "--movetime", 600_000) as game:
        game.ask("start"), game.ask("e4")
        game.process.send_signal(signal.SIGINT)
        game.finish(130)
    assert len(boards(play([], "--resume", "--movetime", 20).out)) == 2


def test_a_game_against_stockfish_is_resumed_from_another_folder(tmp_path):
    stockfish = Path(program("stockfish"))
    here = f".{os.sep}{stockfish.name}"
    play("start, e4", "--engine", here, "--movetime", 20, cwd=stockfish.parent)
    run = play("a3", "--resume", "--movetime", 20, cwd=tmp_path)
    assert f"Starting this game's engine: {stockfish.parent.resolve()}" in run.err
    [saved] = saved_games()
    assert (len(saved.game.moves), saved.game.start.rules) == (4, "standard")
    assert saved.black.name.startswith("Stockfish")


def test_a_missing_engine_is_named_at_once():
    run = play("start", "--engine", "no-such-engine", status=1)
    assert (run.out, "'no-such-engine' was not found" in run.err) == ("", True)


@needs_unix
@pytest.mark.parametrize(
    ("misdeed", "cause"),
    [("die", "exit status 3"), ("hang", "did not answer"), ("bestmove e1e8", "illegal move")],
)
def test_when_an_engine_fails_the_game_stays_saved(tmp_path, misdeed, cause):
    fake = Fake(tmp_path, "bestmove e7e5", misdeed)
    run = play("start, e4, Nf3, a3", "--engine", fake.program, "--movetime", 10, status=1)
    assert (cause in run.err, "--resume 1" in run.err, fake.is_gone()) == (True, True, True)
    assert saved_games()[0].game.sans() == ["e4", "e5", "Nf3"]
    assert "built-in computer: hanpan chess --resume 1 --vs 5" in run.err
    play([], "--resume", "--vs", 1)
    assert len(saved_games()[0].game.moves) == 4


@needs_unix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_no_engine_outlives_an_interrupted_game(tmp_path, name):
    fake, number = Fake(tmp_path, "hang"), getattr(signal, name)
    with window("--engine", fake.program, "--clock", "60") as game:
        game.ask("start"), game.ask("e4")
        while not fake.heard[-1].startswith("pid"):
            time.sleep(0.02)
        game.process.send_signal(number)
        game.finish(128 + number)
    assert fake.is_gone()


@needs_unix
def test_an_engine_without_a_move_claims_the_draw_that_is_there(tmp_path):
    fake = Fake(tmp_path, "bestmove 0000")
    run = play("start, Rb2", "--engine", fake.program, "--fen", "k7/8/8/8/8/8/8/KR6 w - - 99 80")
    assert last_line(run) == "Draw (fifty-move rule)"
