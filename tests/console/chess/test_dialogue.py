"""Whole piped dialogues, through a real process."""

import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hanpan.chess import parse_pgn
from tests.console.chess.players import STANDARD, START, boards, last_line, play, window
from tests.support import HANPAN, hanpan

SHUFFLE = "Nf3, Nf6, Ng1, Ng8"
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals")


def test_a_first_move_to_the_letter():
    run = play("start, move b2 b3, status, end, move b7 b6")
    opening, _, game = run.out.partition("\n\n")
    assert all(command in opening for command in ("start", "move b2 b3", "status", "end", "help"))
    assert game == (
        "RNBQKBNR\nPPPPPPPP\n........\n........\n........\n........\npppppppp\nrnbqkbnr\n\n"
        "RNBQKBNR\nPPPPPPPP\n........\n........\n........\n.p......\np.pppppp\nrnbqkbnr\n\n"
        "White: 38\nBlack: 38\nLeader: none\n"
        "White: 38\nBlack: 38\nLeader: none\n"
    )


def test_a_long_game_has_every_board_and_score_right():
    steps = json.loads((Path(__file__).parent / "data" / "capture_game.json").read_text())
    out = play(["start", *(line for step in steps for line in (step["move"], "status"))]).out
    assert boards(out)[1:] == [step["board"] for step in steps]
    scores = re.findall(r"^White: (.+)\nBlack: (.+)$", out, re.M)[: len(steps)]
    assert scores == [(f"{step['white']:g}", f"{step['black']:g}") for step in steps]


@pytest.mark.parametrize(
    ("language", "status"),
    [("en", "White: 19.5\nBlack: 20\nLeader: Black\n"), ("ko", "백: 19.5\n흑: 20\n우세: 흑\n")],
)
def test_the_end_of_input_prints_the_status(language, status):
    fen = "1kr5/p1pb4/1p2q3/8/5NQ1/5P1P/5PP1/4RK2 w - - 0 1"
    assert play("start", "--fen", fen, "--lang", language).out.endswith(f"\n\n{status}")


@pytest.mark.parametrize("commands", [[], ["end", "start"]])
def test_leaving_before_start_prints_no_status(commands):
    run = play(commands)
    assert run.out.endswith("Type 'start' to begin.\n\n")
    assert run.err == ""


@pytest.mark.parametrize(
    ("commands", "flags", "ending"),
    [
        ("e4, f6, Qh5, a6, move h5 e8", (), "Winner: White (king captured)"),
        ("e4, f6, Qh5, a6, move h5 e8", ("--lang", "ko"), "승자: 백 (킹을 잡음)"),
        ("f2f3, e5, g4, qh4", STANDARD, "Winner: Black (checkmate)"),
        ("Qc7", (*STANDARD, "--fen", "k7/8/8/2Q5/8/8/8/K7 w - -"), "Draw (stalemate)"),
        ("Kxb1", (*STANDARD, "--fen", "k7/8/8/8/8/8/8/Kq6 w - -"), "Draw (insufficient material)"),
        ("e4, resign", (), "Winner: White (resignation)"),
        ("e4, draw, draw", (), "Draw (agreement)"),
        ("draw, e4, draw", (), "Draw (agreement)"),
        (f"{SHUFFLE}, {SHUFFLE}, draw", (), "Draw (threefold repetition)"),
        (f"{SHUFFLE}, Nf3, Nf6, Ng1, draw Ng8", STANDARD, "Draw (threefold repetition)"),
        (", ".join([SHUFFLE] * 4), (), "Draw (fivefold repetition)"),
        ("DRAW MOVE B1 B2", ("--fen", "k7/8/8/8/8/8/8/KR6 w - - 99 80"), "Draw (fifty-move rule)"),
    ],
)
def test_a_game_ends_with_the_board_the_scores_and_the_reason(commands, flags, ending):
    run = play(f"start, {commands}, status", *flags)
    assert not run.refusals
    assert re.search(rf"[.\w]{{8}}\n\n\w+: [\d.]+\n\w+: [\d.]+\n{re.escape(ending)}\n\Z", run.out)
    assert "hanpan review 1" in run.err


def test_the_last_board_is_printed_once():
    assert len(boards(play("start, e4, f6, Qh5, a6, Qxe8").out)) == 6


