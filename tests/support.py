"""Running hanpan as a user does, and finding the programs that referee it."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass

import pytest

HANPAN = [sys.executable, "-m", "hanpan"]


@dataclass
class Run:
    out: str
    err: str

    @property
    def refusals(self):
        return [line for line in self.out.splitlines() if line.startswith("[ERROR] ")]


def hanpan(*arguments, stdin="", status=0, env=None, cwd=None):
    """Run the command in a real process, and check its exit status."""
    done = subprocess.run(
        [*HANPAN, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env={**os.environ, **(env or {})},
        cwd=cwd,
        timeout=120,
    )
    run = Run(*(data.decode().replace("\r\n", "\n") for data in (done.stdout, done.stderr)))
    assert "Traceback" not in run.err
    assert done.returncode == status, run.err
    return run


def unavailable(reason):
    """Skip a test on a user's machine; in CI, where everything is installed, fail it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(name):
    """The path of an outside program that a test needs."""
    path = shutil.which(name) or shutil.which(name, path="/usr/games")
    return path or unavailable(f"{name} is not installed")
