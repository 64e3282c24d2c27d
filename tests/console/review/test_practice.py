import pytest

from tests.support import hanpan

# White leaves a queen on e5, and Black leaves it there to be taken once more.
GAME = '[FEN "6k1/pp3ppp/8/4q3/8/5NB1/PP3PPP/5RK1 w - - 0 1"]\n\n1. a3 a6 *\n'


@pytest.fixture
def practise(tmp_path):
    (path := tmp_path / "game.pgn").write_text(GAME)
    command = ("review", path, "--practice", "--movetime", 20)
    return lambda typed, *options: hanpan(*command, *options, stdin=typed)


@pytest.mark.parametrize("move", ["Nxe5", "move g3 e5"])
def test_any_good_move_is_accepted(practise, move):
    out = practise(f"{move}\n", "--side", "white").out
    assert "Right: " in out and "You put right 1 of 1." in out


def test_bad_tries_are_answered_and_the_question_stands(practise):
    run = practise("\nKe5\nbanana\na3\nh3\nNxe5\nanswer\n")
    assert len(run.refusals) == 3
    assert "a3 is the move from the game" in run.out and "a better move than h3" in run.out
    assert "Better: 1...Q" in run.out and "You put right 1 of 2." in run.out


def test_only_hints_and_the_answer_give_the_move_away(practise):
    assert "e5" not in practise("h3\nend\n").out.replace("Qxb2", "")
    out = practise("hint\nhint\nend\n").out
    assert "Look for a move with the" in out and "belongs on e5" in out


def test_in_korean(practise):
    out = practise("힌트\n다음\n끝\n", "--lang", "ko").out
    assert "움직여 보세요" in out and "2개 중 0개를 바로잡았습니다." in out


def test_against_the_computer_only_the_persons_mistakes_are_set():
    typed = "start\nmove a2 a3\nend\n"
    fen = "6k1/pp3ppp/8/4q3/8/5NB1/PP3PPP/5RK1 w - - 0 1"
    hanpan("chess", "--fen", fen, "--vs", 1, "--side", "white", stdin=typed)
    assert "Mistake 1 of 1" in hanpan("review", "--practice", "--movetime", 20).out
