"""Why a race is refused. Each error carries its facts; `hanpan.phrases.race` words them."""

from dataclasses import dataclass, fields
from enum import Enum, auto


@dataclass(eq=False)
class RaceError(ValueError):
    """The names, rounds, seed or pick break a rule."""

    def __post_init__(self) -> None:
        self.args = tuple(getattr(self, fact.name) for fact in fields(self))

    def __str__(self) -> str:
        return repr(self)


class Fault(Enum):
    """What can be wrong with one name."""

    EMPTY = auto()
    UNDECODABLE = auto()
    CONTROL = auto()
    INVISIBLE = auto()
    TOO_LONG = auto()
    REPEATED = auto()


@dataclass(frozen=True)
class BadName:
    fault: Fault
    name: str
    line: int | None = None
    first_line: int | None = None  # where a repeated name stood before


@dataclass(eq=False)
class NamesError(RaceError):
    bad_names: tuple[BadName, ...]
    max_name: int


class NoNamesError(RaceError):
    """There is no car to race."""


class TooManyCarsError(RaceError):
    """There are more names than `MOST_CARS`."""


@dataclass(eq=False)
class RoundsError(RaceError):
    """The number of rounds is not a whole number from 1 up."""

    given: str


class TooManyRoundsError(RaceError):
    """There are more rounds than `MOST_ROUNDS`."""


@dataclass(eq=False)
class TooManyDiceError(RaceError):
    cars: int
    rounds: int


@dataclass(eq=False)
class PickError(RaceError):
    """The number to pick is not from 1 to the number of cars."""

    pick: int
    cars: int


class SeedError(RaceError):
    """The seed is not Unicode text, or is longer than `LONGEST_SEED`."""


@dataclass(eq=False)
class DiceError(RaceError):
    """A caller's own dice gave no digit for each car, or never parted level cars."""

    round: int
