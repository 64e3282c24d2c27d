"""Playing `hanpan chess` through pipes, and reading what it prints."""

import os
import re
import subprocess
from contextlib import contextmanager

from hanpan.store import open_store
from tests.support import HANPAN, hanpan

START = "RNBQKBNR/PPPPPPPP/......../......../......../......../pppppppp/rnbqkbnr"
STANDARD = ("--rules", "standard")


def play(commands, *flags, **how):
    """Commands are a list of lines, or one text with commas between them."""
    lines = commands.split(", ") if isinstance(commands, str) else commands
    return hanpan("chess", *flags, stdin="".join(f"{line}\n" for line in lines), **how)


def boards(output):
    found = re.findall(r"^((?:[.a-zA-Z]{8}\n){8})\n", output, re.M)
    assert len(re.findall(r"^[.a-zA-Z]{8}$", output, re.M)) == 8 * len(found)
    return ["/".join(board.split()) for board in found]


def last_line(run):
    return run.out.splitlines()[-1]


def saved_games():
    with open_store(os.environ["HANPAN_DB"], read_only=True) as store:
        return [store.games.load(summary.id) for summary in store.games.list()]


class Window:
    """A game that is still running."""

    def __init__(self, process):
        self.process = process

    def send(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def read_until(self, pattern):
        text = ""
        while not re.search(pattern, text, re.M):
            line = self.process.stdout.readline()
            assert line, f"it ended after: {text}{self.process.stderr.read()}"
            text += line
        return text

    def ask(self, *lines, until=r"^[.a-zA-Z]{8}\n\n"):
        """Send lines, and read up to a pattern: by default, the end of a board."""
        self.send(*lines)
        return self.read_until(until)

    def finish(self, status=0):
        """Wait for the end, with the input still open."""
        out, err = self.process.stdout.read(), self.process.stderr.read()
        assert (self.process.wait(30), "Traceback" in err) == (status, False), err
        return out, err


@contextmanager
def window(*flags, **how):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [*HANPAN, "chess", *map(str, flags)]
    with subprocess.Popen(command, encoding="utf-8", env=env, **pipes, **how) as process:
        try:
            yield Window(process)
        finally:
            process.kill()
