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
    haste: float = 0.0  # the chance that it looks no further than the captures after its move
    movetime_ms: int = 300  # the most that it takes when the core is interpreted, or at level 10


SETTINGS = {
    1: Level(20_000, 1, EVERY_MOVE, misjudgement=110, care=0.5),
    2: Level(20_000, 1, EVERY_MOVE, misjudgement=65, care=0.78),
    3: Level(20_000, 2, EVERY_MOVE, misjudgement=45, care=0.86),
    4: Level(20_000, 3, EVERY_MOVE, misjudgement=30, care=0.93, haste=0.3),
    5: Level(20_000, 4, 12, misjudgement=20, care=0.96, haste=0.3),
    6: Level(6000, None, 3, misjudgement=15, haste=0.25),
    7: Level(15_000, haste=0.16),
    8: Level(70_000, haste=0.08, movetime_ms=1000),
    9: Level(300_000, haste=0.02, movetime_ms=1000),
    10: Level(None, movetime_ms=1000),
}
