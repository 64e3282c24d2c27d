import subprocess
import sys

import pytest

from hanpan.chess import COMPILED
from hanpan.engine.evaluation import network
from hanpan.engine.evaluation.terms import SIZES


@pytest.mark.skipif(not COMPILED, reason="self-play takes minutes when interpreted")
def test_self_play_then_fitting_writes_an_evaluation_that_fits_better(tmp_path, pytestconfig):
    def run(*arguments):
        command = [sys.executable, "-m", *map(str, arguments)]
        return subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True)

    positions = tmp_path / "positions.txt"
    games = run("tuning.selfplay", "--games", 4, "--nodes", 300)
    positions.write_text(games + games[:20])  # as if it was interrupted
    report = run("tuning.fit", positions, "--epochs", 100, "--output", tmp_path)

    _fitted, before, _arrow, after = report.splitlines()[1].split()
    assert float(after) < float(before)
    written = {}
    exec((tmp_path / "weights.py").read_text(), written)
    assert {name: len(term) for name, term in written["TUNED"].items()} == SIZES
    assert (tmp_path / "network.bin").stat().st_size == network.FILE.stat().st_size
