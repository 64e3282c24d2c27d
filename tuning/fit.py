"""Fit the evaluation's weights to positions from `tuning.selfplay`, and rewrite weights.py.

python -m tuning.fit positions.txt

The evaluation is linear in its weights, so this is logistic regression by Newton's method. A
position's target is a decaying average of the search scores that followed it, and at last of the
game's result (TD-lambda). That is far less noisy than the result alone.
"""

import argparse
from array import array
from math import exp
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hanpan.chess import Color, Position
from hanpan.engine.evaluation import weights as current
from hanpan.engine.evaluation.evaluator import explain
from hanpan.engine.evaluation.terms import SIZES
from tuning.prior import PRIOR

COUNT = sum(SIZES.values())
BATCH = 8192
CENTIPAWNS_PER_LOGIT = 140
# How far a weight is expected to lie from its rule of thumb, in centipawns.
LEEWAY = {"material": 150, "unstoppable": 80, "passed": 40, "danger": 80}
USUAL_LEEWAY = 18
# Tables whose neighbouring weights should depart from the rule of thumb alike.
SMOOTH = ("_mobility", "exposure", "danger")
POSITIONS_PER_FACT = 3  # positions of one game tell much the same story


class Batch(NamedTuple):
    counts: np.ndarray  # a row for each position, and a column for each weight
    phases: np.ndarray  # what a middlegame and an endgame centipawn add to the position's logit
    targets: np.ndarray

    def predictions(self, weights):
        return logistic(((self.counts @ weights.astype(np.float32)) * self.phases).sum(axis=1))


def logistic(logits):
    return 1 / (1 + np.exp(-np.clip(logits, -15, 15)))


def read_game(lines, foresight):
    """Each position of a game with White's chance, as judged by the scores that followed it."""
    later_ply, chance = None, float(lines[-1].split(";")[2])
    for line in reversed(lines):
        fen, score, _result = line.split(";")
        position = Position.from_fen(fen)
        ply = 2 * position.fullmove_number + (position.turn is Color.BLACK)
        kept = foresight ** (later_ply - ply if later_ply else 1)
        chance = kept * chance + (1 - kept) / (1 + exp(-int(score) / CENTIPAWNS_PER_LOGIT))
        later_ply = ply
        yield position, chance


def read_batches(paths, foresight):
    counts, facts = array("b"), array("f")
    games = (game for path in paths for game in path.read_text("ascii").split("\n\n"))
    for lines in filter(None, map(str.splitlines, map(str.strip, games))):
        for position, chance in read_game(lines, foresight):
            if explained := explain(position):
                row, middlegame, scale = explained
                counts.fromlist(row[:COUNT])
                facts.extend((scale * middlegame, scale * (1 - middlegame), chance))
    table = np.frombuffer(facts, np.float32).reshape(-1, 3)
    rows = np.frombuffer(counts, np.int8).reshape(-1, COUNT)
    columns = rows, table[:, :2] / CENTIPAWNS_PER_LOGIT, table[:, 2]
    return [
        Batch(*(column[start : start + BATCH] for column in columns))
        for start in range(0, len(table), BATCH)
    ]


def as_matrix(terms):
    """A row of middlegame and endgame values for each weight."""
    rows = []
    for name, size in SIZES.items():
        rows += (list(terms.get(name, [])) + [(0, 0)] * size)[:size]
    return np.array(rows, float)


def penalty_matrix():
    """The quadratic cost of departing from the rules of thumb, for both phases."""
    penalty, first = np.zeros((COUNT, COUNT)), 0
    for name, size in SIZES.items():
        block = np.eye(size) / LEEWAY.get(name, USUAL_LEEWAY) ** 2
        if name.endswith(SMOOTH):
            steps = np.diff(np.eye(size), axis=0)
            block = block / 4 + steps.T @ steps / (LEEWAY.get(name, USUAL_LEEWAY) / 4) ** 2
        penalty[first : first + size, first : first + size] = block
        first += size
    return POSITIONS_PER_FACT * np.kron(np.eye(2), penalty)


def curvature(batches, weights):
    total = np.zeros((2 * COUNT, 2 * COUNT))
    for batch in batches:
        chances = batch.predictions(weights)
        spread = batch.phases * np.sqrt(chances * (1 - chances))[:, None]
        rows = np.hstack([batch.counts * spread[:, :1], batch.counts * spread[:, 1:]])
        total += rows.T @ rows
    return total


def slope(batches, weights):
    return sum(
        batch.counts.T @ (batch.phases * (batch.predictions(weights) - batch.targets)[:, None])
        for batch in batches
    ).ravel("F")


def error(batches, weights):
    return np.concatenate([(b.predictions(weights) - b.targets) ** 2 for b in batches]).mean()


def fit(batches, weights, steps=6):
    prior, penalty = as_matrix(PRIOR), penalty_matrix()
    hessian = curvature(batches, weights) + penalty  # it changes too little to be worth renewing
    for _step in range(steps):
        gradient = slope(batches, weights) + penalty @ (weights - prior).ravel("F")
        weights = weights - np.linalg.solve(hessian, gradient).reshape(2, COUNT).T
    return weights


def source_of(weights):
    """The text of weights.py."""
    lines = [
        '"""The (middlegame, endgame) weights of each term. Written by `python -m tuning.fit`."""',
        "",
        "# fmt: off",
        "TUNED: dict[str, list[tuple[int, int]]] = {",
    ]
    pairs = iter(weights.round().astype(int).tolist())
    for name, size in SIZES.items():
        cells = ["({}, {})".format(*next(pairs)) for _index in range(size)]
        if size <= 4:
            lines.append(f'    "{name}": [{", ".join(cells)}],')
        else:
            width = 7 if size % 7 == 0 else 8
            width = 4 if len(", ".join(cells[:width])) > 80 or name == "placement" else width
            rows = (", ".join(cells[start : start + width]) for start in range(0, size, width))
            lines += [f'    "{name}": [', *(f"        {row}," for row in rows), "    ],"]
    return "\n".join([*lines, "}", ""])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("positions", type=Path, nargs="+")
    parser.add_argument("--foresight", type=float, default=0.94, help="the decay for each ply")
    parser.add_argument("--output", type=Path, default=Path(current.__file__))
    options = parser.parse_args()
    batches = read_batches(options.positions, options.foresight)
    spare = max(1, len(batches) // 16)
    training, held_out = batches[:-spare] or batches, batches[-spare:]
    before = as_matrix(current.TUNED)
    after = fit(training, before)
    print(f"{sum(len(batch.targets) for batch in batches):,} positions; mean squared error")
    for name, part in (("fitted", training), ("held out", held_out)):
        print(f"{name}: {error(part, before):.5f} -> {error(part, after):.5f}")
    options.output.write_text(source_of(after), "ascii")


if __name__ == "__main__":
    main()
