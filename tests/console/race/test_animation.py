"""The race as a terminal shows it."""

import os
import select
import subprocess
from contextlib import contextmanager

import pyte
import pytest

from hanpan.console.race.animation import _frames
from hanpan.console.race.scenes import Storyboard
from hanpan.race import Race, SeededDice
from tests.support import HANPAN

termios = pytest.importorskip("termios", reason="pseudo-terminals are for Unix")


class Terminal:
    def __init__(self, master, columns, lines):
        self.master, self.raw = master, b""
        self.screen = pyte.Screen(columns, lines)
        self.stream = pyte.ByteStream(self.screen)

    def wait_for(self, text):
        while text.encode() not in self.raw:
            assert select.select([self.master], [], [], 30)[0], self.raw
            self.raw += (data := os.read(self.master, 65536))
            self.stream.feed(data)
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def columns_of(self, character):
        rows = self.screen.buffer.values()
        return {x for row in rows for x, cell in row.items() if cell.data == character}


@contextmanager
def racing(*arguments, columns=80, lines=24, **env):
    master, slave = os.openpty()
    size = {"TERM": "xterm", "COLUMNS": str(columns), "LINES": str(lines), "PYTHONUTF8": "1"}
    command = [*HANPAN, "race", "--seed", "demo", "--no-save", *map(str, arguments)]
    streams = {"stdin": slave, "stdout": slave, "stderr": slave}
    env = {**os.environ, **size, **env}
    with subprocess.Popen(command, env=env, start_new_session=True, **streams) as process:
        try:
            yield Terminal(master, columns, lines)
            assert process.wait(30) == 0
            assert termios.tcgetattr(slave)[3] & termios.ECHO
        finally:
            process.kill()
            os.close(master)
            os.close(slave)


def test_a_race_ends_on_a_finish_and_a_podium():
    with racing("pobi,woni,jun", "--rounds", 3, "--pick", 1, "--speed", 50, columns=60) as terminal:
        screen = terminal.wait_for("Picked : pobi\r\n")
    assert screen.splitlines() == [
        "Extra round 5: level cars race on (> moves, . stays)",
        "pobi |-----------------------------------------o=o># 1 >>",
        "woni |-----------------------------------------o=o># 1 >.",
        "jun  |o=o>                                         # 0",
        "",
        "                          pobi",
        "       woni        +-----------------+",
        "+-----------------+|        1        |        jun",
        "|        2        ||                 |+-----------------+",
        "|                 ||                 ||        3        |",
        "",
        "Winners : pobi, woni",
        "Picked : pobi",
    ]


def test_wide_names_keep_the_lanes_aligned():
    with racing("a,김철수,🚗🚗,é", "--rounds", 9, "--speed", 50) as terminal:
        terminal.wait_for("Winners")
    assert len(terminal.columns_of("#")) == 1


def test_a_key_skips_to_the_finish():
    with racing("a,b", "--rounds", 40, "--speed", 0.1) as terminal:
        terminal.wait_for("Press any key")
        os.write(terminal.master, b" ")
        assert "Round 40 of 40" in terminal.wait_for("Winners")
    assert b"Round 39 of" not in terminal.raw


def test_with_more_cars_than_lines_the_leaders_are_shown():
    names = [str(lane) for lane in range(300)]
    leaders = Race(names, 50, SeededDice("demo"), pick=3).picked
    with racing(",".join(names), "--rounds", 50, "--pick", 3, "--speed", 50) as terminal:
        screen = terminal.wait_for("Picked")
    assert tuple(line.split()[0] for line in screen.splitlines() if "o=o>" in line)[:3] == leaders
    assert "... and 289 more" in screen


def test_a_tiny_terminal_without_colour_still_gets_its_result():
    options = ("--rounds", 3, "--speed", 50)
    with racing("pobi,woni,jun", *options, columns=12, lines=3, NO_COLOR="1") as terminal:
        terminal.wait_for("Winners : pobi, woni")
    assert b"31m" not in terminal.raw


@pytest.mark.parametrize("arguments", [(), ("pobi,woni,jun", "--rounds", 3, "--plain")])
def test_the_dialogue_and_plain_print_every_round(arguments):
    with racing(*arguments) as terminal:
        os.write(terminal.master, b"pobi,woni,jun\n3\n")
        assert terminal.wait_for("Winners").count("woni : -") == 3
    assert b"\x1b" not in terminal.raw


@pytest.mark.parametrize("rounds", [1, 7, 41, 20_000])
def test_any_race_takes_a_few_seconds(rounds):
    story = Storyboard(Race(list("abcdefgh"), rounds, SeededDice("demo"), pick=8), rows=20)
    assert 1 <= round(sum(seconds for _scene, _share, seconds in _frames(story, speed=1)), 6) <= 4.5
