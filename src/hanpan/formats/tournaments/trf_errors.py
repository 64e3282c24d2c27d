"""Why a file is refused as a Tournament Report File."""

from enum import Enum, auto

from hanpan.faults import FaultError


class TrfFault(Enum):
    NO_PLAYERS = auto()
    TEAMS = auto()
    TOO_LARGE = auto()
    BAD_NUMBER = auto()
    BAD_ROUND = auto()
    DISAGREEMENT = auto()
    WRONG_POINTS = auto()
    MISSING_PLAYERS = auto()


class TrfError(FaultError[TrfFault]):
    pass
