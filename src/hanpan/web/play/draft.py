"""A change to a game that is not stored yet, and so is seen by nobody."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from hanpan.store import Store
from hanpan.store.hosting import HostedGame
from hanpan.web.play import clocks


class Draft:
    def __init__(self, hosted: HostedGame, now: float) -> None:
        self.game = copy(hosted.saved.game)
        self.saved = replace(hosted.saved, game=self.game)
        self.hosted = replace(hosted, saved=self.saved, seats=dict(hosted.seats))
        self.now = now
        self.more_writes: list[Callable[[Store], object]] = []
        """These are committed with the game, or not at all."""

    @property
    def spent_ms(self) -> int:
        return clocks.spent_ms(self.saved, self.now)

    def write(self, store: Store) -> None:
        """Raises ConflictError if the game has changed since the draft was made."""
        if self.game.outcome:
            self.hosted.takeback_offer = None
        clocks.settle(self.hosted, self.now)
        store.hosting.save(self.hosted, waiting=clocks.is_waiting(self.hosted))
        for write in self.more_writes:
            write(store)
