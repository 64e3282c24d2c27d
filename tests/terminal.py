"""Running hanpan on a pseudo-terminal, and seeing its screen as a person would."""

import os
import select
import subprocess
import time
from contextlib import contextmanager, suppress

import pyte
import pytest

from tests.support import HANPAN

termios = pytest.importorskip("termios", reason="pseudo-terminals are for Unix")
fcntl = pytest.importorskip("fcntl")


class Terminal:
    def __init__(self, master, process, columns, lines):
        self.master, self.process, self.raw = master, process, b""
        self.screen = pyte.Screen(columns, lines)
        self._stream = pyte.ByteStream(self.screen)

    @property
    def lines(self):
        return "\n".join(map(str.rstrip, self.screen.display)).rstrip().split("\n")

    def press(self, keys):
        os.write(self.master, keys.encode())

    def enter(self, line, then):
        self.press(line + "\r")
        return self.wait_for(then)

    def wait_for(self, wanted, *, at_rest=True):
        """The screen's lines, once they hold a text or satisfy a function.

        An animation never comes to rest, so a test that interrupts one passes `at_rest=False`.
        """
        holds = wanted if callable(wanted) else lambda lines: wanted in "\n".join(lines)
        deadline = time.monotonic() + 30
        while (self._read(0.05) and at_rest) or not holds(self.lines):
            assert time.monotonic() < deadline, "\n".join([f"no {wanted!r} in:", *self.lines])
        return self.lines

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        termios.tcsetwinsize(self.master, (lines, columns))

    def exit_status(self):
        self.wait_for(lambda _lines: self.process.poll() is not None)
        self.wait_for("")
        assert b"Traceback" not in self.raw
        assert termios.tcgetattr(self.master)[3] & termios.ECHO, "the terminal was left raw"
        return self.process.returncode

    def _read(self, seconds):
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 65536)
        self.raw += data
        self._stream.feed(data.replace("\ufe0e".encode(), b""))  # pyte drops what follows it
        return True


@contextmanager
def on_a_terminal(*arguments, columns=80, lines=24, **env):
    master, slave = os.openpty()
    termios.tcsetwinsize(master, (lines, columns))
    unset = ("COLUMNS", "LINES", "COLORTERM", "PYTHONUNBUFFERED")
    inherited = {name: value for name, value in os.environ.items() if name not in unset}
    with subprocess.Popen(
        [*HANPAN, *map(str, arguments)],
        stdin=slave,
        stdout=slave,
        stderr=slave,
        env={**inherited, "TERM": "xterm-256color", "PYTHONUTF8": "1", **env},
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    ) as process:
        try:
            yield Terminal(master, process, columns, lines)
        finally:
            process.kill()
            for end in (master, slave):
                with suppress(OSError):  # a test may have hung up
                    os.close(end)
