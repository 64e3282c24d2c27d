"""Keeping the learner's blunders from a review, so that they come back."""

from hanpan import timekeeping
from hanpan.app.learn.blunders import blunder_puzzles, is_learners, keep_blunders, learners_sides
from hanpan.app.review.finding import GameToReview
from hanpan.console.database import current_owner
from hanpan.console.streams import warn
from hanpan.engine.review import Review
from hanpan.locale import _
from hanpan.phrases.store import describe_store_error
from hanpan.store import StoreError, open_store


def keep_cards(database: str | None, game: GameToReview, review: Review) -> int:
    """Return how many are new. A fault of the database is only a warning."""
    played_here = game.saved is not None and not game.saved.imported
    if not (puzzles := blunder_puzzles(review, learners_sides(game.side, played_here))):
        return 0
    try:
        with open_store(database) as store:
            owner = current_owner(store)
            if not is_learners(store, owner, game):
                return 0
            return keep_blunders(store, owner, puzzles, timekeeping.today())
    except StoreError as error:
        warn(_("The blunders are not kept. {cause}", cause=describe_store_error(error)))
        return 0
