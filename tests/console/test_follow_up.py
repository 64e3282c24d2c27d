"""A command that hanpan suggests works when it is copied."""

import shlex

import pytest

from hanpan.console.follow_up import command_line
from tests.support import hanpan


@pytest.mark.parametrize(
    ("arguments", "stdin", "shown_again"),
    [("chess", "start\ne4\n", "....p..."), ("race", "포비\n1\n", "최종 우승자 : 포비")],
)
def test_it_keeps_the_language_and_the_database(tmp_path, arguments, stdin, shown_again):
    first = hanpan(arguments, "--lang", "ko", "--db", tmp_path / "our games.db", stdin=stdin)
    again = hanpan(*shlex.split(first.err.partition(": hanpan ")[2]))
    assert shown_again in again.out
    assert again.out.splitlines()[-1] == first.out.splitlines()[-1]


def test_it_holds_no_terminal_escape():
    assert "\x1b" not in command_line("review", "games\x1b[2J.pgn")


def test_it_starts_as_the_launcher_says(monkeypatch):
    assert command_line("review", 1) == "hanpan review 1"
    monkeypatch.setenv("_HANPAN_COMMAND", "python3 run.py")
    assert command_line("review", 1) == "python3 run.py review 1"
