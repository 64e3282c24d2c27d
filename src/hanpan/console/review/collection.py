"""Reviewing many saved games in the console, with progress and the time left."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from hanpan.app.learn.blunders import keep_latest_blunders
from hanpan.app.review.collection import CollectionProgress, CollectionReview, games_to_review
from hanpan.app.review.reviewing import Reviewer
from hanpan.console.database import current_owner, opened_store
from hanpan.console.follow_up import command_line
from hanpan.console.review import engines
from hanpan.console.review.progress import StatusLine
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.cards import describe_new_cards
from hanpan.phrases.insights import describe_progress
from hanpan.store import Store
from hanpan.timekeeping import today

MOVETIME_MS = 50  # less than for one game, so that a few hundred take minutes and not hours
_IDS_NAMED = 10


class Effort(NamedTuple):
    program: str | None = None
    movetime: int | None = None
    threads: int | None = None

    @property
    def reviewer(self) -> Reviewer:
        movetime = self.movetime or MOVETIME_MS
        return Reviewer(movetime, engines.MOST_PLIES, uci_engine=bool(self.program))


def review_all(database: str | None, effort: Effort) -> bool:
    """Return whether every game could be reviewed."""
    with opened_store(database, read_only=False) as store:
        game_ids = games_to_review(store, current_owner(store), effort.reviewer)
        complete = review_games(store, game_ids, effort)
    if not game_ids:
        print(_("No saved game is waiting for a review."))
    print(
        _("To see what to work on: {command}", command=command_line("insights", database=database))
    )
    return complete


def review_games(
    store: Store, game_ids: Sequence[int], effort: Effort, names: Sequence[str] = ()
) -> bool:
    """Likewise. All that it says goes to standard error."""
    if not game_ids:
        return True
    job = CollectionReview(store, game_ids, effort.reviewer)
    threads, progress = engines.thread_count(effort.threads, effort.program), job.progress
    line, began = StatusLine(), time.monotonic()

    def report() -> None:
        status = describe_progress(progress, time.monotonic() - began)
        line.show(progress.done / progress.total, status)

    with engines.reporting_failures(), ExitStack() as stack:
        analysts = [engines.new_analyst(stack, effort.program) for _thread in range(threads)]
        engines.warn_if_rough(effort.program)
        warn(_("Reviewing the games. Ctrl-C stops, and the same command continues."))
        try:
            job.run(analysts, report)
        finally:
            line.clear()
            _sum_up(progress)
            # After Ctrl-C too, since a large collection is seldom reviewed in one run.
            if kept := keep_latest_blunders(store, current_owner(store), game_ids, today(), names):
                warn(describe_new_cards(kept))
    return not progress.refused


def _sum_up(progress: CollectionProgress) -> None:
    counts = {"done": progress.reviewed, "total": progress.total}
    warn(_("{done:,} of {total:,} games are reviewed and stored.", **counts))
    if refused := progress.refused:
        named = [*map(str, refused[:_IDS_NAMED]), *["..."] * (len(refused) > _IDS_NAMED)]
        warn(
            _(
                "These games could not be reviewed: {ids}. 'hanpan review ID' says why.",
                ids=", ".join(named),
            )
        )
