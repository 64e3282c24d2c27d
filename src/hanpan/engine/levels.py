"""The ten levels. docs/engine.md has the score of each against the one below."""

from typing import NamedTuple

LEVELS = range(1, 11)
EVERY_MOVE = 1000
# For level 10 without a clock. A fixed time would put it below level 9 on a slow machine.
UNCLOCKED_NODES = 800_000


class Level(NamedTuple):
    """How far a player sees, and how well it judges what it sees."""

    nodes: int | None
    depth: int | None = None
    candidates: int = 1  # how many of the best moves it chooses among
    misjudgement: int = 0  # the standard deviation of its error about a move, in centipawns
    care: float = 1.0  # the chance that it asks what the opponent could answer to a move
    haste: float = 0.0  # the chance that it looks no further than the captures after its move
    movetime_ms: int = 300  # the most that it takes when the core is interpreted


SETTINGS = {
    1: Level(20_000, 1, EVERY_MOVE, misjudgement=105, care=0.6),
    2: Level(20_000, 1, EVERY_MOVE, misjudgement=62, care=0.85),
    3: Level(20_000, 2, EVERY_MOVE, misjudgement=38, care=0.91),
    4: Level(20_000, 4, 8, misjudgement=18, care=0.971, haste=0.065),
    5: Level(4200, None, 2, misjudgement=6, care=0.992, haste=0.04),
    6: Level(6200, care=0.998, haste=0.02),
    7: Level(13_500, haste=0.025),
    8: Level(58_000, haste=0.02, movetime_ms=1000),
    9: Level(520_000, haste=0.025, movetime_ms=1000),
    10: Level(None, movetime_ms=1000),
}
