"""A puzzle's difficulty: a linear model of what makes a solution hard to see.

    python -m mining.difficulty lichess_db_puzzle.csv

fits the weights to the ratings of every other one of a file's first puzzles, and tests them on
the rest.
"""

import argparse
import csv
import math
from itertools import islice

import numpy as np

from hanpan.chess import Position
from hanpan.chess.motifs.exchange import exchange_gain
from hanpan.chess.motifs.line import replay
from hanpan.engine import Engine, Limits

DEEPEST = 7  # plies
EASIEST = 400
DEVIATION = 350  # the most that Glicko-2 knows; the model's standard error is a little more
WEIGHTS = {
    "base": 959,
    "log_moves": 312,
    "mate": -279,
    "log_depth": 92,
    "plain_capture": 38,
    "takes_last_moved": -58,
    "first_checks": -276,
    "quiet_moves": 210,
    "sacrifice": 66,
    "log_forcing": 191,
    "log_replies": -31,
}
# lichess has hardly a puzzle that only takes a free piece. This puts them beside mates in one.
FREE_PIECE = -550


def estimate(fen, moves):
    found = features(fen, moves)
    rating = sum(WEIGHTS[name] * value for name, value in found.items())
    if len(moves) == 2 and found["plain_capture"] and not (found["mate"] or found["first_checks"]):
        rating += FREE_PIECE
    return max(EASIEST, round(rating))


def features(fen, moves):
    mistake, *solution = replay(Position.from_fen(fen), moves)
    own, first = solution[::2], solution[0]
    position = first.before
    captures = [move for move in position.legal_moves() if position.captured_by(move)]
    checks = [move for move in position.legal_moves() if position.play(move).is_check()]
    return {
        "base": 1,
        "log_moves": math.log2(len(own)),
        "mate": own[-1].mates,
        "log_depth": math.log2(depth_needed(position, first.move)),
        "plain_capture": exchange_gain(position, first.move) >= 2,
        "takes_last_moved": first.move.target == mistake.move.target,
        "first_checks": first.after.is_check(),
        "quiet_moves": min(2, sum(not (step.victim or step.checkers) for step in own)),
        "sacrifice": any(exchange_gain(step.before, step.move) < 0 for step in own),
        "log_forcing": math.log2(1 + len({*captures, *checks})),
        "log_replies": math.log2(1 + len(first.after.legal_moves())),
    }


def depth_needed(position, move):
    """The depth from which our engine keeps to the move."""
    found = []
    limits = Limits(depth=DEEPEST)
    Engine(hash_mb=1).analyse(position, limits, on_info=lambda lines: found.append(lines[0]))
    return 1 + max((line.depth for line in found if line.move != move), default=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=argparse.FileType())
    parser.add_argument("--puzzles", type=int, default=2000)
    options = parser.parse_args()
    rows = list(islice(csv.DictReader(options.file), options.puzzles))
    table = [features(row["FEN"], row["Moves"].split()) for row in rows]
    x = np.array([list(row.values()) for row in table], float)
    y = np.array([int(row["Rating"]) for row in rows])
    weights = np.linalg.lstsq(x[::2], y[::2], rcond=None)[0].round()
    estimates, truth = x[1::2] @ weights, y[1::2]
    print(dict(zip(table[0], map(int, weights), strict=True)))
    print(
        f"On {len(truth)} other puzzles: correlation {np.corrcoef(estimates, truth)[0, 1]:.2f},"
        f" standard error {(estimates - truth).std():.0f}; ratings spread by {truth.std():.0f}"
    )


if __name__ == "__main__":
    main()
