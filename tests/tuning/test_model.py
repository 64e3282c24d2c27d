from random import Random

import numpy as np
import pytest

from hanpan.chess import Position
from hanpan.engine.evaluation import network
from hanpan.engine.evaluation.evaluator import explain, glance
from hanpan.engine.evaluation.weights import TUNED
from tuning.export import SATURATED, export
from tuning.model import UNITS, Model, chances, gradient
from tuning.samples import CENTIPAWNS_PER_LOGIT, samples_of, with_chances


@pytest.fixture
def shipped():
    rows = np.fromfile(network.FILE, "<i2").reshape(-1, 2 * UNITS).astype(np.float32)
    weights = np.array([pair for term in TUNED.values() for pair in term], np.float32)
    return Model(weights, rows[2:] / SATURATED, rows[:2])


@pytest.fixture
def positions():
    dice, found = Random(2), [Position.start()]
    while len(found) < 300:
        position = found[-1].play(dice.choice(found[-1].legal_moves()))
        lopsided = position.outcome() or abs(glance(position)) > 900 or not explain(position)
        found.append(Position.start() if lopsided else position)
    return found


def test_the_tuner_sees_the_engine_s_evaluation(shipped, positions):
    samples = samples_of([[(position, 0.5) for position in positions]])
    chance = chances(shipped, samples, np.arange(len(positions)))
    centipawns = CENTIPAWNS_PER_LOGIT * np.log(chance / (1 - chance))
    assert centipawns == pytest.approx(list(map(glance, positions)), abs=3)


@pytest.mark.parametrize("part", Model._fields)
def test_the_gradient_is_the_slope_of_the_error(shipped, positions, part):
    samples = samples_of([[(position, 0.7) for position in positions]])
    picks = np.arange(len(positions))
    slopes = getattr(gradient(shipped, samples, picks), part)
    step = slopes / np.abs(slopes).max() * (0.0001 if part == "rows" else 0.1)

    def error(shift):
        model = shipped._replace(**{part: getattr(shipped, part) + shift})
        return ((chances(model, samples, picks).astype(float) - 0.7) ** 2).mean()

    assert error(step) - error(-step) == pytest.approx(2 * (slopes * step).sum(), rel=0.02)


def test_exporting_the_shipped_model_gives_the_shipped_files(shipped, tmp_path):
    export(shipped, tmp_path)
    for name in ("network.bin", "weights.py"):
        assert (tmp_path / name).read_bytes() == network.FILE.with_name(name).read_bytes()


def test_a_chance_looks_ahead_and_is_the_mover_s():
    lines = [f"4k3/p7/8/8/8/8/P7/4K3 {turn} - - 0 1;0;1.0" for turn in "wb"]
    assert [chance for _position, chance in with_chances(lines, 0.5)] == [0.25, 0.625]
