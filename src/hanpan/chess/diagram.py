"""Diagrams of positions, as SVG."""

import math
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from importlib.resources import files
from typing import NamedTuple, Protocol, TypeVar

from hanpan.chess.move import Move
from hanpan.chess.pieces import SQUARES, Piece, Square

ASSETS = "diagram_assets"  # the folder of pieces.svg, which the web pages use too
_LIGHT, _DARK = "#f0dfc0", "#b98f68"
_LAST_MOVE, _MARK, _ARROW = "#e8d335", "#d33a2c", "#1d7a3a"
# A square is 100 units wide. The margins at the left and below hold the coordinates.
_VIEW_BOX = "-40 0 840 846"


_Shape = TypeVar("_Shape")


class Drawable(Protocol):
    """What this module reads of a `Position`. That class imports this module."""

    def pieces(self) -> dict[Square, Piece]: ...
    def fen(self) -> str: ...


class Arrow(NamedTuple):
    move: Move
    colour: str
    dashed: bool = False


def draw_svg(
    position: Drawable,
    *,
    flipped: bool = False,
    last_move: Move | str | None = None,
    arrows: Iterable[Move | str] = (),
    marks: Iterable[Square | str] = (),
    size: int = 400,
) -> str:
    """A position as an SVG file that is `size` pixels wide. `flipped` puts Black below.

    Moves are given as a Move or in UCI, and need not be legal. As a dict, `arrows` or `marks`
    gives each its CSS colour. Raises ValueError for a bad move or square.
    """
    if not hasattr(position, "pieces"):
        raise TypeError(f"draw a Position, such as game.position, not {type(position).__name__}")
    moves = [(_as_move(move), colour) for move, colour in _with_colours(arrows, _ARROW)]
    return draw_diagram(
        position,
        flipped=flipped,
        last_move=None if last_move is None else _as_move(last_move),
        arrows=[Arrow(move, colour) for move, colour in moves if move],
        marks=[(_as_square(square), colour) for square, colour in _with_colours(marks, _MARK)],
        size=size,
    )


def _with_colours(shapes: Iterable[_Shape], default: str) -> Iterable[tuple[_Shape, str]]:
    if isinstance(shapes, str):
        raise TypeError("give a list of arrows or marks, not one str")
    return shapes.items() if isinstance(shapes, Mapping) else ((one, default) for one in shapes)


def _as_move(move: Move | str) -> Move:
    return move if isinstance(move, Move) else Move.from_uci(move)


def _as_square(square: Square | str) -> Square:
    return Square.parse(square) if isinstance(square, str) else Square(square)


def definitions() -> str:
    """The pieces and squares that diagrams refer to. A page needs them once."""
    pieces = files("hanpan.chess").joinpath(ASSETS, "pieces.svg").read_text("utf-8")
    dark = "".join(
        f"M{square.file * 100} {700 - square.rank * 100}h100v100h-100z"
        for square in SQUARES
        if (square.file + square.rank) % 2 == 0
    )
    squares = f'<path fill="{_LIGHT}" d="M0 0h800v800H0z"/><path fill="{_DARK}" d="{dark}"/>'
    return f'{pieces}<svg><defs><g id="squares">{squares}</g></defs></svg>'


def draw_diagram(
    position: Drawable,
    *,
    flipped: bool = False,
    last_move: Move | None = None,
    arrows: Iterable[Arrow] = (),
    marks: Iterable[tuple[Square, str]] = (),
    size: int | None = None,
    label: str | None = None,
    standalone: bool = True,
) -> str:
    """`label` is for screen readers. Unless `standalone`, the page must hold `definitions()`."""
    moved = (last_move.origin, last_move.target) if last_move else ()
    dimensions = "" if size is None else f' width="{size:d}" height="{round(size * 846 / 840)}"'
    parts = [
        definitions() if standalone else "",
        '<use href="#squares"/>',
        *(_highlight(square, flipped) for square in moved),
        '<g fill="currentColor" font-size="30" text-anchor="middle">',
        *_coordinates(flipped),
        "</g>",
        *_pieces(position, flipped),
        *(_circle(square, colour, flipped) for square, colour in marks),
        *(_arrow(arrow, flipped) for arrow in arrows),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="board" viewBox="{_VIEW_BOX}" role="img"'
        f'{dimensions} aria-label="{escape(label or position.fen())}">{"".join(parts)}</svg>'
    )


def _coordinates(flipped: bool) -> Iterator[str]:
    for index in range(8):
        file, rank = (7 - index, index + 1) if flipped else (index, 8 - index)
        yield f'<text x="{index * 100 + 50}" y="836">{"abcdefgh"[file]}</text>'
        yield f'<text x="-20" y="{index * 100 + 60}">{rank}</text>'


def _pieces(position: Drawable, flipped: bool) -> Iterator[str]:
    for square, piece in position.pieces().items():
        x, y = _centre(square, flipped)
        yield (
            f'<use href="#{piece.color}-{piece.kind.name.lower()}"'
            f' x="{x - 50}" y="{y - 50}" width="100" height="100"/>'
        )


def _highlight(square: Square, flipped: bool) -> str:
    x, y = _centre(square, flipped)
    area = f'x="{x - 50}" y="{y - 50}" width="100" height="100"'
    return f'<rect {area} fill="{_LAST_MOVE}" opacity="0.55"/>'


def _circle(square: Square, colour: str, flipped: bool) -> str:
    x, y = _centre(square, flipped)
    outline = f'fill="none" stroke="{escape(colour)}" stroke-width="7"'
    return f'<circle cx="{x}" cy="{y}" r="45" {outline}/>'


def _arrow(arrow: Arrow, flipped: bool) -> str:
    x, y = _centre(arrow.move.origin, flipped)
    to_x, to_y = _centre(arrow.move.target, flipped)
    length = round(math.hypot(to_x - x, to_y - y))
    angle = math.degrees(math.atan2(to_y - y, to_x - x))
    colour, dashes = escape(arrow.colour), ' stroke-dasharray="22 10"' if arrow.dashed else ""
    return (
        f'<g fill="{colour}" opacity="0.85" transform="translate({x} {y}) rotate({angle:.1f})">'
        f'<path d="M24 0H{length - 42}" stroke="{colour}" stroke-width="18"{dashes}/>'
        f'<polygon points="{length - 42},-26 {length},0 {length - 42},26"/></g>'
    )


def _centre(square: Square, flipped: bool) -> tuple[int, int]:
    x, y = square.file * 100 + 50, 750 - square.rank * 100
    return (800 - x, 800 - y) if flipped else (x, y)
