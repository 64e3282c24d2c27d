"""Refusals, and how each kind of error becomes one."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from hanpan.app.analysis.errors import AnalysisError
from hanpan.app.classes.errors import ClassError, ClassFault
from hanpan.app.classes.homework.errors import HomeworkError, HomeworkFault
from hanpan.app.learn.puzzles.session import Fault as PuzzleFault
from hanpan.app.learn.puzzles.session import PuzzleError
from hanpan.app.play.errors import Fault, PlayError
from hanpan.app.profiles.errors import ProfileError, ProfileFault
from hanpan.app.races.group_errors import GroupError, GroupFault
from hanpan.chess import ChessError, FenError, GameOverError, IllegalMoveError, MoveError, PgnError
from hanpan.learn.errors import NoSuchLessonError
from hanpan.locale import _
from hanpan.phrases.analysis import describe_analysis_error
from hanpan.phrases.chess import describe_error
from hanpan.phrases.classes import describe_class_error
from hanpan.phrases.groups import describe_group_error
from hanpan.phrases.homework import describe_homework_error
from hanpan.phrases.lessons import describe_missing_lesson
from hanpan.phrases.pgn import describe_pgn_error
from hanpan.phrases.play import describe_play_error
from hanpan.phrases.profiles import describe_profile_error
from hanpan.phrases.puzzles import describe_puzzle_error
from hanpan.phrases.race import describe_race_error
from hanpan.phrases.store import describe_store_error
from hanpan.phrases.tournaments import describe_tournament_error
from hanpan.race import RaceError
from hanpan.race.errors import NotHostError
from hanpan.store import FullError, StoreError
from hanpan.text.safety import excerpt
from hanpan.tournament.errors import TournamentError, TournamentFault
from hanpan.web.models.base import Problem

log = logging.getLogger("hanpan")

_MOST_SENTENCES = 20
_NOT_FIELDS = ("body", "query", "path", "str", "list[str]")  # places, and members of a union
# The status and code of each refusal. The others are offers and claims that are not possible now.
_PLAY_ANSWERS = {
    Fault.NO_TOKEN: (401, "no_token"),
    Fault.NO_SEAT: (403, "no_seat"),
    Fault.NOT_YOURS: (403, "not_yours"),
    Fault.WRONG_INVITATION: (403, "wrong_invitation"),
    Fault.WRONG_OWNER_KEY: (403, "wrong_key"),
    Fault.WRONG_PERSONAL_KEY: (403, "wrong_key"),
    Fault.ANALYSIS_CLOSED: (403, "game_is_on"),
    Fault.NO_SUCH_GAME: (404, "no_such_game"),
    Fault.SEAT_TAKEN: (409, "seat_taken"),
    Fault.ALREADY_SEATED: (409, "already_seated"),
    Fault.GAME_OVER: (409, "game_over"),
    Fault.PAUSED: (409, "paused"),
    Fault.WRONG_TURN: (409, "wrong_turn"),
    Fault.STALE_PLY: (409, "stale_ply"),
    Fault.STALE_REVISION: (409, "stale_revision"),
    Fault.GAME_TOO_LONG: (409, "game_too_long"),
    Fault.DRAW_DECLINED: (409, "draw_declined"),
    Fault.BAD_NAME: (422, "bad_name"),
    Fault.LONG_NAME: (422, "bad_name"),
    Fault.POSITION_IS_FINAL: (422, "bad_position"),
}
# The code of these is the fault's name, and the others have 409.
_CLASS_STATUSES = {
    ClassFault.TEACHER_ONLY: 403,
    ClassFault.WRONG_TEACHER_KEY: 403,
    ClassFault.WRONG_CODE: 403,
    ClassFault.JOINING_CLOSED: 403,
    ClassFault.IN_TOURNAMENT_GAME: 403,
    ClassFault.NO_SUCH_CLASS: 404,
    ClassFault.NO_SUCH_PUPIL: 404,
    ClassFault.BAD_CLASS_NAME: 422,
    ClassFault.LONG_PUPIL_NAME: 422,
    ClassFault.TOO_MANY_PUPILS: 422,
    ClassFault.SAME_PUPIL: 422,
}
_TOURNAMENT_STATUSES = {
    TournamentFault.UNKNOWN_TOURNAMENT: 404,
    TournamentFault.UNKNOWN_PLAYER: 404,
    TournamentFault.UNKNOWN_ROUND: 404,
    TournamentFault.UNKNOWN_BOARD: 404,
    TournamentFault.BAD_ROUND_COUNT: 422,
    TournamentFault.TOO_MANY_PLAYERS: 422,
}
# The others have 422.
_HOMEWORK_STATUSES = {
    HomeworkFault.NO_SUCH_HOMEWORK: 404,
    HomeworkFault.TOO_MUCH_HOMEWORK: 409,
    HomeworkFault.MOVED_ON: 409,
}
_PROFILE_ANSWERS = {
    ProfileFault.GONE: (404, "no_such_profile"),
    ProfileFault.NAME_TAKEN: (409, "name_taken"),
    ProfileFault.TOO_MANY: (409, "too_many_profiles"),
}
_GROUP_ANSWERS = {
    GroupFault.GONE: (404, "no_such_group"),
    GroupFault.BAD_NAME: (422, "bad_name"),
    GroupFault.NAME_TAKEN: (409, "name_taken"),
    GroupFault.TOO_MANY: (409, "too_many_groups"),
}


class RefusedError(Exception):
    """A request that is not carried out, with its HTTP status and a sentence for the user."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        *,
        squares: Sequence[str] = (),
        retry_after: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.problem = Problem(code=code, detail=detail, squares=list(squares))
        self.retry_after = retry_after

    def response(self) -> JSONResponse:
        headers = {"Retry-After": str(self.retry_after)} if self.retry_after else {}
        if self.status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        return JSONResponse(self.problem.model_dump(), self.status, headers)


