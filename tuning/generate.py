"""Print positions from self-play, each with Stockfish's static evaluation.

A line is `placement turn centipawns`: two fields of a FEN, and the score for the side to move.
"""

import argparse
import re
import subprocess
import sys
from random import Random
from tempfile import TemporaryFile

from tuning.selfplay import MOVES_PER_POSITION, SelfPlay

GAMES_PER_BATCH = 500  # Stockfish is started once for each batch
# A line of one move shows that Stockfish's quiescence search stood pat.
STATIC_SCORE = re.compile(r" score cp (-?\d+) [^\n]* pv (\w+)\n")


def label(samples, stockfish):
    """The lines of those positions that Stockfish finds quiet too.

    It is asked for the moves that lead to them, at depth 1. That is many times faster than `eval`.
    """
    script = ["setoption name Hash value 1", f"setoption name MultiPV value {MOVES_PER_POSITION}"]
    for position, moves in samples:
        fen = position.fen().rsplit(" ", 2)[0]  # the halfmove clock would damp the score
        script.append(f"position fen {fen}\ngo depth 1 searchmoves {' '.join(moves)}")
    answers = run(stockfish, script).split("bestmove")[:-1]
    for (_position, moves), answer in zip(samples, answers, strict=True):
        for score, move in STATIC_SCORE.findall(answer):
            yield f"{moves[move].fen().rsplit(' ', 4)[0]} {-int(score)}\n"


def run(stockfish, script):
    """Through files, since pipes would wake the other process for every line."""
    with TemporaryFile("w+") as commands, TemporaryFile("w+") as answers:
        commands.write("\n".join([*script, "ucinewgame\n"]))  # which waits for the last search
        commands.seek(0)
        subprocess.run([stockfish], stdin=commands, stdout=answers, check=True)
        answers.seek(0)
        return answers.read()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    options = parser.parse_args()
    player = SelfPlay(Random(options.seed))
    for played in range(0, options.games, GAMES_PER_BATCH):
        games = range(min(GAMES_PER_BATCH, options.games - played))
        samples = [sample for _game in games for sample in player.samples() if sample[1]]
        sys.stdout.write("".join(label(samples, options.stockfish)))


if __name__ == "__main__":
    main()
