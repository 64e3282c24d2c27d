"""The review of a game: all that follows from the engine's findings."""

from collections.abc import Sequence
from dataclasses import dataclass

from hanpan.chess import Color, Game, Move, Outcome, Position
from hanpan.engine.review.arithmetic import (
    Evaluation,
    Judgement,
    game_accuracy,
    judge,
    move_accuracy,
    move_weights,
    points_lost,
)
from hanpan.engine.review.causes import Cause, Trade, find_causes
from hanpan.engine.review.finding import Finding, end
from hanpan.engine.review.material import HORIZON

MOST_TURNING_POINTS = 5
_SHORT_LINE = 6  # plies


@dataclass(frozen=True)
class ReviewedMove:
    """A move, with the findings before and after it. `lost` is in points of winning chances."""

    ply: int  # from 1
    position: Position  # in which it was played
    move: Move
    before: Finding
    after: Finding
    lost: float = 0.0
    judgement: Judgement | None = None
    causes: tuple[Cause, ...] = ()

    @property
    def color(self) -> Color:
        return self.position.turn

    @property
    def san(self) -> str:
        return self.position.san(self.move)

    @property
    def best_san(self) -> str | None:
        return self.position.san(self.before.best) if self.before.best else None

    @property
    def better_line(self) -> tuple[Move, ...]:
        return self._convincing(self.before, 0)

    @property
    def refutation(self) -> tuple[Move, ...]:
        """The move, and how the engine would answer it."""
        return self.move, *self._convincing(self.after, 1)

    @property
    def serious(self) -> bool:
        return self.judgement in (Judgement.MISTAKE, Judgement.BLUNDER)

    def _convincing(self, finding: Finding, plies_before: int) -> tuple[Move, ...]:
        """Enough of a line to get the idea, or to see the mate or the material that it wins."""
        if finding.evaluation.winner:
            return finding.line
        far = any(isinstance(cause.motif, Trade) for cause in self.causes)
        return finding.line[: (HORIZON if far else _SHORT_LINE) - plies_before]


class Review:
    """A game and one finding for each of its positions, by an engine with so long for a move."""

    def __init__(
        self, game: Game, findings: Sequence[Finding], engine: str, movetime_ms: int
    ) -> None:
        if len(findings) != len(game.positions):
            raise ValueError("a review needs one finding for each position")
        self.start = game.start
        self.findings = tuple(findings)
        self.engine = engine
        self.movetime_ms = movetime_ms
        steps = zip(game.positions, game.moves, findings, findings[1:], strict=False)
        self.moves = tuple(
            assess(ply, position, move, before, after, end(game, ply))
            for ply, (position, move, before, after) in enumerate(steps, 1)
        )

    @property
    def evaluations(self) -> list[Evaluation]:
        """At the start, and after each move."""
        return [finding.evaluation for finding in self.findings]

    def accuracy(self, color: Color) -> float | None:
        """From 0 to 100; None for a side that made no move."""
        weights = move_weights([evaluation.chances() for evaluation in self.evaluations])
        own = [move for move in self.moves if move.color == color and move.move]
        if not own:
            return None
        accuracies = [move_accuracy(move.lost) for move in own]
        return game_accuracy(accuracies, [weights[move.ply - 1] for move in own])

    def count(self, color: Color, judgement: Judgement) -> int:
        return sum(move.color == color and move.judgement == judgement for move in self.moves)

    def marked(self, color: Color | None = None) -> list[ReviewedMove]:
        """The inaccuracies, mistakes and blunders of one side, or of both."""
        return [move for move in self.moves if move.judgement and color in (None, move.color)]

    def turning_points(self, color: Color | None = None) -> list[ReviewedMove]:
        """The costliest mistakes and blunders, or else inaccuracies, in the order of play."""
        candidates = [move for move in self.marked(color) if move.serious] or self.marked(color)
        candidates.sort(key=lambda move: (move.judgement is Judgement.BLUNDER, move.lost))
        return sorted(candidates[-MOST_TURNING_POINTS:], key=lambda move: move.ply)


def assess(
    ply: int, position: Position, move: Move, before: Finding, after: Finding, ends: Outcome | None
) -> ReviewedMove:
    """Judge one move. Two searches never quite agree, so the engine's own choice loses nothing."""
    if not move or before.best in (None, move):
        return ReviewedMove(ply, position, move, before, after)
    facts = position.turn, before.evaluation, after.evaluation
    judgement = judge(*facts)
    draw = ends.termination if ends and ends.winner is None else None
    causes = find_causes(position, move, before, after, draw) if judgement else ()
    return ReviewedMove(ply, position, move, before, after, points_lost(*facts), judgement, causes)
