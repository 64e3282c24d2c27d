"""Reading a lesson's file, which is TOML."""

import re
import tomllib
from typing import TYPE_CHECKING

from pydantic import ValidationError

from hanpan.learn.errors import Flaw, FlawError, LessonError, Problem
from hanpan.learn.lesson import ID_PATTERN, Lesson

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

MAX_FILE_BYTES = 200_000
MAX_KEY_PARTS = 32  # tomllib's time and memory grow with their square

_KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+(?:{_KEY_PART})[ \t]*+){{{MAX_KEY_PARTS}}}")
_FLAWS = {"missing": Flaw.MISSING, "extra_forbidden": Flaw.UNKNOWN_FIELD}
_BOUNDS = {"ge": "≥", "le": "≤", "min_length": "≥", "max_length": "≤"}


def parse_lesson(lesson_id: str, source: str) -> Lesson:
    """Raises LessonError, with every problem of form. It does not solve the exercises."""
    if not ID_PATTERN.fullmatch(lesson_id):
        raise LessonError(Problem(Flaw.BAD_ID, {"name": lesson_id}))
    if _DEEP_KEY.search(source):
        raise LessonError(Problem(Flaw.DEEP_KEY, {"limit": MAX_KEY_PARTS}))
    try:
        fields = tomllib.loads(source)
    except (ValueError, RecursionError) as error:
        raise LessonError(Problem(Flaw.NOT_TOML, {"detail": str(error)})) from None
    if "id" in fields:
        raise LessonError(Problem(Flaw.UNKNOWN_FIELD, {}, field="id"))
    try:
        return Lesson.model_validate(fields | {"id": lesson_id})
    except ValidationError as error:
        found = error.errors()
    # A list whose items all fail is also reported as too short.
    causes = [details for details in found if details["type"] != "too_short"] or found
    raise LessonError(*map(_problem, causes))


def _problem(details: "ErrorDetails") -> Problem:
    path, context = details["loc"], details.get("ctx", {})
    number = None
    if len(path) > 1 and path[0] == "exercise" and isinstance(path[1], int):
        number, path = path[1] + 1, path[2:]
    field = ".".join(part for part in path if isinstance(part, str))
    if isinstance(cause := context.get("error"), FlawError):
        return Problem(cause.flaw, cause.facts, number, field)
    if details["type"] == "enum":
        choices = context["expected"].replace("'", "").replace(" or ", ", ")
        return Problem(Flaw.NOT_A_CHOICE, {"choices": choices}, number, field)
    for bound in _BOUNDS.keys() & context.keys():
        limit = f"{_BOUNDS[bound]} {context[bound]}"
        return Problem(Flaw.OUT_OF_RANGE, {"limit": limit}, number, field)
    return Problem(_FLAWS.get(details["type"], Flaw.WRONG_TYPE), {}, number, field)
