"""Refusals, and how each kind of error becomes one."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi.responses import JSONResponse

from hanpan.chess import ChessError, FenError, IllegalMoveError, MoveError
from hanpan.locale import _
from hanpan.phrases.chess import describe_error
from hanpan.phrases.store import describe_store_error
from hanpan.store import FullError, StoreError
from hanpan.text.safety import excerpt
from hanpan.web.models.base import Problem

log = logging.getLogger("hanpan")

_NOT_FIELDS = ("body", "query", "path")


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


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The refusals that a route can give, for OpenAPI."""
    return {status: {"model": Problem} for status in statuses}


def no_token() -> RefusedError:
    return RefusedError(401, "no_token", _("This needs a token that the server knows."))


def chess_refusal(error: ChessError) -> RefusedError:
    if isinstance(error, MoveError):
        culprit = error.refusal.culprit_square if isinstance(error, IllegalMoveError) else None
        squares = [] if culprit is None else [str(culprit)]
        return RefusedError(422, "illegal_move", describe_error(error), squares=squares)
    code = "bad_position" if isinstance(error, FenError) else "bad_clock"
    return RefusedError(422, code, describe_error(error))


def store_refusal(error: StoreError) -> RefusedError:
    """The owner reads the cause in the log; a visitor is not told where the database is."""
    log.error(describe_store_error(error))
    if isinstance(error, FullError):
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
    field, bounds = excerpt(names[0]), error.get("ctx", {})
    match error["type"]:
        case "missing":
            return _("'{field}' is missing.", field=field)
        case "extra_forbidden":
            return _("There is no field called '{field}'.", field=field)
        case "string_too_long":
            most = bounds["max_length"]
            return _("'{field}' has at most {limit:,} characters.", field=field, limit=most)
        case "greater_than_equal":
            return _("'{field}' must be at least {limit:,}.", field=field, limit=bounds["ge"])
        case "less_than_equal":
            return _("'{field}' must be at most {limit:,}.", field=field, limit=bounds["le"])
        case "enum" | "literal_error":
            choices = bounds["expected"].replace(" or ", ", ")
            return _("'{field}' must be one of these: {choices}", field=field, choices=choices)
    return _("'{field}' has a value of the wrong kind.", field=field)
