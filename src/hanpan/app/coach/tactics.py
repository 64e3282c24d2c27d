"""What a move is about to win: the searches behind warnings, threats and praise."""

from dataclasses import replace

from hanpan.chess import Game, Kind, Move, Position
from hanpan.chess.motifs.exchange import exchange_gain
from hanpan.engine import Engine, StopSignal
from hanpan.engine.review import Analyst, Cause, Evaluation
from hanpan.engine.review.causes import Comparison, lasting_gain, mate_cause
from hanpan.engine.review.finding import Finding

LEAST_GAIN = 2  # pawns: a piece for a pawn, or a rook for a piece
_SEARCH_MS = 80
_TRAP = 10  # points of winning chances that a capture loses, as for a mistake


class Searcher:
    """Short searches. On a busy machine, each takes a `share` of its usual time."""

    def __init__(self, share: float = 1, stop: StopSignal | None = None) -> None:
        self.analyst = Analyst(Engine(hash_mb=2))
        self.time_ms = max(1, round(share * _SEARCH_MS))
        self.stop = stop or StopSignal()

    def best(self, position: Position) -> Finding:
        return self.analyst.confirm(Game(position), 0, self.time_ms, self.stop)

    def plain_capture(self, position: Position, best: Finding) -> Finding | None:
        """The line of a capture that wins a piece and is no trap.

        The best line may put such a capture off, or disdain it where the game is decided.
        """
        if not (capture := best_piece_capture(position)):
            return None
        evaluation, line = best.evaluation, best.line[1:]
        if capture != best.best:
            evaluation, line = self.best(position.play(capture))
        side = position.turn
        mated = evaluation.winner is side.opponent and len(line) <= 3
        trap = mated or best.evaluation.chances(side) - evaluation.chances(side) > _TRAP
        return None if trap else Finding(evaluation, (capture, *line))


def best_piece_capture(position: Position) -> Move | None:
    """The capture of a piece that wins most by static exchange, if it wins enough."""
    gains = {
        move: exchange_gain(position, move)
        for move in position.legal_moves()
        if (victim := position.captured_by(move)) and Kind.PAWN < victim.kind < Kind.KING
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] >= LEAST_GAIN else None


def tactic_begun(lines: Comparison, longest_mate: int) -> Cause | None:
    """The mate or the piece that the side's first move wins. No other line is compared."""
    lines = replace(lines, other=lines.steps, other_evaluation=lines.evaluation)
    moves = (len(lines.steps) + lines.missed) // 2
    if lines.evaluation.winner is lines.side and moves <= longest_mate:
        mate = mate_cause(replace(lines, other_evaluation=Evaluation(0)))
        return mate and replace(mate, mate_in=moves)
    cause = lasting_gain(lines, LEAST_GAIN)
    return cause if cause and cause.key_ply == lines.first else None
