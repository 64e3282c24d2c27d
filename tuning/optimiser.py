"""AdamW for weights that come in buckets."""

import numpy as np

from tuning.model import compiled

f32 = np.float32
MEAN_RATE, SQUARE_RATE, EPSILON = f32(0.1), f32(0.005), f32(1e-4)
SHARED_DECAY, OWN_DECAY = f32(0.02), f32(0.3)
OWN_RATE = f32(0.3)  # of the learning rate
BLOCK = 2048  # weights that are stepped together, within the processor's first cache


class AdamW:
    """A weight is the sum of its bucket's own part and a part that all buckets share.

    So a rare bucket learns from the others (factorisation). Each part has a row of values, and two
    of the moving averages of its slopes and of their squares.
    """

    def __init__(self, weights, limit):
        self.weights = weights.reshape(len(weights), -1)
        self.limit = f32(limit)
        self.shared = np.zeros((3, self.weights.shape[1]), f32)
        self.own = np.zeros((len(weights), *self.shared.shape), f32)
        self.shared[0] = self.weights.mean(axis=0)
        self.own[:, 0] = self.weights - self.shared[0]

    def step(self, gradients, rate, shard):
        """Step one share of the weights, so that a thread for each gradient can help.

        The gradients are added up, and left at zero.
        """
        size, shards = self.weights.shape[1], len(gradients)
        gradients = tuple(gradient.reshape(self.weights.shape) for gradient in gradients)
        span = size * shard // shards, size * (shard + 1) // shards
        _step(self.weights, self.shared, self.own, gradients, f32(rate), self.limit, *span)


@compiled
def _step(weights, shared, own, gradients, rate, limit, start, end):
    for low in range(start, end, BLOCK):
        block = slice(low, min(end, low + BLOCK))
        total, slopes = np.zeros(block.stop - low, f32), np.zeros(block.stop - low, f32)
        for bucket in range(len(weights)):
            for gradient in gradients:
                _move_into(slopes, gradient[bucket, block])
            _adam(own[bucket], block, slopes, rate * OWN_RATE, OWN_DECAY, limit)
            _move_into(total, slopes)
        _adam(shared, block, total, rate, SHARED_DECAY, limit)
        for bucket in range(len(weights)):
            _clipped_sum(weights[bucket, block], shared[0, block], own[bucket, 0, block], limit)


@compiled
def _adam(part, block, slopes, rate, decay, limit):
    values, means, squares = part[0, block], part[1, block], part[2, block]
    for index in range(len(values)):
        slope = slopes[index] + f32(1e-12)  # keeps the averages out of the slow denormal range
        means[index] += MEAN_RATE * (slope - means[index])
        squares[index] += SQUARE_RATE * (slope * slope - squares[index])
        change = means[index] / (np.sqrt(squares[index]) + EPSILON) + decay * values[index]
        values[index] = min(max(values[index] - rate * change, -limit), limit)


@compiled
def _move_into(total, part):
    for index in range(len(total)):
        total[index] += part[index]
        part[index] = 0


@compiled
def _clipped_sum(result, first, second, limit):
    for index in range(len(result)):
        result[index] = min(max(first[index] + second[index], -limit), limit)