def test_a_position_that_is_already_over_ends_at_start():
    run = play("start, status", *STANDARD, "--fen", "R3k3/8/4K3/8/8/8/8/8 b - - 0 1")
    assert len(boards(run.out)) == 1
    assert run.out.endswith("\n\nWhite: 5\nBlack: 0\nWinner: White (checkmate)\n")


def test_moving_declines_a_draw_and_a_wrong_claim_changes_nothing():
    run = play("start, draw, e4, e5, draw Nf3, draw")
    assert len(boards(run.out)) == 3
    assert len(run.refusals) == 1
    assert run.out.count("White offers a draw") == 2
    assert last_line(run) == "Leader: none"


def test_a_claim_with_a_move_is_pointed_out_and_ends_a_game_against_the_computer():
    fen = "7k/8/8/8/8/8/r7/1R4K1 w - - 99 80"
    run = play("start, draw Rb2", *STANDARD, "--fen", fen, "--vs", "1")
    assert re.search(r"'draw \w+' plays that move and claims a draw \(fifty", run.err)
    assert last_line(run).startswith("Draw (fifty")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_each_refusal_has_a_message_of_its_own(language):
    bad = ["", "xyzzy", "start", "move b2", "move b2 b9", "move b2 x", "move b2 b3 b4", "fen now"]
    bad += ["x" * 5000, "clock", "move b2 b3 q"]
    moves = ["d4d5", "b7b6", "b2b2", "a1b1", "g1g3", "c1e3", "a3a5", "b2c3", "e4e5"]
    bad += [f"move {move[:2]} {move[2:]}" for move in moves]
    run = play(["status", "start", "e4", "e5", "a3", "a6", *bad], "--lang", language)
    assert len(boards(run.out)) == 5
    assert len({re.sub("[a-i][1-9]", "", line) for line in run.refusals}) == len(bad) + 1
    assert len(run.refusals) == len(bad) + 1


def test_only_start_end_and_help_are_accepted_at_first():
    early = ["move b2 b3", "move", "status", "undo", "hint", "e4", "O-O", "fen"]
    run = play([*early, "help", "end"])
    assert run.refusals == ["[ERROR] The game has not started yet. Type 'start' first."] * 8
    assert "resign" in run.out


@pytest.mark.parametrize(
    "line",
    ["  MOVE   B2\tB3 ", "ｍｏｖｅ\u3000ｂ２\u3000ｂ３", "move\xa0b2 b3\u200b", "B2B3", "b2 b3"],
)
def test_case_spaces_and_width_do_not_matter(line):
    assert boards(play([" Start ", line]).out)[1].endswith(".p....../p.pppppp/rnbqkbnr")


def test_promotion():
    words = ["", " n", " KNIGHT", " R", " 비숍", " k"]
    commands = [line for word in words for line in (f"move e7 e8{word}", "undo")]
    run = play(["start", *commands[:-1]], "--fen", "k7/4P3/8/8/8/8/8/K7 w - - 0 1")
    assert [board[4] for board in boards(run.out)[1::2]] == list("qnnrb")
    assert "(q, r, b or n), not 'k'" in run.refusals[0]


def test_bare_moves_and_an_ambiguous_one():
    run = play("start, Nd2, nbd2, 0-0, history", *STANDARD, "--fen", "4k2r/8/8/8/8/5N2/8/KN6 w k -")
    assert run.refusals == ["[ERROR] 'nd2' could mean more than one move: Nbd2, Nfd2."]
    assert "\n1. Nbd2 O-O\n" in run.out


def test_looking_at_the_game():
    run = play("start, history, e4, moves G8, moves a8, moves e4, fen, flip, undo, undo, flip")
    assert "No move has been played yet.\n" in run.out
    assert "\ng8 knight: f6 h6\nThe rook on a8 has no move.\n" in run.out
    assert "\nrnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b - - 0 1\n" in run.out
    assert boards(run.out)[-2:] == [START[::-1], START]
    assert run.refusals == [
        "[ERROR] The pawn on e4 is White's, and it is Black's turn.",
        "[ERROR] There is no move to take back.",
    ]


