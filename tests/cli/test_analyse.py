import pytest

from tests.support import hanpan
from tests.terminal import on_a_terminal

ENDING = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"


def analyse(*arguments, typed="", **more):
    return hanpan("analyse", "--depth", 2, *arguments, stdin=typed.replace("; ", "\n"), **more)


def test_variations_are_judged_saved_exported_and_opened_again(tmp_path):
    (tmp_path / "taken.pgn").write_text("mine")
    run = analyse(
        typed="1.e4 e5 2.Qh5 Nc6 3.Bc4 Nf6; why; best; back 2; move g7 g6; mark !; main; "
        "goto 2 black; delete; undo; Ke5; delet; lines 9; export taken.pgn; export new.pgn; save",
        cwd=tmp_path,
    )
    assert "3...Nf6?? Blunder" in run.out
    assert len(run.refusals) == 4
    assert (tmp_path / "taken.pgn").read_text() == "mine"
    moves = "1. e4 e5 2. Qh5 Nc6 3. Bc4 g6 $1 (3... Nf6 4. Qxf7#) *"
    assert moves in (tmp_path / "new.pgn").read_text()
    again = analyse(1, "--ply", 6, typed="other; next; pgn").out
    assert "4. Qxf7# (in a variation)   Winner: White (checkmate)" in again
    assert moves in again


def test_a_position_is_set_up_and_played_on():
    run = analyse(
        typed="edit; clear; put white k e1; done; put b king e8; put w R h1; castling Q; "
        "castling K; done; play 1; O-O; end; fen"
    )
    assert "Black has no king" in run.refusals[0]
    assert "No castling 'Q'" in run.refusals[1]
    assert "The computer plays" in run.out
    assert run.out.endswith("4k3/8/8/8/8/8/8/4K2R w K - 0 1\n")


def test_a_game_of_too_many_moves_is_refused(tmp_path):
    (tmp_path / "long.pgn").write_text("Nf3 Nf6 Ng1 Ng8 " * 5_000 + "e4 *")
    assert "20,000" in analyse(tmp_path / "long.pgn", status=1).err


def test_a_fen_needs_no_quotes_and_may_be_in_a_file(tmp_path):
    (tmp_path / "a.fen").write_text(f"{ENDING}\r\n", "utf-16")
    for source in (ENDING.split(), [tmp_path / "a.fen"]):
        assert analyse(*source, typed="fen").out.endswith(f"{ENDING}\n")


@pytest.mark.parametrize(
    ("source", "status", "cause"),
    [("4k3/8/8/8/8/8/4R3/4K3 w", 2, "Black is in check"), ("9", 1, "No game has the ID 9")],
)
def test_what_can_not_be_opened(source, status, cause):
    assert cause in analyse(source, status=status).err


def test_on_a_terminal():
    with on_a_terminal("analyse", "--depth", "2") as terminal:
        terminal.wait_for("Best lines at depth 2")
        terminal.enter("e4 e5", "[e5]")
        terminal.press("\x1b[D")
        terminal.wait_for("[1.e4]")
        terminal.enter("c5", "[1...c5]")
        terminal.press("\x1b[A")
        terminal.wait_for("[e5]")
        assert "back [N]" in "".join(terminal.enter("help", "Press Enter"))
        terminal.enter("", "Left/Right")
        terminal.enter("play 1", "White>")
        terminal.enter("end", "go back to the analysis")
        terminal.enter("", "Left/Right")
        terminal.press("\x04")
        terminal.wait_for("The analysis is not saved")
        terminal.press("\x03")
        assert terminal.exit_status() == 130
        assert b"1. e4 e5 (1... c5) *" in terminal.raw
