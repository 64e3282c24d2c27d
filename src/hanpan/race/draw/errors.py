"""Why a draw is refused. `hanpan.phrases.draw` has the words."""

from dataclasses import dataclass
from enum import Enum, auto

from hanpan.race.errors import RaceError


class DrawError(RaceError):
    """A ticket, a beacon or a result is invalid or unavailable."""


class NotJsonError(DrawError):
    """The document is not one JSON object."""


class TooManyValuesError(DrawError):
    """The document holds far more than the result of the largest race."""


@dataclass(eq=False)
class FieldError(DrawError):
    """A field is missing, or has an invalid value."""

    field: str


@dataclass(eq=False)
class ExtraFieldError(DrawError):
    """A field is unknown or repeated: it is not verified, so it could mislead a reader."""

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


@dataclass(eq=False)
class FingerprintError(DrawError):
    """The result is sound, but belongs to another ticket than the posted one."""

    fingerprint: str


class ResultForTicketError(DrawError):
    """A result was given in the place of a ticket."""


class TicketForResultError(DrawError):
    """A ticket was given in the place of a result."""


class NoSignatureError(DrawError):
    """Pasted text holds nothing that could be a beacon."""


class NoSuchDrawError(DrawError):
    """No draw has that link."""


class NotDrawnError(DrawError):
    """The draw's beacon has not arrived."""


class RelayFailure(Enum):
    """What went wrong with one relay."""

    UNREACHABLE = auto()
    TIMEOUT = auto()
    NOT_YET = auto()
    HTTP_ERROR = auto()
    MALFORMED = auto()
    FORGED = auto()


@dataclass(eq=False)
class RelayError(DrawError):
    """No relay gave the round."""

    round: int
    failures: dict[str, RelayFailure]
