"""Train the network on the output of `tuning.generate`, and write it for the engine."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from hanpan.engine.evaluation.network import FILE
from tuning.export import LIMITS, SHAPES, read_model, write_model
from tuning.model import RUN, Model, backpropagate, zeros_like
from tuning.optimiser import AdamW
from tuning.samples import read_samples

BATCH = 16_384
THREADS = 2  # fixed, since it decides the order of the sums
HELD_OUT = 0.01  # the last of the samples, so that their games are not trained on
WARM_UP_STEPS = 100


def random_model(rng):
    """The buckets start alike."""
    parts = (
        rng.normal(0, 0.04, SHAPES.input_weights[1:]),
        0.1,
        rng.normal(0, 0.03, SHAPES.output_weights[1:]),
        0,
    )
    return Model(*(np.full(*both, np.float32) for both in zip(SHAPES, parts, strict=True)))


class Trainer:
    def __init__(self, model, samples, pool):
        self.model, self.samples, self.pool = model, samples, pool
        self.optimisers = list(map(AdamW, model, LIMITS))
        self.gradients = [zeros_like(model) for _thread in range(THREADS)]

    def step(self, starts, rate):
        """Learn from one batch of runs, and return their loss."""
        shares = np.array_split(starts, THREADS)
        loss = sum(self.pool.map(self._backpropagate, self.gradients, shares))
        list(self.pool.map(partial(self._update, rate), range(THREADS)))
        return loss

    def mean_loss(self, starts):
        return self._backpropagate(zeros_like(self.model), starts) / (RUN * len(starts))

    def _backpropagate(self, gradient, starts):
        return backpropagate(self.model, gradient, self.samples, starts)[1]

    def _update(self, rate, shard):
        for optimiser, *gradients in zip(self.optimisers, *self.gradients, strict=True):
            optimiser.step(gradients, rate, shard)


def train(trainer, epochs, peak_rate, rng):
    """Yields each epoch's mean loss, and that of the held-out samples. The rate falls linearly."""
    size = len(trainer.samples.scores)
    split = size - max(RUN, int(size * HELD_OUT))
    batches, step = max(1, split // BATCH), 0
    for epoch in range(epochs):
        starts, loss = rng.permutation(np.arange(epoch % RUN, split - RUN + 1, RUN)), 0
        for batch in np.array_split(starts, batches):
            step += 1
            share = min(step / WARM_UP_STEPS, 1.002 - step / (epochs * batches))
            loss += trainer.step(batch, peak_rate * share)
        yield loss / (RUN * len(starts)), trainer.mean_loss(np.arange(split, size - RUN + 1, RUN))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path, nargs="+")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--rate", type=float, default=0.003, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="a network to go on from, not a random one")
    parser.add_argument("--output", type=Path, default=FILE)
    options = parser.parse_args()
    rng, samples = np.random.default_rng(options.seed), read_samples(options.positions)
    model = read_model(options.start) if options.start else random_model(rng)
    print(f"{len(samples.scores):,} positions")
    with ThreadPoolExecutor(THREADS) as pool:
        losses = train(Trainer(model, samples, pool), options.epochs, options.rate, rng)
        for epoch, (loss, held_out) in enumerate(losses, 1):
            print(f"epoch {epoch}: loss {loss:.6f}, held out {held_out:.6f}", flush=True)
    write_model(model, options.output)


if __name__ == "__main__":
    main()
