"""Why a request about a profile is refused."""

from enum import Enum, auto

from hanpan.faults import FaultError


class ProfileFault(Enum):
    UNKNOWN = auto()
    GONE = auto()
    EMPTY_NAME = auto()
    LONG_NAME = auto()
    BAD_NAME = auto()
    NAME_TAKEN = auto()
    TOO_MANY = auto()


class ProfileError(FaultError[ProfileFault]):
    pass
