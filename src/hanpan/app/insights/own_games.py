"""Which of the saved games are the player's own, and on which side."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hanpan.app.review.finding import own_names
from hanpan.app.review.own_side import own_side
from hanpan.chess import Color
from hanpan.store import Store
from hanpan.store.collections import Pairing
from hanpan.store.search import EVERY_GAME, GameFilter

_NAMES_OFFERED = 5
_FEWEST_TO_GUESS = 3  # games


class Whose(NamedTuple):
    """The games of an owner's collection that a question is about."""

    owner: int
    names: Sequence[str] = ()
    """The player's own, besides that of the profile."""
    wanted: GameFilter = EVERY_GAME


class OwnGames(NamedTuple):
    sides: dict[int, Color]
    """By the IDs of the finished games, ascending."""
    names: Sequence[str]
    """The player's own, given or guessed."""
    guessed_name: str | None
    """Taken for the player's, since none was given and it is in most of the other games."""
    others: int
    """The finished games in which neither side is known to be the player's."""
    other_names: list[str]
    """The most frequent in those."""


def find_own_games(store: Store, whose: Whose) -> OwnGames:
    pairings = list(store.collections.pairings(whose.owner))
    names = own_names(store, whose.owner, whose.names)
    guess = None if whose.names else _guess_name(pairings, names)
    if not whose.wanted.is_empty:
        pairings = list(store.collections.pairings(whose.owner, whose.wanted))
    names = [guess] if guess else names
    sides = _sides(pairings, names)
    others = [game for game in pairings if game.game_id not in sides]
    offered = [name for name, _games in _name_counts(others).most_common(_NAMES_OFFERED)]
    return OwnGames(sides, names, guess, len(others), offered)


def guess_own_name(store: Store, owner: int) -> str | None:
    """The name that the insights take for the owner's. Anywhere else it may only be offered."""
    return _guess_name(list(store.collections.pairings(owner)), own_names(store, owner))


def _sides(pairings: Sequence[Pairing], names: Sequence[str]) -> dict[int, Color]:
    found = ((game.game_id, own_side(game.players, names, game.seated)) for game in pairings)
    return {game_id: side for game_id, side in found if side}


def _guess_name(pairings: Sequence[Pairing], names: Sequence[str]) -> str | None:
    """Unless one of `names` is in use: the one name in over half of the named, unseated games."""
    seated = _sides(pairings, ())
    games = [game for game in pairings if game.game_id not in seated]
    if names and _sides(games, names):
        return None
    named = sum(any(player.name for player in game.players.values()) for game in games)
    (name, count), (_, second), *_ = [*_name_counts(games).most_common(2), ("", 0), ("", 0)]
    return name if count >= _FEWEST_TO_GUESS and count > max(second, named / 2) else None


def _name_counts(games: Sequence[Pairing]) -> Counter[str]:
    return Counter(player.name for game in games for player in game.players.values() if player.name)
