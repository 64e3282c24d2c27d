"""The engine's network in floating point, with the gradient of its loss.

Consecutive samples are alike, so they are taken in short runs. Within a run the accumulators are
updated incrementally, as in the search, and the gradient flows back through the same updates.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from hanpan.engine.evaluation.network import SHAPE
from tuning.features import CHANGES_SIZE, FIRST_CHANGE, find_changes, inlined, output_bucket

WIDTH, CLIP, OUTPUT_BUCKETS = SHAPE
RUN = 4
CENTIPAWNS_PER_LOGIT = 220
ZERO, ONE = np.float32(0), np.float32(1)

compiled = njit(fastmath=True, nogil=True, error_model="numpy")


class Model(NamedTuple):
    """Each part is indexed by bucket first. A unit is fully active at 1; outputs are logits."""

    input_weights: np.ndarray  # by king bucket, piece and unit
    input_biases: np.ndarray  # in a single bucket
    output_weights: np.ndarray  # by output bucket, side (the mover first) and unit
    output_biases: np.ndarray


def zeros_like(model):
    return Model(*map(np.zeros_like, model))


@compiled
def backpropagate(model, gradient, samples, starts):
    """The outputs for the runs that begin at `starts`, and their loss. Adds to `gradient`.

    The loss is the sum of the squared errors of the expected scores.
    """
    outputs, loss = np.empty((len(starts), RUN), np.float32), 0.0
    sums = np.empty((RUN, 2, WIDTH), np.float32)
    changes = np.empty((RUN, 2, CHANGES_SIZE), np.int32)
    squares = np.empty(65, np.uint8)
    rows, row_slopes = (
        model.input_weights.reshape(-1, WIDTH),
        gradient.input_weights.reshape(-1, WIDTH),
    )
    for run, start in enumerate(starts):
        for step in range(RUN):
            find_changes(samples, start + step, step == 0, squares, changes[step])
            for side in range(2):
                _accumulate(rows, model.input_biases[0], sums, step, side, changes[step, side])
        for step in range(RUN):
            bucket = output_bucket(samples.boards[start + step])
            turn = np.int64(samples.turns[start + step])
            outputs[run, step] = _forward(model, bucket, sums[step], turn)
            expected = _sigmoid(outputs[run, step])
            error = expected - _sigmoid(samples.scores[start + step] / CENTIPAWNS_PER_LOGIT)
            loss += error * error
            slope = np.float32(2 * error * expected * (1 - expected))
            _backward(model, gradient, bucket, sums[step], turn, slope)
        for step in range(RUN - 1, -1, -1):
            for side in range(2):
                _distribute(
                    row_slopes, gradient.input_biases[0], sums, step, side, changes[step, side]
                )
    return outputs, loss


@inlined
def _accumulate(rows, biases, sums, step, side, changes):
    total, (fresh, end) = sums[step, side], changes[:FIRST_CHANGE]
    source = biases if fresh else sums[step - 1, side]
    for unit in range(WIDTH):
        total[unit] = source[unit]
    for feature in changes[FIRST_CHANGE:end]:
        _add(total, rows[max(feature, ~feature)], -ONE if feature < 0 else ONE)


@inlined
def _distribute(rows, biases, slopes, step, side, changes):
    """The reverse of `_accumulate`."""
    slope, (fresh, end) = slopes[step, side], changes[:FIRST_CHANGE]
    _add(biases if fresh else slopes[step - 1, side], slope, ONE)
    for feature in changes[FIRST_CHANGE:end]:
        _add(rows[max(feature, ~feature)], slope, -ONE if feature < 0 else ONE)


@inlined
def _add(total, row, sign):
    for unit in range(WIDTH):
        total[unit] += sign * row[unit]


@inlined
def _forward(model, bucket, sums, turn):
    output = model.output_biases[bucket, 0]
    for half in range(2):
        total, weights = sums[turn ^ half], model.output_weights[bucket, half]
        for unit in range(WIDTH):
            active = min(max(total[unit], ZERO), ONE)
            output += active * active * weights[unit]
    return output


@inlined
def _backward(model, gradient, bucket, sums, turn, slope):
    """Replace each sum by the slope of the loss in it."""
    gradient.output_biases[bucket, 0] += slope
    for half in range(2):
        total, weights = sums[turn ^ half], model.output_weights[bucket, half]
        slopes = gradient.output_weights[bucket, half]
        for unit in range(WIDTH):
            active = min(max(total[unit], ZERO), ONE)
            slopes[unit] += slope * active * active
            total[unit] = (slope + slope) * (active if active < ONE else ZERO) * weights[unit]


@inlined
def _sigmoid(logit):
    return 1 / (1 + np.exp(-logit))
