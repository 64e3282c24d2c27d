"""The types of a lesson file's values: how each is read from text, and its limit."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from hanpan.chess import Square
from hanpan.learn.errors import Flaw, FlawError
from hanpan.text.safety import without_overrides

MAX_TEXT = 1000  # characters
MAX_MOVES = 200
MAX_SHAPES = 64  # stars, marks or arrows


def _words(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def read_square(name: object) -> Square:
    try:
        return Square.parse(str(name))
    except ValueError:
        raise FlawError(Flaw.BAD_SQUARE, text=str(name)) from None


def _arrow(text: object) -> tuple[Square, Square]:
    return read_square(str(text)[:2]), read_square(str(text)[2:])


def _paragraph(text: str) -> str:
    joined = " ".join(unicodedata.normalize("NFC", without_overrides(text)).split())
    if any(unicodedata.category(character) == "Cc" for character in joined):
        raise FlawError(Flaw.CONTROL_CHARACTER)
    return joined


Words = Annotated[tuple[str, ...], BeforeValidator(_words), Field(max_length=MAX_MOVES)]
Squares = Annotated[
    tuple[Annotated[Square, BeforeValidator(read_square)], ...],
    Field(max_length=MAX_SHAPES, fail_fast=True),
    BeforeValidator(_words),
]
Arrows = Annotated[
    tuple[Annotated[tuple[Square, Square], BeforeValidator(_arrow)], ...],
    Field(max_length=MAX_SHAPES, fail_fast=True),
    BeforeValidator(_words),
]
Paragraph = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_paragraph)]
