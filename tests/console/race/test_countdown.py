import sys
from types import SimpleNamespace

import pytest

from hanpan.console.race import countdown


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.5, time=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(countdown, "time", clock)
    return clock


def test_a_pipe_is_told_once(clock, capsys):
    countdown.wait_until(3800)
    assert clock.now == 3800
    assert capsys.readouterr() == ("", "Waiting for the beacon: 1:01:40 to go.\n")


def test_a_terminal_sees_every_second(clock, capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    countdown.wait_until(103)
    assert [word for word in capsys.readouterr().err.split() if word[0] == "0"] == [
        "0:00:03",
        "0:00:02",
        "0:00:01",
    ]


def test_a_past_round_is_not_waited_for(clock, capsys):
    countdown.wait_until(100)
    assert (clock.now, capsys.readouterr().err) == (100.5, "")
