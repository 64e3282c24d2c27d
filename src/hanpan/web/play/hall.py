"""The rooms that are open in this process."""

import asyncio
import time
from collections.abc import Coroutine
from contextvars import Context
from typing import Any
from weakref import WeakValueDictionary

from hanpan.phrases.store import describe_store_error
from hanpan.store import StoreError
from hanpan.store.hosting import HostedGame
from hanpan.web.limits import Limits
from hanpan.web.play import computer
from hanpan.web.play.access import computer_to_move
from hanpan.web.play.room import Room, no_such_game
from hanpan.web.problems import RefusedError, log
from hanpan.web.searches import Searches
from hanpan.web.storage import Storage

# How long the console or another server gets to make the computer's move, before this one does.
PATIENCE_SECONDS = 5.0
_RETRY_SECONDS = 2.0


class Hall:
    """A room stays open for as long as a request, a socket, a clock or the computer needs it."""

    def __init__(self, storage: Storage, limits: Limits) -> None:
        self.searches = Searches(limits.searches, limits.waiting_searches)
        self.timed: set[Room] = set()
        self._storage = storage
        self._limits = limits
        self._by_link: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._by_id: WeakValueDictionary[int, Room] = WeakValueDictionary()
        self._replies: dict[Room, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def room(self, link: str, *, fresh: bool = True) -> Room:
        """Without `fresh` it may be a little behind, which is good enough to try a change on."""
        room = self._by_link.get(link)
        if room is None:
            hosted = await self._storage.read(lambda store: store.hosting.load(link))
            room = self.open(hosted, ours=False) if hosted else None
        elif fresh:
            await room.refresh()
        if room is None or room.deleted:
            raise no_such_game()
        return room

    def open(self, hosted: HostedGame, *, ours: bool) -> Room:
        """A game is `ours` if no other process may be thinking for the computer in it."""
        room = self._by_link.get(hosted.link)
        if room is None:
            room = Room(hosted, self._storage, self._tend)
            self._by_link[hosted.link] = self._by_id[hosted.id] = room
            self._tend(room, ours)
        elif ours:  # someone else opened it meanwhile
            self._tend(room, ours)
        return room

    async def adopt(self, link: str, *, ours: bool) -> None:
        hosted = await self._storage.read(lambda store: store.hosting.load(link))
        if hosted:
            self.open(hosted, ours=ours)

    async def adopt_waiting(self, *, ours: bool) -> None:
        """Open the games that a server left with a clock running or the computer to move."""
        for link in await self._storage.read(lambda store: store.hosting.waiting()):
            if link not in self._by_link:
                self.start(self.adopt(link, ours=ours))

    async def compare_revisions(self) -> None:
        ids = list(self._by_id)
        stored = await self._storage.read(lambda store: store.games.revisions(ids))
        self.take_notice([(game_id, stored.get(game_id, 0)) for game_id in ids])

    def take_notice(self, revisions: list[tuple[int, int]]) -> None:
        """Bring rooms up to these revisions of their games; 0 stands for a deleted one."""
        for game_id, revision in revisions:
            if (room := self._by_id.get(game_id)) and room.is_behind(revision):
                self.start(room.refresh(revision))

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Work in the background, in the server's language. The upkeep makes up for a failure."""
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.searches.close()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StoreError):
            log.error(describe_store_error(error))
        elif error and not isinstance(error, RefusedError):
            log.error("%r", error, exc_info=error)

    def _tend(self, room: Room, ours: bool) -> None:
        """After each change: watch the clock, and have the computer move."""
        (self.timed.discard if room.deadline is None else self.timed.add)(room)
        earlier = self._replies.pop(room, None)
        if earlier and earlier is not asyncio.current_task():
            earlier.cancel()
        if not room.deleted and computer_to_move(room.hosted):
            self._replies[room] = self.start(self._reply(room, ours))

    async def _reply(self, room: Room, ours: bool) -> None:
        if not ours:
            half_its_time = (room.deadline - time.time()) / 2 if room.deadline else PATIENCE_SECONDS
            await asyncio.sleep(min(PATIENCE_SECONDS, half_its_time))
        while True:
            try:
                return await computer.reply(room, self.searches, self._limits.search_ms)
            except StoreError as error:
                log.error(describe_store_error(error))
                await asyncio.sleep(_RETRY_SECONDS)
