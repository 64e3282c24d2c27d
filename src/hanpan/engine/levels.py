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
    1: Level(20_000, 1, EVERY_MOVE, misjudgement=105, care=0.6),
    2: Level(20_000, 1, EVERY_MOVE, misjudgement=62, care=0.85),
    3: Level(20_000, 2, EVERY_MOVE, misjudgement=42, care=0.89),
    4: Level(20_000, 3, 12, misjudgement=20, care=0.955, haste=0.1),
    5: Level(20_000, 5, 5, misjudgement=12, care=0.975, haste=0.14),
    6: Level(8000, None, 2, misjudgement=6, care=0.99, haste=0.1),
    7: Level(18_000, care=0.996, haste=0.07),
    8: Level(36_000, care=0.998, haste=0.05, movetime_ms=1000),
    9: Level(120_000, haste=0.015, movetime_ms=1000),
    10: Level(None, movetime_ms=1000),
}
