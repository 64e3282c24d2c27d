"""All of a class's games, a page at a time."""

from typing import NamedTuple

from hanpan.app.classes.roles import require_member
from hanpan.app.online.access import Caller
from hanpan.store import Store
from hanpan.store.hosting import Listed


class ClassGames(NamedTuple):
    games: list[Listed]
    total: int
    """On all pages."""


def list_class_games(store: Store, caller: Caller, link: str, limit: int, skip: int) -> ClassGames:
    """The last begun first, finished or not. Any member of the class may see them."""
    class_id = require_member(store, link, caller).school_class.id
    total = store.classes.count_games(class_id)
    games = store.classes.newest_games(class_id, limit, min(skip, total))
    return ClassGames(store.hosting.listed([game.game_id for game in games]), total)