# The errors that `refusal_for` takes.
REFUSALS = (
    RefusedError,
    PlayError,
    ChessError,
    AnalysisError,
    PgnError,
    RaceError,
    GroupError,
    ProfileError,
    ClassError,
    TournamentError,
    HomeworkError,
    NoSuchLessonError,
    PuzzleError,
    StoreError,
    RequestValidationError,
)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The refusals that a route can give, for OpenAPI."""
    return {status: {"model": Problem} for status in statuses}


def refusal_for(error: Exception) -> RefusedError:
    match error:
        case RefusedError():
            return error
        case AnalysisError():
            return RefusedError(422, "bad_analysis", describe_analysis_error(error))
        case PgnError():
            return RefusedError(422, "bad_pgn", describe_pgn_error(error))
        case PlayError():
            return _play_refusal(error)
        case ChessError():
            return _chess_refusal(error)
        case StoreError():
            return store_refusal(error)
        case ProfileError():
            return _profile_refusal(error)
        case GroupError():
            return _group_refusal(error)
        case ClassError():
            return _class_refusal(error)
        case TournamentError():
            return _tournament_refusal(error)
        case HomeworkError():
            return _homework_refusal(error)
        case NoSuchLessonError():
            return RefusedError(404, "no_such_lesson", describe_missing_lesson(error))
        case PuzzleError():
            return _puzzle_refusal(error)
        case RaceError():
            return _race_refusal(error)
        case RequestValidationError():
            return malformed(error.errors())
    raise error


def routing_refusal(status: int) -> RefusedError:
    if status == 400:  # FastAPI could not even decode the body
        return malformed([{"loc": ()}])
    code = "wrong_method" if status == 405 else "no_such_route"
    return RefusedError(status, code, _("There is no such route. /openapi.json lists them."))


def _play_refusal(error: PlayError) -> RefusedError:
    status, code = _PLAY_ANSWERS.get(error.fault, (409, "not_now"))
    return RefusedError(status, code, describe_play_error(error))


def _profile_refusal(error: ProfileError) -> RefusedError:
    status, code = _PROFILE_ANSWERS.get(error.fault, (422, "bad_name"))
    return RefusedError(status, code, describe_profile_error(error))


def _race_refusal(error: RaceError) -> RefusedError:
    status, code = (403, "not_yours") if isinstance(error, NotHostError) else (422, "bad_race")
    return RefusedError(status, code, "\n".join(describe_race_error(error)[:_MOST_SENTENCES]))


def _group_refusal(error: GroupError) -> RefusedError:
    status, code = _GROUP_ANSWERS.get(error.fault, (409, "not_now"))
    return RefusedError(status, code, describe_group_error(error))


def _class_refusal(error: ClassError) -> RefusedError:
    status = _CLASS_STATUSES.get(error.fault, 409)
    return RefusedError(status, error.fault.name.lower(), describe_class_error(error))


def _tournament_refusal(error: TournamentError) -> RefusedError:
    status = _TOURNAMENT_STATUSES.get(error.fault, 409)
    return RefusedError(status, error.fault.name.lower(), describe_tournament_error(error))


def _homework_refusal(error: HomeworkError) -> RefusedError:
    status = _HOMEWORK_STATUSES.get(error.fault, 422)
    return RefusedError(status, error.fault.name.lower(), describe_homework_error(error))


def _puzzle_refusal(error: PuzzleError) -> RefusedError:
    status = 404 if error.fault is PuzzleFault.NO_SUCH_THEME else 409
    return RefusedError(status, error.fault.name.lower(), describe_puzzle_error(error))


def _chess_refusal(error: ChessError) -> RefusedError:
    if isinstance(error, GameOverError):
        return RefusedError(409, "game_over", describe_error(error))
    if isinstance(error, MoveError):
        culprit = error.refusal.culprit_square if isinstance(error, IllegalMoveError) else None
        squares = [] if culprit is None else [str(culprit)]
        return RefusedError(422, "illegal_move", describe_error(error), squares=squares)
    code = "bad_position" if isinstance(error, FenError) else "bad_clock"
    return RefusedError(422, code, describe_error(error))


def store_refusal(error: StoreError) -> RefusedError:
    """The owner reads the cause in the log; a visitor is not told where the database is."""
    log.error(describe_store_error(error))
    return store_unavailable(disk_full=isinstance(error, FullError))


def store_unavailable(disk_full: bool = False) -> RefusedError:
    if disk_full:
        detail = _("The server's disk is full, so nothing was saved.")
    else:
        detail = _("The server can't use its database just now. Try again shortly.")
    return RefusedError(503, "store_unavailable", detail, retry_after=2)


def malformed(errors: Sequence[Mapping[str, Any]]) -> RefusedError:
    """From pydantic's errors. They are English, and quote the input, which may be a secret."""
    sentences = dict.fromkeys(map(_describe_field, errors[:10]))
    return RefusedError(422, "malformed", "\n".join(sentences))


def _describe_field(error: Mapping[str, Any]) -> str:
    names = [part for part in error["loc"] if isinstance(part, str) and part not in _NOT_FIELDS]
    if not names:
        return _("Send a JSON object as /openapi.json describes it, marked as application/json.")
    field, bounds = excerpt(names[-1]), error.get("ctx", {})
    match error["type"]:
        case "missing":
            return _("'{field}' is missing.", field=field)
        case "extra_forbidden":
            return _("There is no field called '{field}'.", field=field)
        case "string_too_long":
            most = bounds["max_length"]
            return _("'{field}' has at most {limit:,} characters.", field=field, limit=most)
        case "too_long":
            most = bounds["max_length"]
            return _("'{field}' has at most {limit:,} entries.", field=field, limit=most)
        case "greater_than_equal":
            return _("'{field}' must be at least {limit:,}.", field=field, limit=bounds["ge"])
        case "less_than_equal":
            return _("'{field}' must be at most {limit:,}.", field=field, limit=bounds["le"])
        case "enum" | "literal_error":
            choices = bounds["expected"].replace(" or ", ", ")
            return _("'{field}' must be one of these: {choices}", field=field, choices=choices)
    return _("'{field}' has a value of the wrong kind.", field=field)
