"""Charging nobody for time in which no server could keep the clocks.

A server with a running clock stores a heartbeat every second. A longer gap between two means that
it was stopped, asleep or without its database, or that the system's clock was set.
"""

from contextlib import suppress

from hanpan.app.play import clock
from hanpan.store import ConflictError, DamagedError, SavedGame, Store

OUTAGE_SECONDS = 3.0


def store_heartbeat(store: Store, now: float, interrupted: bool = False) -> bool:
    """Inside a transaction. After an outage, restart the running clocks from where it began.

    `interrupted` tells of an outage, however short. The result says whether there was one.
    """
    last = store.heartbeat.beat(now)
    if not interrupted and 0 <= now - last <= OUTAGE_SECONDS:
        return False
    for link in store.hosting.waiting():
        with suppress(ConflictError, DamagedError):
            hosted = store.hosting.load(link)
            if hosted and _stop_at_outage(hosted.saved, last, now, interrupted):
                clock.start(hosted.saved, now)
                store.hosting.save(hosted, waiting=True)
    return True


def take_over_clock(store: Store, saved: SavedGame, now: float) -> None:
    """Stop a clock that a server left running: now, or when that server was last alive."""
    if not _stop_at_outage(saved, store.heartbeat.last(), now):
        clock.stop(saved, now)


def _stop_at_outage(
    saved: SavedGame, last_heartbeat: float, now: float, interrupted: bool = False
) -> bool:
    """Stop a running clock as of the start of an outage, and say whether there was one."""
    began = saved.turn_began_at
    if began is None:
        return False
    alive = max(began, last_heartbeat)  # the move that started the clock was stored too
    if not interrupted and 0 <= now - alive <= OUTAGE_SECONDS:
        return False
    # If the system's clock was set back, `began` may have been read after that, and `alive` before.
    clock.stop(saved, now if began <= now < alive else alive)
    return True
