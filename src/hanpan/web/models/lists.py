"""Lists of people, read from a file or from pasted text."""

from pydantic import BaseModel, Field

from hanpan.race.entrants import Repeats
from hanpan.web.models.base import Body, Problem


class ReadingOptions(Body):
    """As the flags of `hanpan race`. Whatever is left out is inferred."""

    column: str | None = Field(
        default=None,
        max_length=400,
        description="A heading, number or letter; `A+B` joins, `A,B` reads both; `all`; `line`.",
    )
    skip: int | None = Field(default=None, ge=0, description="The names start after this line.")
    sheet: str | None = Field(default=None, max_length=200)
    encoding: str | None = Field(default=None, max_length=40)
    weights: bool = Field(default=False, description="Read `ann*3` as three tickets.")
    weight_column: str | None = Field(default=None, max_length=400)
    repeats: Repeats | None = Field(default=None, description="Without it, a repeat is refused.")
    tell_apart: str | None = Field(
        default=None, max_length=400, description="A column to add to the names of namesakes."
    )
    shorten: bool = Field(default=False, description="Cut names to 40 characters.")


class ListPeople(BaseModel):
    names: list[str]
    tickets: list[int] = Field(description="For each name, from 1 up.")
    doubts: list[str] = Field(description="What was taken, but should be checked.")


class ListChoice(BaseModel):
    """Another way to read the list, which is known to work."""

    purpose: str = Field(description="A fixed word, such as `column` or `count_once`.")
    label: str
    preview: str = Field(description="How many names it gives, and some of them.")
    options: ReadingOptions = Field(description="Send the list again with exactly these.")
    people: ListPeople | None = Field(description="What that gives; null in a refusal.")


class ListColumn(BaseModel):
    number: int = Field(description="From 1.")
    heading: str
    sample: str


class LinesLeftOut(BaseModel):
    line: int
    last_line: int
    reason: str = Field(description="A fixed word, such as `total` or `date`.")
    explanation: str
    text: str = Field(description="The start of the first line.")


class ListLayout(BaseModel):
    choices: list[ListChoice]
    notes: list[str] = Field(description="What was inferred, such as the column.")
    left_out: list[LinesLeftOut] = Field(description="The first 500.")
    left_out_count: int
    sheets: list[str]
    sheet: str | None
    columns: list[ListColumn]


class ListRead(ListPeople, ListLayout):
    """The people, and how they were found."""


class ListProblem(Problem, ListLayout):
    """The cause, the choices that settle it, and what had been found until then."""
