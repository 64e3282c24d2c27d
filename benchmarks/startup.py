"""How soon `hanpan chess` is ready, against the time that `python -c "import chess"` takes.

Each figure is the median of ratios taken side by side. Exits with 1 if one misses its target.
Unix only: it needs a child's CPU time, and a pseudo-terminal.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PEER = [sys.executable, "-c", "import chess"]
CHESS = [sys.executable, "-m", "hanpan", "chess", "--lang", "en"]
GAME = "start\nmove e2 e4\nmove f7 f6\nmove d1 h5\nmove a7 a6\nmove h5 e8\n"
PASSES = 31


def cpu_time(command, typed=""):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, stdin=subprocess.PIPE, text=True, **quiet) as process:
        process.stdin.write(typed)
        process.stdin.close()
        _pid, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime


def time_until(shown, command):
    """The seconds by the wall clock until a terminal gets this text."""
    master, slave = os.openpty()
    began, seen = time.perf_counter(), b""
    with subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave) as process:
        os.close(slave)
        while shown not in seen:
            seen += os.read(master, 4096)
        elapsed = time.perf_counter() - began
        process.kill()
    os.close(master)
    return elapsed


def piped(typed):
    return lambda: cpu_time(CHESS, typed) / cpu_time(PEER)


def on_a_terminal(shown):
    peer = [*PEER[:2], f"{PEER[2]}; print('ready')"]
    return lambda: time_until(shown, CHESS) / time_until(b"ready", peer)


WORK = [
    ("first prompt, piped (CPU)", piped("end\n"), 1),
    ("a whole saved game, piped (CPU)", piped(GAME), 2),
    ("first prompt on a terminal (wall clock)", on_a_terminal(b"\n> "), 1),
    ("Tab and history ready too (wall clock)", on_a_terminal(b"\x1b[?2004h"), None),
]


def main():
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HANPAN_DB=str(Path(folder, "games.db")), TERM="xterm-256color")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for name, measure, target in WORK:
            ratio = statistics.median(measure() for _ in range(PASSES))
            print(f"{name:42}{ratio:5.2f}x", f"(at most {target}x)" if target else "")
            missed |= target is not None and ratio > target
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
