"""Spending a review's time: a look at every position, then closer looks at suspected mistakes."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait

from hanpan.chess import Game
from hanpan.engine import StopSignal
from hanpan.engine.review.analyst import Analyst
from hanpan.engine.review.arithmetic import judge
from hanpan.engine.review.finding import Finding
from hanpan.engine.review.verdict import Review

Progress = Callable[[int, int], None]

# Shares of the time. Closer looks may cast suspicion on the neighbouring moves, so there are two.
_FIRST_LOOK = 0.5
_CLOSER_LOOKS = (0.7, 1.0)  # of what is left
_LONGEST_LOOK = 6  # times the average
_SUSPICIOUS = 4.0  # points of winning chances


class ReviewCancelledError(Exception):
    """The review was stopped before it was done."""


def review_game(
    game: Game,
    analysts: Sequence[Analyst],
    movetime_ms: int,
    *,
    progress: Progress | None = None,
    stop: StopSignal | None = None,
) -> Review:
    """Review a game, searching for at most `movetime_ms` a position on average.

    One analyst works in the caller's thread, and several work side by side. `progress` is told
    how many positions' worth of time has been spent, out of how many. Signalling `stop` raises
    ReviewCancelledError.
    """
    if not analysts or movetime_ms < 1:
        raise ValueError("a review needs an analyst and some time")
    work = _Work(game, analysts, movetime_ms, progress, stop or StopSignal())
    work.look_at(range(len(game.positions)), _FIRST_LOOK * movetime_ms)
    settled: set[int] = set()
    for share in _CLOSER_LOOKS:
        allowance = share * work.looks_left  # in average looks, the least that one may get
        if suspects := _suspects(game, work.findings, settled, allowance):
            length = min(_LONGEST_LOOK, max(1, allowance / len(suspects)))
            work.look_at(suspects, length * movetime_ms)
            settled.update(suspects)
    findings = [work.findings[ply] for ply in range(len(game.positions))]
    if progress:
        progress(len(findings), len(findings))
    return Review(game, findings, analysts[0].name, movetime_ms)


def _suspects(
    game: Game, findings: dict[int, Finding], settled: set[int], most: float
) -> list[int]:
    """The positions around the largest swings. A rise counts too: the engine overlooked a move."""
    swings = []
    for ply, move in enumerate(game.moves):
        before, after = findings[ply].evaluation, findings[ply + 1].evaluation
        swing = abs(before.chances() - after.chances())
        if move and (swing >= _SUSPICIOUS or judge(game.positions[ply].turn, before, after)):
            swings.append((max(swing, _SUSPICIOUS), ply))
    chosen: set[int] = set()
    for _swing, ply in sorted(swings, reverse=True):
        if len(chosen) + 1 >= most and chosen:
            break
        chosen |= {ply, ply + 1} - settled
    return sorted(chosen)


class _Work:
    """The findings so far, and the analysts who make them."""

    def __init__(
        self,
        game: Game,
        analysts: Sequence[Analyst],
        movetime_ms: int,
        progress: Progress | None,
        stop: StopSignal,
    ) -> None:
        self.findings: dict[int, Finding] = {}
        self._game = game
        self._analysts = analysts
        self._movetime_ms = movetime_ms
        self._progress = progress
        self._stop = stop
        self._spent_ms = 0.0
        self._lock = threading.Lock()

    @property
    def looks_left(self) -> float:
        return len(self._game.positions) - self._spent_ms / self._movetime_ms

    def look_at(self, plies: Sequence[int], time_ms: float) -> None:
        """Give each analyst one stretch of the game."""
        if len(self._analysts) == 1:
            self._look(self._analysts[0], plies, time_ms)
            return
        size = -(-len(plies) // len(self._analysts))
        stretches = [plies[first : first + size] for first in range(0, len(plies), size)]
        with ThreadPoolExecutor(len(stretches)) as pool:
            try:
                running = {
                    pool.submit(self._look, analyst, stretch, time_ms)
                    for analyst, stretch in zip(self._analysts, stretches, strict=False)
                }
                while running:  # in short waits, since Windows lets no Ctrl-C end a long one
                    done, running = wait(running, 0.2, FIRST_EXCEPTION)
                    for future in done:
                        future.result()
            except BaseException:
                self._stop.stop()
                raise

    def _look(self, analyst: Analyst, plies: Sequence[int], time_ms: float) -> None:
        # Backwards, so that the engine remembers what each position led to.
        for ply in reversed(plies):
            if not self._stop.stopped:
                time = max(1, round(time_ms))
                self.findings[ply] = analyst.examine(self._game, ply, time, self._stop)
            if self._stop.stopped:
                raise ReviewCancelledError
            self._report(time_ms)

    def _report(self, time_ms: float) -> None:
        total = len(self._game.positions)
        with self._lock:
            self._spent_ms += time_ms
            if self._progress:
                self._progress(min(total - 1, int(self._spent_ms / self._movetime_ms)), total)
