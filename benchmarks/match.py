"""A match between two UCI engines, with paired openings and real clocks. python-chess referees.

    python benchmarks/match.py --elo 2700                       against Stockfish at that setting
    python benchmarks/match.py --opponent "old/bin/hanpan uci" --clock 1+0.01 --games 400

Exits with 1 if hanpan scores under 50%, loses on time or plays an illegal move.
"""

import argparse
import shlex
import shutil
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

import chess
import chess.engine
import chess.pgn
from pairs import summary

OPENINGS = Path(__file__).with_name("openings.txt").read_text("ascii").splitlines()
FORFEITS = ("time", "illegal move")


def opening(pair):
    """Once the list is used up, a pawn's step for each side makes its openings new."""
    board = chess.Board()
    for san in OPENINGS[pair % len(OPENINGS)].split():
        board.push_san(san)
    dice = Random(pair)
    for _side in range(2 if pair >= len(OPENINGS) else 0):
        steps = [
            move
            for move in board.generate_legal_moves(board.pawns, ~board.occupied)
            if not board.is_attacked_by(not board.turn, move.to_square)
        ]
        board.push(dice.choice(steps or list(board.legal_moves)))
    return board


def play(engines, board, initial, increment):
    """Play a game out, with the engines by colour. Returns the winner's colour and the reason."""
    clocks, game = dict.fromkeys(chess.COLORS, initial), object()
    while not (outcome := board.outcome()):
        if board.is_repetition() or board.is_fifty_moves():
            return None, "repetition or fifty moves"
        limit = chess.engine.Limit(
            white_clock=clocks[chess.WHITE],
            black_clock=clocks[chess.BLACK],
            white_inc=increment,
            black_inc=increment,
        )
        started = time.perf_counter()
        try:
            move = engines[board.turn].play(board, limit, game=game).move
        except chess.engine.EngineError:
            move = None
        clocks[board.turn] -= time.perf_counter() - started
        if clocks[board.turn] < 0:
            return not board.turn, "time"
        if not move:
            return not board.turn, "illegal move"
        clocks[board.turn] += increment
        board.push(move)
    return outcome.winner, outcome.termination.name.lower().replace("_", " ")


def record(path, board, engines, winner, reason):
    game = chess.pgn.Game.from_board(board)
    game.headers.update(
        White=engines[chess.WHITE].id["name"],
        Black=engines[chess.BLACK].id["name"],
        Result={chess.WHITE: "1-0", chess.BLACK: "0-1", None: "1/2-1/2"}[winner],
        Termination=reason,
    )
    with path.open("a", encoding="utf-8") as file:
        print(game, end="\n\n", file=file)


def run_match(ours, theirs, options):
    """Our points in each game, and how often each result came about for each reason."""
    initial, increment = map(float, options.clock.split("+"))
    points, endings = [], Counter()
    for number in range(options.games):
        colour = number % 2 == 0
        engines, board = {colour: ours, not colour: theirs}, opening(number // 2)
        winner, reason = play(engines, board, initial, increment)
        result = "drawn" if winner is None else "won" if winner == colour else "lost"
        points.append({"won": 1, "drawn": 0.5, "lost": 0}[result])
        endings[result, reason] += 1
        print(f"{number + 1}: {result} by {reason}; {summary(points)}", flush=True)
        if options.pgn:
            record(options.pgn, board, engines, winner, reason)
    return points, endings


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--opponent", default=shutil.which("stockfish") or "/usr/games/stockfish")
    parser.add_argument("--elo", type=int, help="the opponent's UCI_Elo")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--clock", default="10+0.1", help="seconds, and seconds a move")
    parser.add_argument("--pgn", type=Path, help="a file to add the games to")
    options = parser.parse_args()
    start = chess.engine.SimpleEngine.popen_uci
    with (
        start([sys.executable, "-m", "hanpan", "uci"]) as ours,
        start(shlex.split(options.opponent)) as theirs,
    ):
        if options.elo:
            theirs.configure({"UCI_LimitStrength": True, "UCI_Elo": options.elo})
        points, endings = run_match(ours, theirs, options)
    for (result, reason), count in sorted(endings.items()):
        print(f"{count} {result} by {reason}")
    forfeited = any(endings["lost", reason] for reason in FORFEITS)
    return 1 if forfeited or sum(points) < len(points) / 2 else 0


if __name__ == "__main__":
    sys.exit(main())
