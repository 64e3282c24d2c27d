"""Durable moves a second, and importing a large file, each beside a peer in the same run.

    python benchmarks/store.py [GAMES]

The peer of a move is a bare SQLite update with the same durability, on the wall clock. The peer
of an import is python-chess merely reading the games, in CPU time. Needs Unix. Exits with 1 if
the import's time a game, or its memory, grows by half from a tenth of the file to all of it.
"""

import io
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import chess.pgn

from hanpan.chess import Game, PgnGame
from hanpan.store import SavedGame, open_store

PLIES = 80
LIVE_GAMES = 50

# A child's peak memory starts at its parent's, so a small process stands in between.
LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


def random_game(chance):
    game = Game()
    while len(game.moves) < PLIES:
        game.play(chance.choice(game.position.legal_moves()))
        if game.outcome:
            game = Game()
    return game


def moves_a_second(path, games, a_commit):
    live = [(SavedGame(Game()), game.moves) for game in games]
    with open_store(path) as store:
        start = time.perf_counter()
        for ply in range(PLIES):
            for first in range(0, len(live), a_commit):
                with store.transaction():
                    for saved, moves in live[first : first + a_commit]:
                        saved.game.play(moves[ply])
                        store.games.save(saved)
        return len(live) * PLIES / (time.perf_counter() - start)


def bare_updates_a_second(path, count=2000):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            "CREATE TABLE counter (value); INSERT INTO counter VALUES (0)"
        )
        start = time.perf_counter()
        for _ in range(count):
            connection.execute("UPDATE counter SET value = value + 1")
        return count / (time.perf_counter() - start)


def write_file(path, texts, count):
    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            file.write(texts[number % len(texts)].replace('[Round "?"]', f'[Round "{number}"]'))


def cost(*arguments):
    """The CPU seconds and peak megabytes of `hanpan games`."""
    command = [sys.executable, "-m", "hanpan", "games", *map(str, arguments)]
    launch = [sys.executable, "-S", "-c", LAUNCHER, *command]
    seconds, peak = subprocess.run(launch, capture_output=True, check=True).stdout.split()
    bytes_a_unit = 1 if sys.platform == "darwin" else 1024
    return float(seconds), int(peak) * bytes_a_unit / 1e6


def peer_seconds_a_game(texts):
    file, start = io.StringIO("".join(texts * 4)), time.process_time()
    while chess.pgn.read_game(file):
        pass
    return (time.process_time() - start) / (len(texts) * 4)


def main(folder, most):
    chance = random.Random(1)
    games = [random_game(chance) for _ in range(LIVE_GAMES)]
    bare = bare_updates_a_second(folder / "bare.db")
    print(f"bare durable updates: {bare:,.0f} a second")
    for a_commit in (1, 10):
        rate = moves_a_second(folder / f"live-{a_commit}.db", games, a_commit)
        print(f"moves, {a_commit} a commit: {rate:,.0f} a second, {rate / bare:.2f} of bare")

    texts = [PgnGame.from_game(game).pgn() for game in games]
    peer, costs = peer_seconds_a_game(texts), []
    for count in (most // 10, most):
        file, database = folder / f"{count}.pgn", folder / f"{count}.db"
        write_file(file, texts, count)
        seconds, megabytes = cost("import", file, "--db", database)
        costs.append((seconds / count, megabytes))
        print(
            f"import {count:,} games: {seconds:.1f} s, {megabytes:.0f} MB,"
            f" {peer * count / seconds:.1f} times as fast as python-chess reads them"
        )
        for arguments in (["list"], ["list", "--player", "nobody"], ["export"]):
            seconds, megabytes = cost(*arguments, "--db", database)
            print(f"  {' '.join(arguments)}: {seconds:.2f} s, {megabytes:.0f} MB")
    return all(large < 1.5 * small for small, large in zip(*costs, strict=True))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 100_000))
