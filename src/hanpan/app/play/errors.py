"""Why a request about a game is refused. An illegal move raises the rules' own `MoveError`."""

from enum import Enum, auto

from hanpan.faults import FaultError


class Fault(Enum):
    """The comments name the facts that an error of that kind carries."""

    # Setting up
    BAD_NAME = auto()  # name
    LONG_NAME = auto()  # limit
    ENGINE_NEEDS_STANDARD_RULES = auto()
    NUMBER_NEEDS_CHESS960 = auto()
    POSITION_IS_FINAL = auto()
    # Resuming
    NOTHING_TO_RESUME = auto()
    # Access
    NO_TOKEN = auto()
    NO_SUCH_GAME = auto()
    NO_SEAT = auto()
    NOT_YOURS = auto()
    SEAT_TAKEN = auto()
    ALREADY_SEATED = auto()
    WRONG_INVITATION = auto()
    WRONG_OWNER_KEY = auto()
    WRONG_PERSONAL_KEY = auto()
    ANALYSIS_CLOSED = auto()
    # Moves
    GAME_OVER = auto()
    PAUSED = auto()
    WRONG_TURN = auto()  # side
    STALE_PLY = auto()
    GAME_TOO_LONG = auto()  # limit
    # Offers and claims
    STALE_REVISION = auto()
    FRIEND_ABSENT = auto()
    NOT_IN_CLASS_GAME = auto()
    NO_OFFER = auto()
    ALREADY_OFFERED = auto()
    NOTHING_TO_TAKE_BACK = auto()
    NOTHING_TO_CLAIM = auto()
    MOVE_BRINGS_NO_DRAW = auto()  # san
    REMATCH_TOO_EARLY = auto()
    DRAW_DECLINED = auto()


class PlayError(FaultError[Fault]):
    pass
