from random import Random

import numpy as np
import pytest

from hanpan.chess import Position
from hanpan.engine.evaluation import network
from hanpan.engine.evaluation.evaluator import network_output
from tuning.export import read_model, write_model
from tuning.model import CENTIPAWNS_PER_LOGIT, RUN, Model, backpropagate, zeros_like
from tuning.samples import read_samples


@pytest.fixture(scope="module")
def positions():
    rng, found = Random(2), [Position.start()]
    while len(found) < 100 * RUN:
        position = found[-1].play(rng.choice(found[-1].legal_moves()))
        found.append(Position.start() if position.outcome() else position)
    return found


@pytest.fixture
def samples(positions, tmp_path):
    path = tmp_path / "positions.txt"
    lines = [f"{position.fen().rsplit(' ', 4)[0]} -120\n" for position in positions]
    path.write_text("".join(lines) + lines[0][:20], newline="\n")  # as if it was interrupted
    return read_samples([path])


def run(model, samples):
    gradient = zeros_like(model)
    starts = np.arange(0, len(samples.scores), RUN)
    return *backpropagate(model, gradient, samples, starts), gradient


def test_whole_lines_are_read(positions, samples):
    assert samples.scores.tolist() == [-120] * len(positions)
    assert samples.turns.tolist() == [not position.white_to_move for position in positions]


def test_the_trainer_sees_the_engine_s_network(positions, samples):
    outputs, _loss, _gradient = run(read_model(network.FILE), samples)
    centipawns = CENTIPAWNS_PER_LOGIT * outputs.ravel()
    assert centipawns == pytest.approx(list(map(network_output, positions)), abs=0.6)


@pytest.mark.parametrize("part", Model._fields)
def test_the_gradient_is_the_slope_of_the_loss(samples, part):
    model = read_model(network.FILE)
    slopes = getattr(run(model, samples)[2], part)
    step = 0.001 * slopes / np.abs(slopes).max()

    def loss(shift):
        return run(model._replace(**{part: getattr(model, part) + shift}), samples)[1]

    assert loss(step) - loss(-step) == pytest.approx(2 * (slopes * step).sum(), rel=0.02)


def test_exporting_the_shipped_model_gives_the_shipped_file(tmp_path):
    write_model(read_model(network.FILE), tmp_path / "network.bin")
    assert (tmp_path / "network.bin").read_bytes() == network.FILE.read_bytes()
