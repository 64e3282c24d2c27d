"""The choices that a user can make about a list, and those that the reader suggests."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from hanpan.race.entrants import Repeats
from hanpan.race.limits import LISTED_MAX_NAME

EVERY_CELL = "all"
WHOLE_LINE = "line"


@dataclass(frozen=True)
class ListOptions:
    """Where `column`, `skip`, `sheet` or `encoding` is None, it is inferred from the file."""

    column: str | None = None
    """A heading, number or letter; `A+B` joins two, `A,B` reads both; or `all`, or `line`."""
    skip: int | None = None
    sheet: str | None = None
    encoding: str | None = None
    max_name: int = LISTED_MAX_NAME
    shorten: bool = False
    """Cut a longer name to `max_name`, rather than refuse it."""
    weights: bool = False
    weight_column: str | None = None
    repeats: Repeats | None = None
    tell_apart: str | None = None
    """A column whose cell is added to the names that different people share."""


class Purpose(Enum):
    """What following a suggestion does."""

    COLUMN = auto()
    SEVERAL_COLUMNS = auto()
    JOIN_COLUMNS = auto()
    WHOLE_LINES = auto()
    EVERY_CELL = auto()
    SHEET = auto()
    SECTION = auto()
    EVERY_SECTION = auto()
    START_BELOW = auto()
    EVERY_LINE = auto()
    UNMARKED_TOO = auto()
    COUNT_ONCE = auto()
    COUNT_AS_TICKETS = auto()
    TELL_APART = auto()
    ALLOW_LONGER = auto()
    SHORTEN = auto()
    WEIGHTS = auto()
    WEIGHT_COLUMN = auto()


class Suggestion:
    """Another way to read the list, not yet tried: `changes` are fields of `ListOptions`."""

    def __init__(self, purpose: Purpose, subject: str = "", /, **changes: Any) -> None:
        self.purpose, self.subject, self.changes = purpose, subject, changes
