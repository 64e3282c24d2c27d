"""A game as it stands on the table: who sits where, and the clock that is running."""

import time

from hanpan.chess import Color, Game, Move
from hanpan.store import Player, SavedGame


def computer_side(saved: SavedGame) -> Color | None:
    if saved.white.is_computer:
        return Color.WHITE
    return Color.BLACK if saved.black.is_computer else None


class Table:
    def __init__(self, saved: SavedGame) -> None:
        self.flipped = False
        self.unsaved = False  # saving has failed
        self.set_up(saved)

    def set_up(self, saved: SavedGame) -> None:
        """Take up a game, with its clock stopped."""
        self.saved = saved
        if saved.turn_began_at is not None:  # left running, as in a browser
            saved.spent_ms += max(0, round((time.time() - saved.turn_began_at) * 1000))
            saved.turn_began_at = None
        self._running_since: float | None = None

    @property
    def game(self) -> Game:
        return self.saved.game

    def player(self, color: Color) -> Player:
        return self.saved.white if color is Color.WHITE else self.saved.black

    def seat(self, color: Color, player: Player) -> None:
        setattr(self.saved, color.value, player)

    @property
    def computer(self) -> Color | None:
        return computer_side(self.saved)

    @property
    def computers_turn(self) -> bool:
        return self.game.position.turn is self.computer

    @property
    def last_move(self) -> Move | None:
        return self.game.moves[-1] if self.game.moves else None

    @property
    def spent_ms(self) -> int:
        """How long the side to move has thought."""
        if self._running_since is None:
            return self.saved.spent_ms
        return self.saved.spent_ms + round((time.monotonic() - self._running_since) * 1000)

    def start_clock(self) -> None:
        self._running_since = None if self.game.outcome else time.monotonic()

    def stop_clock(self) -> None:
        self.saved.spent_ms, self._running_since = self.spent_ms, None

    def time_left(self, color: Color) -> int:
        return self.game.time_left(color, self.spent_ms)

    def seconds_to_flag(self) -> float | None:
        """When the side to move will run out of time; None without clocks."""
        return self.time_left(self.game.position.turn) / 1000 if self.game.control else None

    def play(self, move: Move | str) -> None:
        self.game.play(move, self.spent_ms)
        self._begin_turn()

    def undo(self) -> None:
        self.game.undo()
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.saved.spent_ms = 0
        self.start_clock()
