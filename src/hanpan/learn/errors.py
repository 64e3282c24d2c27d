"""What can be wrong with a lesson's file. Each flaw carries facts for a front end to word."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Flaw(Enum):
    """The comments name the facts."""

    # The file
    TOO_BIG = auto()  # limit
    DEEP_KEY = auto()  # limit
    NOT_TEXT = auto()
    NOT_TOML = auto()  # detail
    BAD_ID = auto()  # name
    BUILT_IN_ID = auto()  # name
    # The fields
    MISSING = auto()
    UNKNOWN_FIELD = auto()
    NOT_A_CHOICE = auto()  # choices
    OUT_OF_RANGE = auto()  # limit
    WRONG_TYPE = auto()
    CONTROL_CHARACTER = auto()
    NEEDS_FIELD = auto()  # goal, field
    NEEDLESS_FIELD = auto()  # goal, field
    NEEDS_STANDARD_RULES = auto()  # goal
    REPEATED_NAME = auto()  # name
    # The board
    BAD_SQUARE = auto()  # text
    BAD_PIECE = auto()  # text
    TWO_BOARDS = auto()
    BAD_CHESS = auto()  # error, a ChessError
    GAME_OVER = auto()
    # The solution
    UNSOLVABLE = auto()
    TOO_HARD_TO_PROVE = auto()
    WRONG_BEST = auto()  # stated, best
    MORE_TO_WIN = auto()  # stated
    BAD_ANSWER = auto()  # move


class FlawError(ValueError):
    def __init__(self, flaw: Flaw, **facts: object) -> None:
        super().__init__(flaw.name, facts)
        self.flaw = flaw
        self.facts = facts


class Problem(NamedTuple):
    """A flaw, and where in the file it is."""

    flaw: Flaw
    facts: Mapping[str, object]
    exercise: int | None = None
    """Counted from 1."""
    field: str = ""


class LessonError(ValueError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


class NoSuchLessonError(LookupError):
    """No lesson or exercise has this ID. `similar` are those that may have been meant."""

    def __init__(self, name: str, similar: tuple[str, ...] = ()) -> None:
        super().__init__(name, similar)
        self.name = name
        self.similar = similar
