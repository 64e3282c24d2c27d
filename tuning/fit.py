"""Fit the evaluation to positions from `tuning.selfplay`, and rewrite its weights and network.

python -m tuning.fit positions.txt

It starts from the rules of thumb and a random network, so the result owes nothing to the last one.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from hanpan.engine.evaluation.terms import FIRSTS, SIZES
from tuning.export import FOLDER, export
from tuning.model import UNITS, Model, chances, gradient
from tuning.prior import PRIOR
from tuning.samples import Samples, read_games, samples_of, with_chances

BATCH = 2048
HELD_OUT = 20  # one game in this many is kept for measuring
WARM_UP = 100  # steps
CENTIPAWN_STEP, SIGNAL_STEP = 0.8, 0.004
# How hard a weight is drawn to its rule of thumb, and a signal to zero, against the sum of errors.
WEIGHT_PULL, SIGNAL_PULL = 0.005, 150
KINGS = FIRSTS["material"] + 6  # each side has one, so its row is the units' bias


class Adam:
    """Steps of about the same size for each number, whatever the size of its gradient."""

    def __init__(self, values: np.ndarray, rates: np.ndarray | float) -> None:
        self._values, self._rates, self._steps = values, rates, 0
        self._mean, self._square = np.zeros_like(values), np.zeros_like(values)

    def step(self, slope: np.ndarray, pace: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.005 * (slope**2 - self._square)
        spread = np.sqrt(self._square / (1 - 0.995**self._steps)) + 1e-12
        self._values -= pace * self._rates * self._mean / spread


def rules_of_thumb() -> np.ndarray:
    pairs = []
    for name, size in SIZES.items():
        pairs += (PRIOR.get(name, []) + [(0, 0)] * size)[:size]
    return np.array(pairs, np.float32)


def fineness(samples: Samples) -> np.ndarray:
    """A term that is counted many times over moves in smaller steps."""
    terms, counts, size = samples.terms[:5_000_000], samples.counts[:5_000_000], sum(SIZES.values())
    squares = np.bincount(terms, counts**2, size) / np.bincount(terms, minlength=size).clip(1)
    return (squares.clip(1) ** -0.5).astype(np.float32)[:, None]


def first_guess(scales: np.ndarray, dice: np.random.Generator) -> Model:
    rows = dice.normal(0, 0.015, (len(scales), 2 * UNITS)) * scales
    rows[KINGS] += 0.15  # a unit that starts below zero would never learn
    worth = dice.normal(0, 10, (2, 2 * UNITS))
    return Model(rules_of_thumb(), rows.astype(np.float32), worth.astype(np.float32))


def in_batches(picks: np.ndarray) -> list[np.ndarray]:
    return np.array_split(picks, -(-len(picks) // BATCH))


def shuffled_batches(
    picks: np.ndarray, epochs: int, dice: np.random.Generator
) -> Iterator[np.ndarray]:
    for _epoch in range(epochs):
        yield from in_batches(dice.permutation(picks))


def fit(samples: Samples, picks: np.ndarray, epochs: int) -> Model:
    dice, scales, prior = np.random.default_rng(0), fineness(samples), rules_of_thumb()
    model = first_guess(scales, dice)
    rates = CENTIPAWN_STEP * scales, SIGNAL_STEP * scales, CENTIPAWN_STEP
    optimisers = list(map(Adam, model, rates))
    pulls = np.full_like(scales, WEIGHT_PULL)
    pulls[:KINGS] = 0  # the games alone decide what the pieces are worth
    steps = epochs * len(in_batches(picks))
    for step, batch in enumerate(shuffled_batches(picks, epochs, dice)):
        slopes = gradient(model, samples, batch)
        slopes.weights[:] += (model.weights - prior) * (pulls / len(picks))
        slopes.rows[:] += model.rows * (SIGNAL_PULL / len(picks))
        for optimiser, slope in zip(optimisers, slopes, strict=True):
            optimiser.step(slope, min((step + 1) / WARM_UP, 1 - step / steps))
    return model


def error(model: Model, samples: Samples, picks: np.ndarray) -> float:
    misses = [chances(model, samples, part) - samples.targets[part] for part in in_batches(picks)]
    return float((np.concatenate(misses) ** 2).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("positions", type=Path, nargs="+")
    parser.add_argument("--foresight", type=float, default=0.87, help="the decay for each ply")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--output", type=Path, default=FOLDER, help="a folder")
    options = parser.parse_args()
    games = read_games(options.positions)
    samples = samples_of(with_chances(lines, options.foresight) for lines in games)
    held = samples.games % HELD_OUT == 0
    if held.all():
        parser.error("there must be positions of at least two games")
    fitted, held_out = np.flatnonzero(~held), np.flatnonzero(held)
    model = fit(samples, fitted, options.epochs)
    export(model, options.output)

    guess = Model(rules_of_thumb(), 0 * model.rows, 0 * model.worth)
    print(f"{len(held):,} positions of {samples.games[-1] + 1:,} games; mean squared error")
    for name, picks in (("fitted", fitted), ("held out", held_out)):
        print(f"{name}: {error(guess, samples, picks):.5f} -> {error(model, samples, picks):.5f}")


if __name__ == "__main__":
    main()
