"""The chess core beside Stockfish and python-chess: perft, a Python loop, and PGN.

Usage: core.py [FILE.pgn]. Without a file it makes up games like those of a lichess export.
Each figure is the median of five ratios of CPU time. Exits with 1 if one is under its target.
"""

import codecs
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import chess
import chess.pgn
from uci_games import STOCKFISH

from hanpan.chess import COMPILED, Game, PgnGame, Position, TimeControl, read_pgn, scan_pgn

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
PERFTS = {chess.STARTING_FEN: 6, KIWIPETE: 5}
LOOP_DEPTH = 4
ROUNDS = 5
GAMES = 400
SCAN_BYTES = 10_000_000


def our_perft():
    return [Position.from_fen(fen).perft(depth) for fen, depth in PERFTS.items()]


def stockfish_perft():
    script = "".join(f"position fen {fen}\ngo perft {depth}\n" for fen, depth in PERFTS.items())
    done = subprocess.run([STOCKFISH], input=script, capture_output=True, text=True, check=True)
    return [int(line.split()[-1]) for line in done.stdout.splitlines() if "searched" in line]


def our_loop(position, depth):
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(our_loop(position.play(move), depth - 1) for move in moves)


def peer_loop(board, depth):
    if depth == 1:
        return board.legal_moves.count()
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += peer_loop(board, depth - 1)
        board.pop()
    return total


def our_reading(path):
    return [len(game.main_line) for game in read_pgn(path)]


def peer_reading(path):
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        games = iter(partial(chess.pgn.read_game, file), None)
        return [sum(1 for _ in game.mainline()) for game in games]


def our_scan(path):
    return [game.tags.get("Result") for game in scan_pgn(path)]


def peer_scan(path):
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return [tags.get("Result") for tags in iter(partial(chess.pgn.read_headers, file), None)]


def made_up_game(dice):
    game = Game(control=TimeControl.parse("5+3"))
    for _ply in range(dice.randint(30, 110)):
        if game.outcome is None:
            game.play(dice.choice(game.position.legal_moves()), dice.randint(0, 7) * 1000)
    tags = {"Event": "Rated Blitz game", "Date": "2025.05.01", "UTCTime": "00:00:06", "ECO": "A00"}
    for side in ("White", "Black"):
        tags[side] = f"player{dice.randrange(10**6)}"
        tags[f"{side}Elo"] = str(dice.randint(800, 2400))
        tags[f"{side}RatingDiff"] = f"{dice.randint(-9, 9):+}"
    return PgnGame.from_game(game, tags).pgn()


def cpu_clock():
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def timed(work):
    start = cpu_clock()
    answer = work()
    return answer, cpu_clock() - start


def compare(name, ours, peer, theirs, target):
    """Print one row, and say whether it meets the target. Both must give the same answer."""
    rounds = []
    for _round in range(ROUNDS):
        (our_answer, our_time), (their_answer, their_time) = timed(ours), timed(theirs)
        if our_answer != their_answer:
            sys.exit(f"{name}: hanpan and {peer} disagree")
        rounds.append((our_time, their_time, their_time / max(our_time, 1e-6)))
    our_time, their_time, ratio = map(statistics.median, zip(*rounds, strict=True))
    times = f"{our_time:7.3f} s  {peer:12} {their_time:7.3f} s"
    print(f"{name:12} {times} {ratio:6.1f}x (target {target}x)", flush=True)
    return ratio >= target


def compare_perft():
    if not shutil.which(STOCKFISH) or os.name != "posix":  # only POSIX reports a child's time
        print("perft        skipped: it needs Stockfish, on Linux or macOS")
        return True
    return compare("perft", our_perft, "Stockfish", stockfish_perft, 1)


def compare_loop():
    ours = partial(our_loop, Position.start(), LOOP_DEPTH)
    theirs = partial(peer_loop, chess.Board(), LOOP_DEPTH)
    return compare("Python loop", ours, "python-chess", theirs, 20)


def compare_reading(path):
    ours, theirs = partial(our_reading, path), partial(peer_reading, path)
    return compare("reading PGN", ours, "python-chess", theirs, 25)


def compare_scan(path, folder):
    """On the file many times over, since a scan of it is too short to time."""
    large = Path(folder, "large.pgn")
    games = path.read_bytes().removeprefix(codecs.BOM_UTF8) + b"\n\n"
    large.write_bytes(games * max(1, SCAN_BYTES // len(games)))
    ours, theirs = partial(our_scan, large), partial(peer_scan, large)
    return compare("scanning PGN", ours, "python-chess", theirs, 20)


def main(file=None):
    if not COMPILED:
        sys.exit("The core is not compiled.")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(file or Path(folder, "games.pgn"))
        if not file:
            dice = random.Random(1)
            path.write_text("".join(made_up_game(dice) for _ in range(GAMES)), "utf-8")
        met = [compare_perft(), compare_loop(), compare_reading(path), compare_scan(path, folder)]
        return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:2]))
