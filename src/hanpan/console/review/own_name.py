"""Offering the name that the insights guess, after a review that has shown both sides."""

from collections.abc import Sequence

from hanpan.app.insights.own_games import guess_own_name
from hanpan.app.review.own_side import own_side
from hanpan.chess import Color
from hanpan.console.database import current_owner
from hanpan.console.follow_up import quoted
from hanpan.console.review.report import Formatter
from hanpan.locale import _
from hanpan.store import Player, StoreError, open_store
from hanpan.text.safety import printable


def offer_own_name(database: str | None, pairings: Sequence[dict[Color, Player]]) -> None:
    """`pairings` are the players of the games in which no side was known to be the learner's."""
    name = _guess(database) if pairings else None
    if name and any(own_side(players, [name]) for players in pairings):
        text = _(
            "{name} plays in most of your saved games. If that is you, add this to see only your"
            " own turning points:",
            name=printable(name),
        )
        print("", *Formatter().paragraph(text), f"    --player {printable(quoted(name))}", sep="\n")


def _guess(database: str | None) -> str | None:
    try:
        with open_store(database, read_only=True) as store:
            return guess_own_name(store, current_owner(store))
    except StoreError:
        return None
