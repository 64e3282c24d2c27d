"""The engine: the best lines of a position, at full strength."""

import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from time import perf_counter

from hanpan.chess import COMPILED, Move, Position
from hanpan.chess.rule_sets import RuleSet
from hanpan.engine.evaluation.evaluator import static_eval
from hanpan.engine.lazy_smp import deepen_together
from hanpan.engine.limits import Limits
from hanpan.engine.lines import Line, Score
from hanpan.engine.search.native import MATE
from hanpan.engine.search.root import Searcher
from hanpan.engine.search.state import StopSignal
from hanpan.engine.search.transposition import TranspositionTable

MAX_HASH_MB = 4096
MAX_THREADS = 256


class Engine:
    """Searches at full strength, and keeps its tables from one search to the next.

    It runs one search at a time, without the GIL: give each thread an engine of its own.
    A search with more than one of its own `threads` is stronger, but can't be repeated exactly.
    """

    def __init__(self, hash_mb: int = 16, threads: int = 1) -> None:
        if not isinstance(hash_mb, int) or not 1 <= hash_mb <= MAX_HASH_MB:
            raise ValueError(f"hash_mb must be a whole number from 1 to {MAX_HASH_MB}")
        if not isinstance(threads, int) or not 1 <= threads <= MAX_THREADS:
            raise ValueError(f"threads must be a whole number from 1 to {MAX_THREADS}")
        self._hash_mb = hash_mb
        self._threads = threads if COMPILED else 1  # interpreted, they would take turns at the GIL
        self._searchers: list[Searcher] = []
        self._busy = threading.Lock()

    def reset(self) -> None:
        """Forget earlier searches, so that one limited by nodes or depth can be repeated."""
        self._searchers = []

    def analyse(
        self,
        positions: Position | Sequence[Position],
        limits: Limits,
        *,
        multipv: int = 1,
        searchmoves: Iterable[Move] | None = None,
        on_info: Callable[[list[Line]], object] | None = None,
        stop: StopSignal | None = None,
    ) -> list[Line]:
        """The best `multipv` lines, best first; none only if there is no move to play.

        `positions` is a position, or a game's positions so far, so that repetitions are seen.
        `searchmoves` narrows the choice, and `on_info` gets the lines after each depth.
        """
        started = perf_counter()
        history = [positions] if isinstance(positions, Position) else positions
        if not (isinstance(history, Sequence) and history and isinstance(history[-1], Position)):
            raise TypeError("analyse() takes a Position, or a sequence such as game.positions")
        if multipv < 1:
            raise ValueError("multipv must be at least 1")
        moves = allowed_moves(history[-1], searchmoves)
        if not self._busy.acquire(blocking=False):
            raise RuntimeError("this engine is already searching")
        try:
            lines: list[Line] = []
            stop = stop or StopSignal()
            with closing(self._deepen(history, moves, limits, multipv, stop, started)) as depths:
                for lines in depths:
                    if on_info:
                        on_info(lines)
            return lines
        finally:
            self._busy.release()

    def _prepare(self, rule_set: RuleSet) -> list[Searcher]:
        searchers = self._searchers
        if not searchers or searchers[0].rule_set is not rule_set:
            table = TranspositionTable(self._hash_mb)
            searchers = self._searchers = [Searcher(table, rule_set) for _ in range(self._threads)]
        searchers[0].table.new_search()
        return searchers

    def _deepen(
        self,
        history: Sequence[Position],
        moves: list[Move],
        limits: Limits,
        multipv: int,
        stop: StopSignal,
        started: float,
    ) -> Generator[list[Line], None, None]:
        position = history[-1]
        if not moves:
            return
        wins = [Line(Score(MATE - 1), (move,), 1) for move in _king_captures(position, moves)]
        searchers = self._prepare(position.rule_set)
        others = set(moves) - {line.move for line in wins}
        safe = searchers[0].set_root(history, others)
        for helper in searchers[1:]:
            helper.set_root(history, others)
        unsafe = others.difference(safe)
        losses = [_king_losing_line(position, move) for move in moves if move in unsafe]
        if len(wins) >= multipv or not safe:
            yield (wins + losses)[:multipv]
            return
        static_lines = [static_line(position, move) for move in safe[: multipv - len(wins)]]
        with closing(deepen_together(searchers, static_lines, limits, stop, started)) as depths:
            for lines in depths:
                yield (wins + lines + losses)[:multipv]


def allowed_moves(position: Position, searchmoves: Iterable[Move] | None) -> list[Move]:
    if searchmoves is None:
        return position.legal_moves()
    wanted = set(searchmoves)
    return [move for move in position.legal_moves() if move in wanted]


def _king_captures(position: Position, moves: list[Move]) -> list[Move]:
    if position.rule_set.has_check:
        return []
    king = position.king(position.turn.opponent)
    return [move for move in moves if move.target == king]


def static_line(position: Position, move: Move) -> Line:
    """A move with the static evaluation of the position after it."""
    return Line(-Score(static_eval(position.play(move))), (move,), 0)


def _king_losing_line(position: Position, move: Move) -> Line:
    """The line of a move after which the king is taken."""
    after = position.play(move)
    return Line(Score(2 - MATE), (move, _king_captures(after, after.legal_moves())[0]), 1)
