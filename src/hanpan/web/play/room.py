"""One game, shared by all who have it open in this process."""

import asyncio
import time
from collections.abc import Callable

from hanpan.locale import _
from hanpan.store import ConflictError, Store
from hanpan.store.hosting import HostedGame
from hanpan.web.play import clocks
from hanpan.web.play.draft import Draft
from hanpan.web.play.snapshot import Snapshot
from hanpan.web.problems import RefusedError
from hanpan.web.storage import Storage

Edit = Callable[[Draft], object]


def no_such_game() -> RefusedError:
    return RefusedError(404, "no_such_game", _("There is no such game. It may have been deleted."))


class Room:
    """It shows only what is stored. The store's revision decides between rival changes."""

    def __init__(
        self, hosted: HostedGame, storage: Storage, on_change: Callable[["Room", bool], None]
    ) -> None:
        self.snapshot = Snapshot(hosted)
        self.deadline = clocks.deadline(hosted.saved)
        self.deleted = False
        self.listeners: set[asyncio.Event] = set()
        self._storage = storage
        self._on_change = on_change  # told whether the change was made in this process
        self._turn = asyncio.Lock()

    @property
    def hosted(self) -> HostedGame:
        return self.snapshot.hosted

    async def change(self, edit: Edit) -> None:
        """Edit a draft, store it and tell the listeners. An edit refuses by raising."""
        now = time.time()
        async with self._turn:
            while not self.deleted:
                try:
                    await self._flag(now)
                    await self._store(edit, now)
                except ConflictError:
                    await self._catch_up()
                except RefusedError:
                    if not await self._catch_up():  # else it was judged on an old state
                        raise
                else:
                    return
        raise no_such_game()

    async def check_clock(self) -> None:
        async with self._turn:
            try:
                await self._flag(time.time())
            except ConflictError:
                await self._catch_up()

    def is_behind(self, revision: int) -> bool:
        return not self.deleted and not 0 < revision <= self.hosted.saved.revision

    async def refresh(self, revision: int = 0) -> None:
        """Take in what the console or another server has stored, unless it has this revision."""
        async with self._turn:
            if self.is_behind(revision):
                await self._catch_up()

    async def _flag(self, now: float) -> None:
        if self.deadline is not None and now >= self.deadline:
            await self._store(lambda draft: draft.game.check_time(draft.spent_ms), now)

    async def _store(self, edit: Edit, now: float) -> None:
        draft = Draft(self.hosted, now)
        edit(draft)
        await self._storage.write(draft.write, self.hosted.id)
        self._show(draft.hosted, made_here=True)

    async def _catch_up(self) -> bool:
        known = self.hosted

        def newest(store: Store) -> HostedGame | None:
            unchanged = store.games.revisions([known.id]).get(known.id) == known.saved.revision
            return known if unchanged else store.hosting.load(known.link)

        found = await self._storage.read(newest)
        if found is not known:
            self._show(found, made_here=False)
        return found is not known

    def _show(self, hosted: HostedGame | None, made_here: bool) -> None:
        if hosted is None:
            self.deleted, self.deadline = True, None
        else:
            self.snapshot = Snapshot(hosted, self.snapshot)
            self.deadline = clocks.deadline(hosted.saved)
        for listener in self.listeners:
            listener.set()
        self._on_change(self, made_here)
