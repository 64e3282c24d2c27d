"""Reviewing all of someone's games in the background."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from hanpan.app.learn.blunders import LATEST_GAMES, keep_latest_blunders
from hanpan.app.library.listing import hosted_game
from hanpan.app.review.collection import CollectionProgress
from hanpan.phrases.insights import describe_progress
from hanpan.store import DamagedError
from hanpan.timekeeping import today
from hanpan.web.limits import Limits
from hanpan.web.models.insights import CollectionReviewState
from hanpan.web.reviews import Reviews
from hanpan.web.storage import Storage
from hanpan.web.tasks import BackgroundTasks


@dataclass(eq=False)
class _Run:
    game_ids: Sequence[int]
    progress: CollectionProgress
    began: float = field(default_factory=time.monotonic)
    task: asyncio.Task[object] = field(init=False)


class CollectionReviews:
    """A run has one game a core in the queue of reviews, so a single review never waits long."""

    def __init__(
        self, storage: Storage, tasks: BackgroundTasks, reviews: Reviews, limits: Limits
    ) -> None:
        self._storage = storage
        self._tasks = tasks
        self._reviews = reviews
        self._cores = limits.searches
        self._runs: dict[int, _Run] = {}  # by owner

    def state(self, owner: int) -> CollectionReviewState:
        if not (run := self._runs.get(owner)):
            return CollectionReviewState(running=False, done=0, total=0, status=None)
        progress = run.progress
        progress.under_way = {game: self._reviews.share_done(game) for game in progress.under_way}
        status = describe_progress(progress, time.monotonic() - run.began)
        return CollectionReviewState(
            running=True, done=progress.reviewed, total=progress.total, status=status
        )

    def start(self, owner: int, game_ids: Sequence[int], names: Sequence[str]) -> None:
        """Unless the owner's run is under way. `names` are the owner's in these games."""
        if game_ids and owner not in self._runs:
            run = self._runs[owner] = _Run(game_ids, CollectionProgress(len(game_ids)))
            run.task = self._tasks.start(self._run(owner, run, names))

    def stop(self, owner: int) -> None:
        if run := self._runs.pop(owner, None):
            run.task.cancel()

    async def _run(self, owner: int, run: _Run, names: Sequence[str]) -> None:
        """The cards are made early, since a large collection is seldom reviewed in one run."""
        latest, rest = run.game_ids[:LATEST_GAMES], run.game_ids[LATEST_GAMES:]
        try:
            await self._review(run, latest)
            await self._storage.write(
                lambda store: keep_latest_blunders(store, owner, latest, today(), names)
            )
            await self._review(run, rest)
        finally:
            if self._runs.get(owner) is run:
                del self._runs[owner]

    async def _review(self, run: _Run, game_ids: Sequence[int]) -> None:
        waiting = iter(game_ids)
        workers = [asyncio.create_task(self._work(run, waiting)) for _core in range(self._cores)]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()

    async def _work(self, run: _Run, waiting: Iterator[int]) -> None:
        for game_id in waiting:
            run.progress.under_way[game_id] = 0
            if await self._complete(game_id):
                run.progress.reviewed += 1
            else:
                run.progress.refused.append(game_id)
            del run.progress.under_way[game_id]

    async def _complete(self, game_id: int) -> bool:
        """False for a game that is damaged, or has been deleted meanwhile."""
        with suppress(DamagedError):
            if hosted := await self._storage.write(partial(hosted_game, game_id=game_id)):
                await self._reviews.complete(hosted)
                return True
        return False
