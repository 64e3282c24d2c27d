"""The ten levels. docs/engine.md has the score of each against the one below."""

from typing import NamedTuple

LEVELS = range(1, 11)
BEGINNER = 1  # its moves come from beginner.py
EVERY_MOVE = 1000
# For level 10 without a clock. A fixed time would put it below level 9 on a slow machine.
UNCLOCKED_NODES = 800_000


class Level(NamedTuple):
    """A level's search limits, and the errors that it makes on purpose."""

    nodes: int | None
    depth: int | None = None
    multipv: int = 1  # how many of the best moves it chooses among
    noise_cp: int = 0  # the standard deviation of the error added to a move's score
    reply_chance: float = 1.0  # the probability that it considers the replies to a move
    shallow_chance: float = 0.0  # the probability that it searches only to depth 1
    movetime_ms: int = 300  # the time limit when the core is interpreted


SETTINGS = {
    1: Level(20_000, 1),
    2: Level(20_000, 1, EVERY_MOVE, noise_cp=105, reply_chance=0.6),
    3: Level(20_000, 1, EVERY_MOVE, noise_cp=46, reply_chance=0.9),
    4: Level(20_000, 4, 8, noise_cp=28, reply_chance=0.945, shallow_chance=0.1),
    5: Level(3400, None, 2, noise_cp=10, reply_chance=0.988, shallow_chance=0.05),
    6: Level(5300, reply_chance=0.998, shallow_chance=0.02),
    7: Level(13_500, shallow_chance=0.025),
    8: Level(50_000, shallow_chance=0.02, movetime_ms=1000),
    9: Level(320_000, shallow_chance=0.025, movetime_ms=1000),
    10: Level(None, movetime_ms=1000),
}
