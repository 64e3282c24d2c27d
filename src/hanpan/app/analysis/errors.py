"""Why the analysis board refuses something."""

from enum import Enum, auto

from hanpan.faults import FaultError


class Fault(Enum):
    NO_MOVE_YET = auto()
    NO_SUCH_MOVE = auto()
    NULL_MOVE = auto()
    ALREADY_MAIN_LINE = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_OPEN = auto()
    SEVERAL_GAMES = auto()
    TOO_MANY_MOVES = auto()
    TOO_MUCH_TEXT = auto()
    LONG_COMMENT = auto()


class AnalysisError(FaultError[Fault]):
    pass
