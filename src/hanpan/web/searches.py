"""The engine's work, in a few threads beside the event loop. It runs without the GIL."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from hanpan.engine import StopSignal
from hanpan.locale import _
from hanpan.web.problems import RefusedError

T = TypeVar("T")


def engine_busy() -> RefusedError:
    detail = _("The computer is busy with other games. Try again shortly.")
    return RefusedError(503, "engine_busy", detail, retry_after=5)


class Searches:
    """So many run at once, and the others wait in line."""

    def __init__(self, at_once: int, most: int) -> None:
        self._threads = ThreadPoolExecutor(at_once, "search")
        self._most = most
        self._unfinished: set[StopSignal] = set()

    def require_room(self) -> None:
        """Refuse new work while the line is full. A move that the computer owes still joins it."""
        if len(self._unfinished) >= self._most:
            raise engine_busy()

    async def run(self, search: Callable[[StopSignal], T]) -> T:
        """Cancelling this stops the search."""
        stop = StopSignal()
        self._unfinished.add(stop)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, search, stop)
        finally:
            stop.stop()
            self._unfinished.discard(stop)

    def close(self) -> None:
        for stop in self._unfinished:
            stop.stop()
        self._threads.shutdown(cancel_futures=True)
