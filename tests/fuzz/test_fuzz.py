"""A short run of the fuzzer, in a process of its own, since its commands change global state."""

import subprocess
import sys


def test_the_first_seeds_find_nothing(pytestconfig):
    command = [sys.executable, "-m", "tests.fuzz", "--runs", "30"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=pytestconfig.rootpath)
    assert (done.returncode, done.stderr) == (0, "")
    assert " 0 failed" in done.stdout
