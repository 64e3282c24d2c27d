"""What the server does unasked: it keeps the clocks, and follows other processes' changes."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from hanpan.phrases.store import describe_store_error
from hanpan.store import StoreError
from hanpan.store.hosting import OUTAGE_SECONDS
from hanpan.web.play import clocks
from hanpan.web.play.hall import Hall
from hanpan.web.problems import log
from hanpan.web.storage import Storage

_TICK_SECONDS = 0.1
_PULSE_SECONDS = 1.0  # a crash gives the side to move back at most this much
_POLL_SECONDS = 0.5
_ADOPTION_SECONDS = 3.0
_RETRY_SECONDS = 2.0


class Upkeep:
    def __init__(self, hall: Hall, storage: Storage) -> None:
        self._hall = hall
        self._storage = storage
        self._pulsed_at = time.time()

    async def start(self) -> None:
        """Take up the games that were on when a server last stopped."""
        await self._resume_clocks()
        await self._hall.adopt_waiting(ours=True)
        for duty in (self._keep_clocks, self._follow_changes, self._adopt):
            self._hall.start(_persist(duty))

    async def _keep_clocks(self) -> None:
        while True:
            now = time.time()
            if not self._hall.timed:
                self._pulsed_at = now
            elif now - self._pulsed_at > OUTAGE_SECONDS:  # asleep, or without the database
                await self._resume_clocks()
            elif abs(now - self._pulsed_at) > _PULSE_SECONDS:
                await self._storage.write(lambda store: store.hosting.pulse(time.time()))
                self._pulsed_at = time.time()  # a slow commit is no outage
            else:
                await self._flag(now)
            await asyncio.sleep(_TICK_SECONDS)

    async def _flag(self, now: float) -> None:
        late = [room for room in self._hall.timed if room.deadline and room.deadline <= now]
        await asyncio.gather(*(room.check_clock() for room in late))

    async def _resume_clocks(self) -> None:
        await self._storage.write(lambda store: clocks.give_back_downtime(store, time.time()))
        self._pulsed_at = time.time()
        await asyncio.gather(*(room.refresh() for room in self._hall.timed))

    async def _follow_changes(self) -> None:
        """PostgreSQL tells of changes. SQLite has to be asked."""
        listener = await asyncio.to_thread(self._storage.store.listen)
        if listener is None:
            while True:
                await self._hall.compare_revisions()
                await asyncio.sleep(_POLL_SECONDS)
        loop = asyncio.get_running_loop()
        with closing(listener), ThreadPoolExecutor(1, "listener") as thread:
            await self._hall.compare_revisions()  # for what was missed while nobody listened
            while True:
                changes = await loop.run_in_executor(thread, listener.wait, _POLL_SECONDS)
                self._hall.take_notice(changes)

    async def _adopt(self) -> None:
        """Take over from a server that has died, and make up for any notice that went astray."""
        while True:
            await asyncio.sleep(_ADOPTION_SECONDS)
            await self._hall.adopt_waiting(ours=False)
            await self._hall.compare_revisions()


async def _persist(duty: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await duty()
        except StoreError as error:
            log.error(describe_store_error(error))
            await asyncio.sleep(_RETRY_SECONDS)
