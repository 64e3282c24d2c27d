"""Why a request about homework is refused."""

from enum import Enum, auto

from hanpan.faults import FaultError


class HomeworkFault(Enum):
    """The comments name the facts that an error of that kind carries."""

    NO_SUCH_HOMEWORK = auto()
    TOO_MUCH_HOMEWORK = auto()  # limit
    DUE_IN_THE_PAST = auto()
    MOVED_ON = auto()  # the exercise has taken another course elsewhere
    # A position of the teacher's own
    BAD_WORDS = auto()
    NO_SOLUTION = auto()
    NO_FORCED_MATE = auto()  # limit
    GOAL_NOT_REACHED = auto()
    TOO_HARD_TO_CHECK = auto()
    ALREADY_OVER = auto()


class HomeworkError(FaultError[HomeworkFault]):
    pass
