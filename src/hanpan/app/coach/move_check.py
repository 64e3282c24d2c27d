"""Looking at a learner's move before it is played: a warning, praise, or neither."""

from dataclasses import replace
from typing import NamedTuple

from hanpan.app.coach.tactics import Searcher, best_piece_capture, tactic_begun
from hanpan.app.review.explaining import explain_move
from hanpan.chess import Game, Move, Position
from hanpan.engine.review import Cause, CauseKind, Evaluation, Judgement, ReviewedMove
from hanpan.engine.review.causes import Comparison, mate_cause, piece_lost
from hanpan.engine.review.evaluation import DECIDED

_NEAR_MATE = 2  # moves
_LOST, _STILL_OPEN = 15, 40  # points of winning chances


class MoveCheck(NamedTuple):
    move: Move
    warning: Cause | None = None
    praise: Cause | None = None


def check_move(game: Game, move: Move | str, searcher: Searcher) -> MoveCheck:
    """The game is not changed. Raises MoveError, and ReviewCancelledError if it is stopped."""
    reviewed = explain_move(
        game, move, analyst=searcher.analyst, movetime_ms=searcher.time_ms, stop=searcher.stop
    )
    played = Game.restore(game.start, [*game.moves, reviewed.move])
    if warning := find_warning(played, reviewed) or _piece_left(played, reviewed, searcher):
        return MoveCheck(reviewed.move, warning=warning)
    return MoveCheck(reviewed.move, praise=_praise(played, reviewed))


def find_warning(game: Game, move: ReviewedMove) -> Cause | None:
    """How one of a game's moves loses a piece or the game, if a better one does not.

    Unlike a review, this minds the loss of a knight or a bishop however the game stands.
    """
    if move.before.best in (None, move.move):
        return None
    allowed = Comparison.both_ways(game, move.ply, move.before, move.after)[0]
    return _near_mate(allowed) or piece_lost(allowed) or _game_thrown_away(move)


def _piece_left(game: Game, move: ReviewedMove, searcher: Searcher) -> Cause | None:
    """A piece that can simply be taken, although another move leaves none."""
    best, decided = move.before.best, abs(move.before.evaluation.centipawns) >= DECIDED
    if game.outcome or best in (None, move.move) or not (move.judgement or decided):
        return None  # in an open game, a move that the engine finds no worse is a sound sacrifice
    if not any(_is_safe(move.position, other) for other in move.position.legal_moves()):
        return None
    if not (capture := searcher.plain_capture(game.position, move.after)):
        return None
    return tactic_begun(Comparison.both_ways(game, move.ply, move.before, capture)[0], 0)


def _is_safe(position: Position, move: Move) -> bool:
    after = position.play(move)
    king = after.king(position.turn)
    return not best_piece_capture(after) and not (
        king is not None and after.attackers(after.turn, king)
    )


def _near_mate(allowed: Comparison) -> Cause | None:
    """Also where the game is lost to best play, since a weak opponent may not find that."""
    now, otherwise = allowed.evaluation, allowed.other_evaluation
    if now.winner is not allowed.side or (now.mate or 0) > _NEAR_MATE:
        return None
    if otherwise.winner is allowed.side and (now.mate != 1 or otherwise.mate == 1):
        return None
    return mate_cause(replace(allowed, other_evaluation=Evaluation(0)))


def _game_thrown_away(move: ReviewedMove) -> Cause | None:
    """A blunder that ends the game in a draw, or loses one that was still open."""
    cause = next((cause for cause in move.causes if not cause.missed), None)
    if cause is None or move.judgement is not Judgement.BLUNDER:
        return None
    before, after = (found.evaluation.chances(move.color) for found in (move.before, move.after))
    return cause if cause.kind is CauseKind.DRAW or after < _LOST < _STILL_OPEN < before else None


def _praise(game: Game, move: ReviewedMove) -> Cause | None:
    if move.judgement or game.outcome:
        return None
    allowed = Comparison.both_ways(game, move.ply, move.before, move.after)[0]
    cause = tactic_begun(replace(allowed, missed=True), longest_mate=2)
    return None if cause and cause.kind is CauseKind.RECAPTURE else cause
