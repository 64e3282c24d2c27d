"""What an exercise asks of the learner."""

from enum import StrEnum


class Goal(StrEnum):
    NAME = "name"
    """Match a square with its name."""
    SQUARE = "square"
    """Answer a question with a square."""
    STARS = "stars"
    """Land on every star, while the other side stands still."""
    CAPTURE = "capture"
    """Take every piece of the other side, which stands still."""
    MOVE = "move"
    """Play one of the listed answers."""
    LINE = "line"
    """Play one side's moves of a line, or any move that wins the game at once."""
    SAFE = "safe"
    """Make a move that loses nothing."""
    CHECK = "check"
    """Give check, and lose nothing by it."""
    STALEMATE = "stalemate"
    GAIN = "gain"
    """Win material by force."""
    MATE = "mate"
    """Force mate, or under the capture rules take the king."""
    WIN = "win"
    """Win against the engine."""
    PROMOTE = "promote"
    """Promote a pawn safely against the engine."""
    HOLD = "hold"
    """Keep the draw against the engine."""


SQUARE_GOALS = (Goal.NAME, Goal.SQUARE)
COLLECTING_GOALS = (Goal.STARS, Goal.CAPTURE)
ENGINE_GOALS = (Goal.WIN, Goal.PROMOTE, Goal.HOLD)
