"""A quiet race of 10,000 cars over 1,000 rounds, against a plain `random.randint` loop.

Times are CPU seconds, the best of three. Exits with 1 if the race is not 20 times as fast.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from hanpan.race import Race, SeededDice

NAMES = [str(lane) for lane in range(10_000)]
ROUNDS = 1_000
TARGET = 20


def plain_loop():
    positions = [0] * len(NAMES)
    for _round in range(ROUNDS):
        for lane in range(len(NAMES)):
            if random.randint(0, 9) >= 4:
                positions[lane] += 1
    return max(positions)


def library():
    return Race(NAMES, ROUNDS, SeededDice("benchmark")).winners


def whole_command():
    with tempfile.TemporaryDirectory() as folder:
        options = ["--rounds", str(ROUNDS), "--quiet", "--db", str(Path(folder, "races.db"))]
        command = [sys.executable, "-m", "hanpan", "race", "--names-file", "-", *options]
        subprocess.run(command, input="\n".join(NAMES), text=True, capture_output=True, check=True)


def cpu_clock():
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def cpu_seconds(work):
    start = cpu_clock()
    work()
    return cpu_clock() - start


def main():
    works = [plain_loop, library]
    if os.name == "posix":  # elsewhere a child's time is not reported
        works.append(whole_command)
    passes = [[cpu_seconds(work) for work in works] for _ in range(3)]
    best = dict(zip(works, map(min, *passes), strict=True))
    for work, seconds in best.items():
        print(f"{work.__name__:14} {seconds:6.3f} s {best[plain_loop] / seconds:6.1f}x")
    return 0 if best[plain_loop] / best[library] >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
