"""Starting `fake_engine.py`, and seeing what became of it."""

import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="looks for processes as Unix does")


class Fake:
    def __init__(self, folder, *answers):
        self._log = folder / "fake engine.log"
        self._log.touch()
        script = Path(__file__).with_name("fake_engine.py")
        self.program = shlex.join(
            [sys.executable, "-I", "-S", str(script), str(self._log), *answers]
        )

    @property
    def heard(self):
        return self._log.read_text().splitlines()

    def is_gone(self):
        """Whether it and its children have ended. Nobody may be there to reap an orphan."""
        ids = re.findall(r"^pid (\d+)", self._log.read_text(), re.M)
        assert ids
        for _attempt in range(100):
            if not any(map(_is_running, ids)):
                return True
            time.sleep(0.05)
        return False


def _is_running(pid):
    if sys.platform != "linux":
        state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True).stdout
        return state.strip()[:1] not in (b"", b"Z")
    try:
        return ") Z " not in Path("/proc", pid, "stat").read_text()
    except OSError:
        return False
