"""Winning chances, judgements and accuracy, by the formulas that lichess publishes."""

import math
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from hanpan.chess import Color

DECISIVE = 1000  # centipawns; any more, or a mate, counts as this


class Judgement(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def mark(self) -> str:
        return {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}[self]


_POINTS_LOST = {Judgement.BLUNDER: 15, Judgement.MISTAKE: 10, Judgement.INACCURACY: 5}


class Evaluation(NamedTuple):
    """How a position stands for White.

    If a side can force the win, `mate` is how many moves it needs to mate or to take the king
    (0 once it has), and `centipawns` only tells which side that is.
    """

    centipawns: int
    mate: int | None = None

    @classmethod
    def won_by(cls, color: Color, moves: int = 0) -> "Evaluation":
        return cls(DECISIVE if color is Color.WHITE else -DECISIVE, moves)

    @property
    def winner(self) -> Color | None:
        """The side that can force the win."""
        if self.mate is None:
            return None
        return Color.WHITE if self.centipawns > 0 else Color.BLACK

    def lead(self, color: Color) -> int:
        """The centipawns as one side sees them."""
        return self.centipawns if color is Color.WHITE else -self.centipawns

    def chances(self, color: Color = Color.WHITE) -> float:
        """A side's winning chances, from 0 to 100."""
        centipawns = _held(self.lead(color), -DECISIVE, DECISIVE)
        return 100 / (1 + math.exp(-0.00368208 * centipawns))


def points_lost(mover: Color, before: Evaluation, after: Evaluation) -> float:
    return max(0.0, before.chances(mover) - after.chances(mover))


def judge(mover: Color, before: Evaluation, after: Evaluation) -> Judgement | None:
    """What to call a move that changed the evaluation so."""
    missed = before.winner is mover and after.winner is not mover
    allowed = after.winner is mover.opponent and before.winner is not mover.opponent
    if missed or allowed:
        decided_by = after.lead(mover) if missed else -before.lead(mover)
        if decided_by > 999:
            return Judgement.INACCURACY
        return Judgement.MISTAKE if decided_by > 700 else Judgement.BLUNDER
    lost = points_lost(mover, before, after)
    return next((name for name, least in _POINTS_LOST.items() if lost >= least), None)


def move_accuracy(lost: float) -> float:
    return _held(103.1668 * math.exp(-0.0435442 * lost) - 3.1669 + 1, 0, 100)


def move_weights(chances: Sequence[float]) -> list[float]:
    """How sharp the game was at each move, given the chances in every position."""
    plies = len(chances) - 1
    size = int(_held(plies // 10, 2, 8))
    # A window ends just after its move; the opening moves share the first full window.
    starts = (max(0, ply + 2 - size) for ply in range(plies))
    return [_held(_deviation(chances[start : start + size]), 0.5, 12) for start in starts]


def game_accuracy(accuracies: Sequence[float], weights: Sequence[float]) -> float:
    """The mean of the harmonic and the weighted mean of one side's moves."""
    # A move of accuracy 0 counts as 1 here, or it would wipe out all the others.
    harmonic = len(accuracies) / sum(1 / max(1.0, accuracy) for accuracy in accuracies)
    weighted = sum(accuracy * weight for accuracy, weight in zip(accuracies, weights, strict=True))
    return (harmonic + weighted / sum(weights)) / 2


def _deviation(values: Sequence[float]) -> float:
    mean = sum(values) / len(values)
    return math.sqrt(sum((value - mean) ** 2 for value in values) / len(values))


def _held(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))
