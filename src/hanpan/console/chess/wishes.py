"""What the command line asks of a game."""

from typing import NamedTuple


class Wishes(NamedTuple):
    """None stands for whatever was not given."""

    resume: bool
    game_id: int | None
    rules: str | None
    fen: str | None
    clock: str | None
    level: int | None
    program: str | None
    movetime: int | None
    side: str | None
    seed: str | None
    white: str | None
    black: str | None
    pieces: str | None
    plain: bool
    mouse: bool
    no_save: bool
    database: str | None

    @property
    def new_rules(self) -> str:
        """The rules of a new game. Other engines know only the standard ones."""
        return self.rules or ("capture" if self.program is None else "standard")


class WishError(Exception):
    """Options that can't be followed. Its text says why."""


class SittingError(Exception):
    """The game can't begin or go on. Its text says why."""
