"""Why a request about a class is refused."""

from enum import Enum, auto

from hanpan.faults import FaultError


class ClassFault(Enum):
    """The comments name the facts that an error of that kind carries."""

    # Access
    NO_SUCH_CLASS = auto()  # also for whoever is not in it
    TEACHER_ONLY = auto()
    WRONG_TEACHER_KEY = auto()
    # Joining
    WRONG_CODE = auto()
    JOINING_CLOSED = auto()
    NAME_TAKEN = auto()  # name
    ALREADY_JOINED = auto()  # name
    # The roster
    BAD_CLASS_NAME = auto()  # limit
    TOO_MANY_CLASSES = auto()  # limit
    NO_SUCH_PUPIL = auto()
    LONG_PUPIL_NAME = auto()  # name, limit
    ALREADY_LISTED = auto()  # name
    TOO_MANY_PUPILS = auto()  # limit
    # Games
    SAME_PUPIL = auto()
    STILL_PLAYING = auto()  # name
    NOBODY_TO_PAIR = auto()
    IN_TOURNAMENT_GAME = auto()


class ClassError(FaultError[ClassFault]):
    pass
