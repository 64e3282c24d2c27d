"""The blunders of a learner's reviewed game become cards."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date

from hanpan.app.learn.cards import add_blunder
from hanpan.app.review.finding import GameToReview, find_saved_game
from hanpan.app.review.reviewing import read_stored
from hanpan.chess import Color, Theme
from hanpan.engine.review import CauseKind, Judgement, Review, ReviewedMove, load_review
from hanpan.formats.puzzles import content_id
from hanpan.learn.puzzle import Puzzle
from hanpan.store import DamagedError, NotFoundError, Store

MOST_PER_GAME = 5
LATEST_GAMES = 5  # of a collection; all of its blunders would be too many to practise
_HANGING = (CauseKind.HANGING_PIECE, CauseKind.IGNORED_THREAT, CauseKind.ABANDONED_DEFENCE)


def learners_sides(own_side: Color | None, played_here: bool) -> list[Color]:
    """Both, in one's own game at one board; neither, in a game of others."""
    if own_side:
        return [own_side]
    return list(Color) if played_here else []


def is_learners(store: Store, owner: int, game: GameToReview) -> bool:
    """Whether a saved game's blunders may become an owner's cards."""
    return game.side is not None or store.games.owner_of(game.number) == owner


def blunder_puzzles(review: Review, sides: Collection[Color]) -> list[Puzzle]:
    """The costliest blunders of these sides, each set up by the move before it."""
    pairs = [
        (earlier, move)
        for earlier, move in zip((None, *review.moves), review.moves, strict=False)
        if move.judgement is Judgement.BLUNDER and move.color in sides
    ]
    worst = sorted(pairs, key=lambda pair: -pair[1].lost)[:MOST_PER_GAME]
    return [_puzzle(earlier, move) for earlier, move in worst if earlier and earlier.move]


def keep_blunders(store: Store, owner: int, puzzles: list[Puzzle], today: date) -> int:
    """Return how many of the cards are new."""
    with store.transaction():
        store.solvers.lock(owner)
        return sum(add_blunder(store, owner, puzzle, today) for puzzle in puzzles)


def keep_latest_blunders(
    store: Store, owner: int, game_ids: Sequence[int], today: date, names: Sequence[str] = ()
) -> int:
    """After the review of a collection of the owner's, whose latest games come first."""
    puzzles = []
    for game_id in game_ids[:LATEST_GAMES]:
        with suppress(NotFoundError, DamagedError):
            game = find_saved_game(store, game_id, owner, names)
            if game.saved and (review := load_review(game.game, read_stored(store, game.saved))):
                puzzles += blunder_puzzles(
                    review, learners_sides(game.side, not game.saved.imported)
                )
    return keep_blunders(store, owner, puzzles, today)


def _puzzle(earlier: ReviewedMove, blunder: ReviewedMove) -> Puzzle:
    fen, rules = earlier.position.fen(), earlier.position.rules.value
    themes = {cause.motif.theme for cause in blunder.causes if cause.motif}
    themes |= {Theme.HANGING_PIECE for cause in blunder.causes if cause.kind in _HANGING}
    return Puzzle(
        content_id(fen, f"{rules} {earlier.move} {blunder.move}"),
        fen,
        f"{earlier.move} {blunder.before.best}",
        themes=" ".join(sorted(themes)),
        rules=rules,
        blunder=str(blunder.move),
    )
