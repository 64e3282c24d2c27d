"""The game that a pupil is due to play, to which their screen goes."""

from typing import NamedTuple

from hanpan.app.classes.errors import ClassError, ClassFault
from hanpan.app.online.access import Caller
from hanpan.app.online.visitors import require_visitor
from hanpan.store import Store


class Summons(NamedTuple):
    is_pupil: bool
    game: str | None
    """Its link. A tournament's game comes before any other."""


def summons_for(store: Store, caller: Caller) -> Summons:
    visitor_id = require_visitor(caller).id
    if game := store.classes.game_to_play(visitor_id):
        return Summons(True, game.link)
    return Summons(bool(store.classes.pupils_held_by(visitor_id)), None)


def require_no_tournament_game(store: Store, caller: Caller) -> None:
    """The engine is closed to a pupil while their game in a tournament is on."""
    game = store.classes.game_to_play(caller.visitor.id) if caller.visitor else None
    if game and game.in_tournament:
        raise ClassError(ClassFault.IN_TOURNAMENT_GAME)
