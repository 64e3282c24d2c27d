"""The graph and the boards of the HTML page, as SVG."""

import math
from html import escape
from importlib.resources import files

from hanpan.chess import Color, Move, Square
from hanpan.chess.pieces import SQUARES
from hanpan.engine.review import Review, ReviewedMove
from hanpan.locale import _
from hanpan.phrases.chess import side_name
from hanpan.phrases.review import format_move

_WIDTH, _HEIGHT = 800, 200


def shared_drawings() -> str:
    """What the boards refer to: the pieces of the web pages, and the squares."""
    pieces = files("hanpan").joinpath("web/static/pieces.svg").read_text("utf-8")
    dark = "".join(
        f"M{square.file * 100} {700 - square.rank * 100}h100v100h-100z"
        for square in SQUARES
        if (square.file + square.rank) % 2 == 0
    )
    squares = f'<path fill="#f0dfc0" d="M0 0h800v800H0z"/><path fill="#b98f68" d="{dark}"/>'
    return (
        f'<div class="drawings" aria-hidden="true">{pieces}'
        f'<svg><defs><g id="squares">{squares}</g></defs></svg></div>'
    )


def draw_graph(review: Review, anchor: str) -> str:
    """White's share of the chances, with a dot on each marked move that links to its board."""
    step = _WIDTH / len(review.moves)
    points = [
        (round(ply * step, 1), round(_HEIGHT * (1 - evaluation.chances() / 100), 1))
        for ply, evaluation in enumerate(review.evaluations)
    ]
    outline = " ".join(f"{x},{y}" for x, y in points)
    dots = "".join(
        f'<a href="#{anchor}-{move.ply}"><title>{escape(format_move(move))}</title>'
        f'<circle class="{move.judgement}" cx="{points[move.ply][0]}" cy="{points[move.ply][1]}"'
        f' r="{7 if move.serious else 5}"/></a>'
        for move in review.marked()
    )
    every = 5 * (1 + len(review.moves) // 150)
    numbers = "".join(
        f'<text x="{points[move.ply][0]}" y="{_HEIGHT + 20}">{move.position.fullmove_number}</text>'
        for move in review.moves
        if move.color is Color.WHITE and move.position.fullmove_number % every == 0
    )
    title = escape(_("White's winning chances"))
    return (
        f'<svg class="graph" viewBox="-8 -8 {_WIDTH + 16} {_HEIGHT + 34}" role="group"'
        f' aria-label="{title}"><rect width="{_WIDTH}" height="{_HEIGHT}"/>'
        f'<polygon points="0,{_HEIGHT} {outline} {_WIDTH},{_HEIGHT}"/>'
        f'<path d="M0 {_HEIGHT // 2}H{_WIDTH}"/>{numbers}{dots}</svg>'
    )


def draw_board(move: ReviewedMove, flipped: bool) -> str:
    """The position before a move, with an arrow for it and one for the better move."""
    parts = ['<use href="#squares"/>']
    for index in range(8):
        file, rank = (7 - index, index + 1) if flipped else (index, 8 - index)
        parts.append(f'<text x="{index * 100 + 50}" y="836">{"abcdefgh"[file]}</text>')
        parts.append(f'<text x="-20" y="{index * 100 + 60}">{rank}</text>')
    for square, piece in move.position.pieces().items():
        x, y = _centre(square, flipped)
        parts.append(
            f'<use href="#{piece.color}-{piece.kind.name.lower()}"'
            f' x="{x - 50}" y="{y - 50}" width="100" height="100"/>'
        )
    parts.append(_arrow(move.move, flipped, "played"))
    if move.before.best:
        parts.append(_arrow(move.before.best, flipped, "better"))
    label = _("{side} to move: {fen}", side=side_name(move.color), fen=move.position.fen())
    return (
        f'<svg class="board" viewBox="-40 0 840 846" role="img" aria-label="{escape(label)}">'
        f"{''.join(parts)}</svg>"
    )


def _centre(square: Square, flipped: bool) -> tuple[int, int]:
    x, y = square.file * 100 + 50, 750 - square.rank * 100
    return (800 - x, 800 - y) if flipped else (x, y)


def _arrow(move: Move, flipped: bool, kind: str) -> str:
    """The move played is dashed, so that colour alone does not tell the two apart."""
    (x, y), (to_x, to_y) = _centre(move.origin, flipped), _centre(move.target, flipped)
    length = round(math.hypot(to_x - x, to_y - y))
    angle = math.degrees(math.atan2(to_y - y, to_x - x))
    return (
        f'<g class="{kind}" transform="translate({x} {y}) rotate({angle:.1f})">'
        f'<path d="M24 0H{length - 42}"/>'
        f'<polygon points="{length - 42},-26 {length},0 {length - 42},26"/></g>'
    )
