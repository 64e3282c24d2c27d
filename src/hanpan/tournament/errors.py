"""Why a change to a tournament is refused."""

from enum import Enum, auto

from hanpan.faults import FaultError


class TournamentFault(Enum):
    UNKNOWN_TOURNAMENT = auto()
    NO_TOURNAMENT = auto()
    TOO_MANY_TOURNAMENTS = auto()
    CHANGED_ELSEWHERE = auto()
    IN_A_CLASS = auto()
    UNKNOWN_PLAYER = auto()
    AMBIGUOUS_PLAYER = auto()
    NAME_TAKEN = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_PLAYERS = auto()
    TABLE_FULL = auto()
    BAD_ROUND_COUNT = auto()
    UNKNOWN_ROUND = auto()
    UNKNOWN_BOARD = auto()
    NOT_STARTED = auto()
    ROUND_IS_ON = auto()
    ROUND_IS_PAIRED = auto()
    ROUND_HAS_RESULTS = auto()
    RESULT_NEEDED = auto()
    GAME_WAS_PLAYED = auto()
    FINISHED = auto()
    NO_PAIRING = auto()
    NO_HALF_POINT_BYE = auto()


class TournamentError(FaultError[TournamentFault]):
    pass
