"""What every part of the API shares."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from hanpan.formats.closed_model import ClosedModel

_Item = TypeVar("_Item")

Language = Literal["en", "ko"]
Secret = Annotated[str, Field(max_length=200)]
# A request's list that only the size of the body bounds. An error for each item would fill memory.
Items = Annotated[list[_Item], Field(fail_fast=True)]


class Body(ClosedModel):
    """A request. A misspelt field is refused rather than ignored."""

    model_config = ConfigDict(defer_build=False)


class Problem(BaseModel):
    """Why a request was refused. Nothing has changed."""

    code: str = Field(description="A fixed word for programs, such as `illegal_move`.")
    detail: str = Field(description="Sentences in the request's language, one to a line.")
    squares: list[str] = Field(
        default=[], description="For a refused move: the piece that blocks, pins or attacks."
    )
