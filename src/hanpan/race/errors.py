"""Why a race is refused. Each error carries its facts; `hanpan.phrases.race` has the words."""

from dataclasses import dataclass, fields
from enum import Enum, auto

from hanpan.race.limits import MAX_CARS, MAX_DICE, MAX_PRIZES, MAX_ROUNDS


@dataclass(eq=False)
class RaceError(ValueError):
    """The names, rounds, seed or pick break a rule."""

    def __post_init__(self) -> None:
        self.args = tuple(getattr(self, fact.name) for fact in fields(self))

    def __str__(self) -> str:
        return repr(self)


class NameFault(Enum):
    """What can be wrong with one name."""

    EMPTY = auto()
    UNDECODABLE = auto()
    CONTROL = auto()
    INVISIBLE = auto()
    TOO_LONG = auto()
    REPEATED = auto()


@dataclass(frozen=True)
class BadName:
    fault: NameFault
    name: str
    line: int | None = None
    first_line: int | None = None  # where a repeated name stood before


@dataclass(eq=False)
class NamesError(RaceError):
    bad_names: tuple[BadName, ...]
    max_name: int


@dataclass(eq=False)
class TicketsError(RaceError):
    """Someone's number of tickets is not a whole number from 1 up."""

    name: str
    given: str
    line: int | None = None


class NoNamesError(RaceError):
    """There is no car to race."""


class TooLargeError(RaceError):
    """The race passes a limit on its size."""


@dataclass(eq=False)
class TooManyCarsError(TooLargeError):
    limit: int = MAX_CARS


@dataclass(eq=False)
class TooManyLanesError(TooManyCarsError):
    """The tickets, each of which is a lane, pass the limit on cars."""


@dataclass(eq=False)
class TooManyNamedError(RaceError):
    """Far more people are singled out, say to sit out, than the list has."""

    listed: int


class TicketListError(RaceError):
    """The numbers of tickets are not as many as the names."""


@dataclass(eq=False)
class RoundsError(RaceError):
    """The number of rounds is not a whole number from 1 up."""

    given: str


@dataclass(eq=False)
class TooManyRoundsError(TooLargeError):
    limit: int = MAX_ROUNDS


@dataclass(eq=False)
class TooManyDiceError(TooLargeError):
    cars: int
    rounds: int
    limit: int = MAX_DICE


@dataclass(eq=False)
class PickError(RaceError):
    """The number to pick is not from 1 to the number of cars."""

    pick: int
    cars: int


class OrderWithPickError(RaceError):
    """A full finishing order was asked for together with a pick."""


@dataclass(eq=False)
class PrizeNameError(RaceError):
    name: str


@dataclass(eq=False)
class PrizeCountError(RaceError):
    given: str


@dataclass(eq=False)
class TooManyPrizesError(RaceError):
    limit: int = MAX_PRIZES


@dataclass(eq=False)
class PrizesError(RaceError):
    """There are more prizes than people."""

    prizes: int
    cars: int


class PrizesWithPickError(RaceError):
    """Prizes were asked for together with another pick than theirs."""


@dataclass(eq=False)
class TeamsError(RaceError):
    """The number of teams is not from 1 to the number of people."""

    teams: int
    cars: int


class TeamsWithPickError(RaceError):
    """Teams were asked for together with prizes or a pick."""


@dataclass(eq=False)
class UnknownNameError(RaceError):
    """A name that should be on the list is not."""

    name: str


class NobodyPresentError(RaceError):
    """Everyone sits the race out."""


@dataclass(eq=False)
class NotPickedError(RaceError):
    """Only someone who is picked can be replaced."""

    name: str


@dataclass(eq=False)
class NoReserveError(RaceError):
    """Everyone else in the race is picked or absent."""

    name: str


class NotHostError(RaceError):
    """Only whoever ran a race, or announced a draw, may change it."""


class SeedError(RaceError):
    """The seed is not Unicode text, or is longer than `MAX_SEED_LENGTH`."""


@dataclass(eq=False)
class DiceError(RaceError):
    """A caller's own dice gave no digit for each car, or never broke a tie."""

    round: int
