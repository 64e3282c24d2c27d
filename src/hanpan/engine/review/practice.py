"""Judging another try at a move that went wrong."""

from dataclasses import replace

from hanpan.chess import Game, Move
from hanpan.engine import StopSignal
from hanpan.engine.review.analyst import Analyst
from hanpan.engine.review.finding import Finding, end
from hanpan.engine.review.verdict import ReviewedMove, assess

TOLERANCE = 4.0  # points of winning chances


def try_move(
    analyst: Analyst, game: Game, mistake: ReviewedMove, move: Move, movetime_ms: int
) -> tuple[bool, ReviewedMove]:
    """Whether a legal move is good enough in place of a mistake, and the verdict on it."""
    best = mistake.before.best
    if move == mistake.move or best is None:
        return False, mistake

    def after(tried: Move) -> tuple[Game, Finding]:
        branch = Game.restore(game.start, [*game.moves[: mistake.ply - 1], tried])
        return branch, analyst.examine(branch, mistake.ply, movetime_ms, StopSignal())

    if move == best:
        finding = Finding(mistake.before.evaluation, mistake.before.line[1:])
        return True, ReviewedMove(mistake.ply, mistake.position, move, mistake.before, finding)
    branch, finding = after(move)
    ends = end(branch, mistake.ply)
    tried = assess(mistake.ply, mistake.position, move, mistake.before, finding, ends)
    opponent = mistake.color.opponent
    if finding.evaluation.winner is opponent:
        return False, tried
    if tried.lost > TOLERANCE:
        # The review may have overrated its own move, so that gets a search of the same length.
        par = after(best)[1].evaluation.chances(mistake.color)
        lost = par - finding.evaluation.chances(mistake.color)
        tried = replace(tried, lost=max(0.0, min(tried.lost, lost)))
    return tried.lost <= TOLERANCE, tried
