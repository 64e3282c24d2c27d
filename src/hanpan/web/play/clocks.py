"""The server's part of the clocks: measuring how long a side has thought.

A clock runs once both players are seated and the first move is made, and only while some
server is up. Times are seconds since 1970, which several servers can share.
"""

from contextlib import suppress

from hanpan.store import ConflictError, DamagedError, SavedGame, Store
from hanpan.store.hosting import HostedGame
from hanpan.web.play.access import computer_to_move, open_seat


def spent_ms(saved: SavedGame, now: float) -> int:
    began = saved.turn_began_at
    return saved.spent_ms + (0 if began is None else max(0, round((now - began) * 1000)))


def deadline(saved: SavedGame) -> float | None:
    """When the side to move runs out of time; None if no clock is running."""
    if saved.turn_began_at is None:
        return None
    game = saved.game
    return saved.turn_began_at + game.time_left(game.position.turn, saved.spent_ms) / 1000


def begin_turn(saved: SavedGame) -> None:
    saved.spent_ms, saved.turn_began_at = 0, None


def settle(hosted: HostedGame, now: float) -> None:
    """After a change, start or stop the clock as the game now needs."""
    saved, game = hosted.saved, hosted.saved.game
    if not (game.control and game.moves) or game.outcome or open_seat(hosted):
        saved.spent_ms, saved.turn_began_at = spent_ms(saved, now), None
    elif saved.turn_began_at is None:
        saved.turn_began_at = now


def is_waiting(hosted: HostedGame) -> bool:
    """Whether the server has to act in this game without being asked."""
    return hosted.saved.turn_began_at is not None or computer_to_move(hosted)


def give_back_downtime(store: Store, now: float) -> None:
    """Charge nobody for the time since a server last kept the clocks."""
    last_alive = store.hosting.pulse(now)
    for link in store.hosting.waiting():
        with suppress(ConflictError, DamagedError):
            hosted = store.hosting.load(link)
            if hosted and hosted.saved.turn_began_at is not None:
                saved = hosted.saved
                saved.spent_ms, saved.turn_began_at = spent_ms(saved, last_alive), now
                store.hosting.save(hosted, waiting=True)
