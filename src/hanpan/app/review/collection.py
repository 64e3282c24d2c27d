"""Reviewing many saved games side by side.

Each review is stored as soon as it is done, so a run that is stopped loses only the games in
progress, and the next one goes on with those that have no review yet.
"""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field

from hanpan.app.review.reviewing import NotReviewableError, Reviewer, save_review
from hanpan.engine import StopSignal
from hanpan.engine.review import Analyst, ReviewCancelledError
from hanpan.store import DamagedError, NotFoundError, Store

_REPORT_SECONDS = 0.2
_SECONDS_TO_ESTIMATE = 3


@dataclass
class CollectionProgress:
    total: int
    reviewed: int = 0
    refused: list[int] = field(default_factory=list)
    """The IDs of games that are damaged, deleted meanwhile, or beyond this reviewer."""
    under_way: dict[int, float] = field(default_factory=dict)
    """How far each game in progress is, from 0 to 1."""

    @property
    def done(self) -> float:
        """In games, with the fractions of those under way."""
        return self.reviewed + len(self.refused) + sum(self.under_way.copy().values())

    def seconds_left(self, seconds_spent: float) -> float | None:
        """At the pace so far. None while it is too early to tell."""
        done = self.done
        if seconds_spent < _SECONDS_TO_ESTIMATE or not done:
            return None
        return seconds_spent * (self.total / done - 1)


def games_to_review(store: Store, owner: int, reviewer: Reviewer) -> list[int]:
    """The owner's games without a review, the latest first. Those still being played wait."""
    return store.collections.without_review(owner, reviewer.most_plies)


class CollectionReview:
    def __init__(self, store: Store, game_ids: Sequence[int], reviewer: Reviewer) -> None:
        self.progress = CollectionProgress(len(game_ids))
        self._store = store
        self._waiting = iter(game_ids)
        self._reviewer = reviewer
        self._stop = StopSignal()
        self._lock = threading.Lock()

    def run(self, analysts: Sequence[Analyst], report: Callable[[], object]) -> None:
        """One game an analyst, or several analysts a game if there are few.

        `report` is called a few times a second. Any exception, from there too, stops the searches.
        """
        workers = max(1, min(len(analysts), self.progress.total))
        with ThreadPoolExecutor(workers) as pool:
            try:
                running = {pool.submit(self._work, analysts[at::workers]) for at in range(workers)}
                while running:
                    ended, running = wait(running, _REPORT_SECONDS, FIRST_EXCEPTION)
                    for worker in ended:
                        worker.result()
                    report()
            finally:
                self._stop.stop()

    def _work(self, analysts: Sequence[Analyst]) -> None:
        with suppress(ReviewCancelledError):
            while (game_id := self._next()) is not None:
                try:
                    self._review(game_id, analysts)
                except (NotReviewableError, DamagedError, NotFoundError):
                    self.progress.refused.append(game_id)

    def _next(self) -> int | None:
        with self._lock:
            return None if self._stop.stopped else next(self._waiting, None)

    def _review(self, game_id: int, analysts: Sequence[Analyst]) -> None:
        def advance(done: int, total: int) -> None:
            self.progress.under_way[game_id] = done / total

        saved = self._store.games.load(game_id)
        self._reviewer.check(saved.game)
        review = self._reviewer.compute(saved.game, analysts, advance, self._stop)
        save_review(self._store, saved, review)
        with self._lock:
            del self.progress.under_way[game_id]
            self.progress.reviewed += 1
