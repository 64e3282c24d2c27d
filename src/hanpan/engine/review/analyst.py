"""The engines that a review consults."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from typing import Protocol

from hanpan.chess import COMPILED, Color, Game, Move, Position
from hanpan.engine import Engine, Limits, Line, StopSignal
from hanpan.engine.review.evaluation import Evaluation
from hanpan.engine.review.finding import Finding, end

BUILT_IN = "hanpan" if COMPILED else "hanpan (interpreted)"
_LONGEST_LINE = 16  # plies kept of a line that does not end the game
_SHORTEST_LINE = 5

# The formulas expect lichess's centipawns, which run larger than ours for the same positions.
# benchmarks/review.py prints the factor by which this should change after a retuning.
_BUILT_IN_SCALE = 1.1

# On a slow or busy machine, a short search overruns its time rather than turn into guesswork.
_NODES_PER_MS = 700  # about what a modest core searches
_FEWEST_NODES, _ENOUGH_NODES = (4_000, 40_000) if COMPILED else (600, 600)

_CONFIRMING_NODES = 25_000
_ROOT_SHARE = 0.7  # of the time to confirm a finding; the rest checks its line
_CHECKED_PLIES = (2, 4, 6, 8)
_DRIFT = 15  # points of winning chances


class Searching(Protocol):
    """What a review needs of an engine other than the built-in one."""

    name: str

    def analyse(
        self, positions: Sequence[Position], limits: Limits, *, stop: StopSignal
    ) -> list[Line]: ...


class NoEvaluationError(Exception):
    """Another engine chose a move without saying how good it is."""


class Analyst:
    """An engine for one thread at a time. Stored reviews are told apart by its `name`."""

    def __init__(self, engine: Engine | Searching | None = None) -> None:
        self._engine = engine or Engine()
        self.name = BUILT_IN if isinstance(self._engine, Engine) else self._engine.name or "UCI"

    def examine(self, game: Game, ply: int, time_ms: int, stop: StopSignal) -> Finding:
        """The finding for a game's position after so many plies."""
        due = max(_FEWEST_NODES, min(_ENOUGH_NODES, _NODES_PER_MS * time_ms))
        return self._finding(game, ply, time_ms, due, stop)

    def confirm(self, game: Game, ply: int, time_ms: int, stop: StopSignal) -> Finding:
        """A finding to base a reason on: never from a short search, and with its line checked."""
        if not (COMPILED and isinstance(self._engine, Engine)):
            return self.examine(game, ply, time_ms, stop)
        root_ms = max(1, round(_ROOT_SHARE * time_ms))
        finding = self._finding(game, ply, root_ms, _CONFIRMING_NODES, stop)
        nodes = max(_FEWEST_NODES, _NODES_PER_MS * (time_ms - root_ms) // len(_CHECKED_PLIES))
        return self._played_out(recent_positions(game, ply), finding, nodes, stop)

    def _finding(self, game: Game, ply: int, time_ms: int, due: int, stop: StopSignal) -> Finding:
        if outcome := end(game, ply):
            return Finding(Evaluation.won_by(outcome.winner) if outcome.winner else Evaluation(0))
        line = self._best_line(recent_positions(game, ply), time_ms, due, stop)
        if line is None:  # some engines take a draw that could be claimed for the end
            return Finding(Evaluation(0))
        evaluation = self.evaluation(line, game.positions[ply].turn)
        return Finding(evaluation, line.pv if evaluation.winner else line.pv[:_LONGEST_LINE])

    def evaluation(self, line: Line, turn: Color) -> Evaluation:
        """The score of one of this engine's lines, for White and on the review's scale."""
        if mate := line.score.mate:
            return Evaluation.won_by(turn if mate > 0 else turn.opponent, abs(mate))
        score = line.score if turn is Color.WHITE else -line.score
        scale = _BUILT_IN_SCALE if isinstance(self._engine, Engine) else 1
        return Evaluation(round(scale * score.centipawns))

    def _played_out(
        self, past: Sequence[Position], finding: Finding, nodes: int, stop: StopSignal
    ) -> Finding:
        """Search again along a line, whose later moves had little of the first search.

        The line is cut short where it turns out not to lead to its evaluation.
        """
        line, sound = finding.line, _CHECKED_PLIES[0]
        for plies in _CHECKED_PLIES:
            positions = [*past[:-1], *accumulate(line[:plies], Position.play, initial=past[-1])]
            if len(line) < plies or positions[-1].outcome():
                break
            found = self._engine.analyse(positions, Limits(nodes=nodes), stop=stop)[0]
            evaluation = self.evaluation(found, positions[-1].turn)
            if finding.evaluation.winner and evaluation.winner is not finding.evaluation.winner:
                break
            if abs(evaluation.chances() - finding.evaluation.chances()) > _DRIFT:
                return finding._replace(line=line[:sound])
            line, sound = line[:plies] + found.pv, plies
        return finding._replace(line=line if finding.evaluation.winner else line[:_LONGEST_LINE])

    def _best_line(
        self, past: Sequence[Position], time_ms: int, due: int, stop: StopSignal
    ) -> Line | None:
        """The built-in engine searches at least `due` nodes, unless it finds a mate."""
        if not isinstance(self._engine, Engine):
            lines = self._engine.analyse(past, Limits(movetime_ms=time_ms), stop=stop)
            return _checked_for_score(lines[0], past, time_ms, stop) if lines else None
        timed = _NODES_PER_MS * time_ms >= due
        limits = Limits(movetime_ms=time_ms) if timed else Limits(nodes=due)
        lines = self._engine.analyse(past, limits, stop=stop)
        if not lines:
            return None
        line = lines[0]
        if timed and line.nodes < due and not line.score.mate:
            again = self._engine.analyse(past, Limits(nodes=due), stop=stop)[0]
            line = again if again.depth >= line.depth else line
        if len(line.pv) < _SHORTEST_LINE:
            line = line._replace(pv=line.pv + self._sequel(past[-1], line.pv, stop))
        return line

    def _sequel(self, position: Position, pv: Sequence[Move], stop: StopSignal) -> tuple[Move, ...]:
        """A search that runs out of time on a new best move has no line to go with it."""
        position = reduce(Position.play, pv, position)
        if position.outcome():
            return ()
        return self._engine.analyse([position], Limits(nodes=_FEWEST_NODES), stop=stop)[0].pv


def _checked_for_score(
    line: Line, past: Sequence[Position], time_ms: int, stop: StopSignal
) -> Line:
    """Another engine's line. Taking its silence for an even position would invent blunders."""
    if line.depth or line.score.centipawns or len(line.pv) > 1 or stop.stopped:
        return line
    if len(past[-1].legal_moves()) > 1:
        raise NoEvaluationError
    # Many engines play the only move without a word.
    return Engine().analyse(past, Limits(movetime_ms=time_ms), stop=stop)[0]


def recent_positions(game: Game, ply: int) -> Sequence[Position]:
    """Only reversible moves bear on repetition, and no engine can follow a null move."""
    first = max(0, ply - game.positions[ply].halfmove_clock)
    first = max((at + 1 for at in range(first, ply) if not game.moves[at]), default=first)
    return game.positions[first : ply + 1]
