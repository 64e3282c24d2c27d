"""The ten levels. docs/engine.md has the score of each against the one below."""

from typing import NamedTuple

LEVELS = range(1, 11)
EVERY_MOVE = 1000


class Level(NamedTuple):
    """How far a player sees, and how well it judges what it sees."""

    nodes: int | None
    depth: int | None = None
    candidates: int = 1  # how many of the best moves it chooses among
    misjudgement: int = 0  # the standard deviation of its error about a move, in centipawns
    care: float = 1.0  # the chance that it asks what the opponent could answer to a move
    movetime_ms: int = 1000  # the most that it takes without a clock


SETTINGS = {
    1: Level(20_000, 1, EVERY_MOVE, misjudgement=120, care=0.3),
    2: Level(20_000, 1, EVERY_MOVE, misjudgement=80, care=0.75),
    3: Level(20_000, 1, EVERY_MOVE, misjudgement=50, care=0.95),
    4: Level(20_000, 2, 6, misjudgement=35),
    5: Level(20_000, 3, 4, misjudgement=20),
    6: Level(2000),
    7: Level(8000),
    8: Level(35_000),
    9: Level(180_000),
    10: Level(None),
}
