"""A visitor's games, from the store."""

from contextlib import suppress

from hanpan.store import DamagedError, Store
from hanpan.store.hosting import HostedGame
from hanpan.store.visitors import Visitor
from hanpan.web.storage import Storage
from hanpan.web.tokens import new_link


async def page_of_games(
    storage: Storage, visitor: Visitor, limit: int, skip: int
) -> tuple[list[tuple[HostedGame, float]], bool]:
    """The games with the time of their last change, and whether more follow."""
    listed = await storage.read(lambda store: store.hosting.games_of(visitor, limit + 1, skip))
    page = listed[:limit]
    links = {entry.game_id: entry.link for entry in page}

    def link_console_games(store: Store) -> None:
        for game_id, link in links.items():
            links[game_id] = link or store.hosting.link_console_game(game_id, new_link())

    if not all(links.values()):
        await storage.write(link_console_games)
    games = []
    for entry in page:  # one at a time, so that moves get their turn at the store
        if (link := links[entry.game_id]) and (hosted := await _load(storage, link)):
            games.append((hosted, entry.updated_at))
    return games, len(listed) > limit


async def _load(storage: Storage, link: str) -> HostedGame | None:
    with suppress(DamagedError):  # one bad record must not hide all the others
        return await storage.read(lambda store: store.hosting.load(link))
    return None
