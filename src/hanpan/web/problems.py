"""Refusals, and how each kind of error becomes one."""

from collections.abc import Sequence
from typing import Any

from fastapi.responses import JSONResponse

from hanpan.web.models.base import Problem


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
