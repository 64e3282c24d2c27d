"""The queue of reviews."""

import asyncio
from dataclasses import dataclass, field

from hanpan.app.review.practice import judge_attempt
from hanpan.app.review.reviewing import GameTooLongError, Reviewer, read_stored, save_review
from hanpan.chess import Game
from hanpan.chess.notation.typed import read_typed_move
from hanpan.engine.review import Analyst, Review, ReviewedMove
from hanpan.locale import _
from hanpan.store.hosting import HostedGame
from hanpan.web.limits import Limits
from hanpan.web.models.reviews import JudgedAttempt, Report, ReviewState
from hanpan.web.problems import RefusedError
from hanpan.web.review_report import judged_attempt, report
from hanpan.web.searches import Searches, engine_busy
from hanpan.web.storage import Storage
from hanpan.web.tasks import BackgroundTasks

_MOST_TOTAL_MS = 30_000
_LONGEST_PAUSE_SECONDS = 1.0  # between two positions, so that a review ends on a busy server too


@dataclass(eq=False)
class _Job:
    game: Game
    done: int = 0
    task: asyncio.Task[object] = field(init=False)


class Reviews:
    """As many run as there are cores. Between positions, they give way to the computer's moves."""

    def __init__(
        self, storage: Storage, tasks: BackgroundTasks, moves: Searches, limits: Limits
    ) -> None:
        self._moves = moves
        self._storage = storage
        self._tasks = tasks
        self._limits = limits
        self._reviewer = Reviewer(limits.review_ms, limits.review_plies, _MOST_TOTAL_MS)
        self._searches = Searches(limits.searches, limits.reviews)
        self._jobs: dict[int, _Job] = {}  # by game, in the order of the queue

    async def state(self, hosted: HostedGame) -> ReviewState:
        game, total = hosted.saved.game, len(hosted.saved.game.positions)
        if job := self._job(hosted):
            place = max(0, self._rank(job) - self._limits.searches)
            return ReviewState(
                status="running", place=place, done=job.done, total=total, report=None
            )
        stored = await self._storage.read(lambda store: read_stored(store, hosted.saved))
        if stored and (found := await asyncio.to_thread(self._stored_report, game, stored)):
            return ReviewState(status="done", done=total, total=total, report=found)
        return ReviewState(status="none", done=0, total=total, report=None)

    async def stored(self, hosted: HostedGame) -> Review | None:
        stored = await self._storage.read(lambda store: read_stored(store, hosted.saved))
        return await asyncio.to_thread(self._reviewer.reuse, hosted.saved.game, stored)

    def begin(self, hosted: HostedGame) -> None:
        game = hosted.saved.game
        try:
            self._reviewer.check(game)
        except GameTooLongError as error:
            detail = _("A review here covers at most {limit:,} half-moves.", limit=error.limit)
            raise RefusedError(422, "game_too_long", detail) from None
        if self._job(hosted):
            return
        if outdated := self._jobs.pop(hosted.id, None):
            outdated.task.cancel()
        if len(self._jobs) >= self._limits.reviews:
            raise engine_busy()
        job = self._jobs[hosted.id] = _Job(game)
        job.task = self._tasks.start(self._review(hosted, job))

    async def complete(self, hosted: HostedGame) -> None:
        """Return once the game has a review, waiting for room in the queue. Cancelling stops it."""
        if (await self.state(hosted)).status == "done":
            return
        while len(self._jobs) >= self._limits.reviews:
            await asyncio.sleep(_LONGEST_PAUSE_SECONDS)
        self.begin(hosted)
        await self._jobs[hosted.id].task

    def share_done(self, game_id: int) -> float:
        """From 0 to 1 for a review in the queue, and otherwise 0."""
        job = self._jobs.get(game_id)
        return job.done / len(job.game.positions) if job else 0

    async def attempt(self, hosted: HostedGame, ply: int, typed: str) -> JudgedAttempt:
        """Its search is as short as a hint's, so it does not wait behind whole reviews."""
        game, searches = hosted.saved.game, self._moves
        mistake = await self._mistake(hosted, ply)
        move = read_typed_move(mistake.position, typed)
        searches.require_room()
        movetime_ms = max(1, round(self._limits.review_ms * searches.share))
        attempt = await searches.run(
            lambda _stop: judge_attempt(game, mistake, move, Analyst(), movetime_ms)
        )
        return judged_attempt(game, attempt)

    def close(self) -> None:
        self._searches.close()

    async def _mistake(self, hosted: HostedGame, ply: int) -> ReviewedMove:
        review = await self.stored(hosted)
        if review is None:
            detail = _("These moves have not been reviewed yet. Open the review again.")
            raise RefusedError(409, "not_reviewed", detail)
        if mistake := next((move for move in review.marked() if move.ply == ply), None):
            return mistake
        raise RefusedError(422, "not_a_mistake", _("The review finds no fault with that move."))

    def _job(self, hosted: HostedGame) -> _Job | None:
        job = self._jobs.get(hosted.id)
        return job if job and job.game.moves == hosted.saved.game.moves else None

    def _rank(self, job: _Job) -> int:
        """From 1; 0 for a job that has been replaced."""
        jobs = list(self._jobs.values())
        return jobs.index(job) + 1 if job in jobs else 0

    async def _review(self, hosted: HostedGame, job: _Job) -> None:
        def progress(done: int, total: int) -> None:
            job.done = done
            if done < total:
                self._moves.wait_for_idle_cores(self._rank(job), _LONGEST_PAUSE_SECONDS)

        try:
            review = await self._searches.run(
                lambda stop: self._reviewer.compute(job.game, [Analyst()], progress, stop)
            )
            await self._storage.write(
                lambda store: save_review(store, hosted.saved, review), hosted.id
            )
        finally:
            if self._jobs.get(hosted.id) is job:
                del self._jobs[hosted.id]

    def _stored_report(self, game: Game, stored: object) -> Report | None:
        review = self._reviewer.reuse(game, stored)
        return report(game, review) if review else None
