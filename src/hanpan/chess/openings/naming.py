"""What the book says of a game. Each function takes its start and the position after each move."""

from collections.abc import Sequence

from hanpan.chess.openings.book import Opening, known_positions, named_positions, position_key
from hanpan.chess.position import Position

BOOK_PLIES = 36
"""No line of the book is longer."""


def opening_at(position: Position) -> Opening | None:
    """The name of this very position."""
    return named_positions().get(position_key(position.fen()))


def find_opening(positions: Sequence[Position]) -> Opening | None:
    """The last named position that the game reached, by whatever order of moves."""
    _require_sequence(positions)
    return next(filter(None, map(opening_at, reversed(positions[: BOOK_PLIES + 1]))), None)


def openings_by_ply(positions: Sequence[Position]) -> list[Opening | None]:
    """For each position, the game's opening as it was known by then."""
    openings: list[Opening | None] = []
    opening = None
    for ply, position in enumerate(positions):
        if ply <= BOOK_PLIES:
            opening = opening_at(position) or opening
        openings.append(opening)
    return openings


def book_exit(positions: Sequence[Position]) -> int | None:
    """The ply, from 1, of the move with which the game left the known lines for good.

    None if it never was on one, or still is.
    """
    _require_sequence(positions)
    known = known_positions(positions[0].rules)
    for ply in reversed(range(min(len(positions), BOOK_PLIES + 1))):
        if positions[ply].repetition_key in known:
            return ply + 1 if ply + 1 < len(positions) else None
    return None


def _require_sequence(positions: object) -> None:
    if not isinstance(positions, Sequence):
        raise TypeError(f"give a list such as game.positions, not {type(positions).__name__}")
