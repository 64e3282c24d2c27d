import subprocess
import sys

import pytest

from hanpan.chess import COMPILED
from hanpan.engine.evaluation.terms import SIZES


@pytest.mark.skipif(not COMPILED, reason="self-play takes minutes when interpreted")
def test_self_play_then_fitting_writes_weights_that_fit_better(tmp_path, pytestconfig):
    def run(*arguments):
        command = [sys.executable, "-m", *map(str, arguments)]
        return subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True)

    positions, weights = tmp_path / "positions.txt", tmp_path / "weights.py"
    positions.write_text(run("tuning.selfplay", "--games", 4, "--nodes", 300))
    report = run("tuning.fit", positions, "--output", weights)

    _fitted, before, _arrow, after = report.splitlines()[1].split()
    assert float(after) < float(before)
    written = {}
    exec(weights.read_text(), written)
    assert {name: len(term) for name, term in written["TUNED"].items()} == SIZES
