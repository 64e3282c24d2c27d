"""The engine's evaluation in floating point, for many positions at once, and its gradient."""

from typing import NamedTuple

import numpy as np
from numba import njit

from hanpan.engine.evaluation.network import SHAPE
from tuning.samples import Samples

UNITS, _SATURATED = SHAPE


class Model(NamedTuple):
    weights: np.ndarray  # by term: centipawns in the middlegame and the endgame
    rows: np.ndarray  # by term: signals to the units of its own side, then the other's
    worth: np.ndarray  # by phase: centipawns for each unit of the mover, then the other side


def chances(model: Model, samples: Samples, picks: np.ndarray) -> np.ndarray:
    return _forward(model, samples, picks)[0]


def gradient(model: Model, samples: Samples, picks: np.ndarray) -> Model:
    """Of the mean squared error of the picked positions' chances."""
    chance, levels = _forward(model, samples, picks)
    by_logit = 2 * (chance - samples.targets[picks]) * chance * (1 - chance) / len(picks)
    by_score = by_logit[:, None] * samples.phases[picks]
    by_level = (by_score @ model.worth) * 2 * levels * (levels < 1)
    by_sums = np.empty((len(picks), 2, 2 + 2 * UNITS), np.float32)
    by_sums[:, 0, :2], by_sums[:, 1, :2] = by_score, -by_score
    by_sums[:, 0, 2:], by_sums[:, 1, 2:] = by_level, _swapped(by_level)
    by_table = _spread(by_sums, len(model.rows), samples, picks)
    return Model(by_table[:, :2], by_table[:, 2:], by_score.T @ levels**2)


def _forward(model: Model, samples: Samples, picks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mover's chance in each position, and the levels of the units."""
    sums = _gather(np.hstack([model.weights, model.rows]), samples, picks)
    mover, other = sums[:, 0], sums[:, 1]
    levels = np.clip(mover[:, 2:] + _swapped(other[:, 2:]), 0, 1)
    scores = mover[:, :2] - other[:, :2] + levels**2 @ model.worth.T
    logits = (scores * samples.phases[picks]).sum(axis=1)
    return 1 / (1 + np.exp(-np.clip(logits, -30, 30))), levels


def _swapped(signals: np.ndarray) -> np.ndarray:
    """As the other side sees them."""
    return np.roll(signals, UNITS, axis=1)


@njit(fastmath=True)
def _gather(table: np.ndarray, samples: Samples, picks: np.ndarray) -> np.ndarray:
    """For each position and side, the sum of its terms' rows of the table."""
    sums = np.zeros((len(picks), 2, table.shape[1]), np.float32)
    for index, pick in enumerate(picks):
        for side in range(2):
            for at in range(samples.starts[2 * pick + side], samples.starts[2 * pick + side + 1]):
                term, count = samples.terms[at], np.float32(samples.counts[at])
                for column in range(table.shape[1]):
                    sums[index, side, column] += count * table[term, column]
    return sums


@njit(fastmath=True)
def _spread(sums: np.ndarray, size: int, samples: Samples, picks: np.ndarray) -> np.ndarray:
    """The transpose of `_gather`: each sum is added to the rows of its terms."""
    table = np.zeros((size, sums.shape[2]), np.float32)
    for index, pick in enumerate(picks):
        for side in range(2):
            for at in range(samples.starts[2 * pick + side], samples.starts[2 * pick + side + 1]):
                term, count = samples.terms[at], np.float32(samples.counts[at])
                for column in range(table.shape[1]):
                    table[term, column] += count * sums[index, side, column]
    return table