def test_pgn_reads_back_with_the_names():
    out = play("start, e4, e5, pgn", "--white", '포비 "P"', "--black", "Woni").out
    [game] = parse_pgn(out[out.index("[Event") : out.index("White: ")])
    assert (game.tags["White"], game.tags["Black"]) == ('포비 "P"', "Woni")
    assert (game.start.rules, len(game.moves)) == ("capture", 2)


def test_plain_mode_says_everything_in_words():
    fen = "4k3/8/8/8/8/8/p7/R3K3 w - - 0 1"
    out = play(
        "start, Rxa2, undo, Rd1, a1, history, resign", "--plain", *STANDARD, "--fen", fen
    ).out
    assert out.partition("\n\n")[2].splitlines()[:5] == [
        "White's pieces: king e1; rook a1.",
        "Black's pieces: king e8; pawn a2.",
        "White to move.",
        "White's rook on a1 takes the pawn on a2.",
        "Taken back. White to move.",
    ]
    assert "\n1. Black's pawn goes from a2 to a1. It becomes a queen.\nWhite: 5\n" in out


def test_piped_output_ignores_the_looks_of_a_terminal():
    commands = "start, e4, moves, status"
    looks = ("--pieces", "unicode", "--side", "black", "--mouse", "--clock", "5+3", "--white", "A")
    assert play(commands, *looks).out == play(commands).out


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbfstart\r\nmove b2 b3\r\n",
        "start\r\nmove b2 b3".encode("utf-16"),
        b"start\rmove b2 b3\r",
    ],
)
def test_input_as_editors_save_it(data):
    assert hanpan("chess", stdin=data).out == play("start, move b2 b3").out


def test_bad_bytes_and_escapes_in_the_c_locale():
    c_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    data = b"start\n\xff\xfe\n\x1b[2J\nmove \x07 b3\nmove b2 b3\n"
    run = hanpan("chess", "--lang", "ko", stdin=data, env=c_locale)
    assert (len(run.refusals), len(boards(run.out)), last_line(run)) == (3, 2, "우세: 없음")
    assert not re.search("[\x1b\x07]", run.out)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--fen", "8/8/8/8/8/8/8/K7 w - - 0 1"), "Black has no king"),
        (("--fen", ""), "FEN"),
        (("--clock", "5+x"), "'5+x' is not a clock"),
        (("--vs", "11"), "--vs"),
        (("--vs", "1", "--engine", "x"), "either --vs or --engine"),
        (("--rules", "capture", "--engine", "x"), "know the capture rules"),
        (("--resume", "x"), "not a game's ID"),
        (("--white", "a\x1b[2J"), "has a control character"),
    ],
)
def test_bad_options_are_refused_before_the_dialogue(flags, cause):
    run = play("start", *flags, status=2)
    assert (run.out, cause in run.err) == ("", True)


@unix
def test_ctrl_c_says_how_to_come_back():
    with window() as game:
        game.ask("start")
        game.ask("e4")
        game.process.send_signal(signal.SIGINT)
        assert "hanpan chess --resume 1" in game.finish(130)[1]


def test_a_closed_pipe_is_no_disaster():
    with window() as game:
        game.ask("start")
        game.process.stdout.close()
        game.send("e4")
        assert game.process.wait(30) == 1
        assert "Traceback" not in game.process.stderr.read()


@pytest.mark.parametrize(
    ("typed", "unwanted"),
    [
        ("end\n", "hanpan.chess|hanpan.store|prompt_toolkit|rich"),
        ("start\ne4\n", "hanpan.engine|hanpan.chess.notation.pgn|prompt_toolkit|rich"),
    ],
)
def test_nothing_is_loaded_before_it_is_needed(typed, unwanted):
    command = [HANPAN[0], "-X", "importtime", *HANPAN[1:], "chess"]
    imports = subprocess.run(command, input=typed, capture_output=True, text=True).stderr
    assert "hanpan.console.chess.lobby" in imports
    assert not re.findall(f" ({unwanted})", imports)


@pytest.mark.parametrize("moves", ["O-O", "e4, a6, e5, d5, move e5 d6"])
def test_a_move_of_the_standard_rules_is_told_their_flag(moves):
    assert "It needs the standard rules. Start a game with --rules standard." in (
        play(f"start, {moves}").out
    )
