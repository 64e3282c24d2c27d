"""Why a draw is refused. `hanpan.phrases.draw` words these."""

from dataclasses import dataclass
from enum import Enum, auto

from hanpan.race.errors import RaceError


class DrawError(RaceError):
    """A ticket, a beacon or a result cannot be trusted, or cannot be had."""


class NotJsonError(DrawError):
    """The document is not one JSON object."""


@dataclass(eq=False)
class FieldError(DrawError):
    """A field is missing, or holds what it cannot."""

    field: str


@dataclass(eq=False)
class ExtraFieldError(DrawError):
    """A field is unknown or repeated: nothing vouches for it, and it could mislead a reader."""

    field: str


class VersionError(DrawError):
    """The ticket names a format, dice or a beacon chain that this release does not know."""


@dataclass(eq=False)
class WrongRoundError(DrawError):
    wanted: int
    given: int


@dataclass(eq=False)
class SignatureError(DrawError):
    """drand did not sign this for this round."""

    round: int


@dataclass(eq=False)
class MismatchError(DrawError):
    """These fields of a result are not what its ticket and beacon give."""

    fields: tuple[str, ...]


class Trouble(Enum):
    """What went wrong with one relay."""

    UNREACHABLE = auto()
    TOO_SLOW = auto()
    NOT_YET = auto()
    REFUSED = auto()
    NONSENSE = auto()
    FORGED = auto()


@dataclass(eq=False)
class RelayError(DrawError):
    """No relay gave the round."""

    round: int
    troubles: dict[str, Trouble]
