"""Why a move is bad, ready to show: the sentences, and what to draw on which board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanpan.chess import Move, Position, Square
from hanpan.engine.review import Cause, ReviewedMove
from hanpan.phrases.causes import describe_cause, describe_cause_in_words


class Reason(NamedTuple):
    """`line` is played from the position before the move, and `plies` of it lead to `position`."""

    text: str
    line: tuple[Move, ...]
    plies: int
    position: Position
    arrows: tuple[tuple[Square, Square], ...]
    squares: tuple[Square, ...]


def word_reason(move: ReviewedMove, *, missed: bool = True, lines: bool = True) -> Reason | None:
    """The reason, drawn by its first cause; None if no cause is known.

    Without `missed`, the better move is kept secret. Without `lines`, the text leaves out the
    moves that show each cause, for a page that plays them.
    """
    causes = [cause for cause in move.causes if missed or not cause.missed]
    return _reason(causes, partial(describe_cause, line=lines))


def word_learners_reason(move: ReviewedMove) -> Reason | None:
    """What the move allows, with no notation and no word of the better move."""
    return _reason([cause for cause in move.causes if not cause.missed], describe_cause_in_words)


def _reason(causes: Sequence[Cause], describe: Callable[[Cause], str]) -> Reason | None:
    if not causes:
        return None
    text = " ".join(map(describe, causes))
    first = causes[0]
    return Reason(text, first.line, first.plies, first.position, first.arrows, first.squares)
