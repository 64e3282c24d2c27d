"""What every part of the API shares."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Language = Literal["en", "ko"]
Secret = Annotated[str, Field(max_length=200)]


class Body(BaseModel):
    """A request. A misspelt field is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid")


class Problem(BaseModel):
    """Why a request was refused. Nothing has changed."""

    code: str = Field(description="A fixed word for programs, such as `illegal_move`.")
    detail: str = Field(description="Sentences in the request's language, one to a line.")
    squares: list[str] = Field(
        default=[], description="For a refused move: the piece that blocks, pins or attacks."
    )
