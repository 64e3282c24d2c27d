"""The report in the terminal: figures, the graph, the turning points and the other marked moves."""

import shutil
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from wcwidth import wcswidth

from hanpan.chess import Color
from hanpan.console.chess import board
from hanpan.console.chess.style import Style, output_style
from hanpan.console.layout import wrapped
from hanpan.console.review import summary
from hanpan.console.review.graph import draw_graph
from hanpan.console.review.subject import Subject
from hanpan.console.streams import on_terminal
from hanpan.engine.review import Judgement, Review, ReviewedMove
from hanpan.locale import _
from hanpan.phrases.chess import side_name
from hanpan.phrases.review import (
    describe_swing,
    describe_verdict,
    explain,
    format_move,
    judgement_name,
)

_BOLD = "1"
_INKS = {Judgement.INACCURACY: "1;36", Judgement.MISTAKE: "1;33", Judgement.BLUNDER: "1;31"}
_NARROWEST_TEXT = 28  # beside a board; with less room, it goes below
_MOVE_WIDTH = 16


class Sheet:
    """Lays text and boards out for standard output."""

    def __init__(self) -> None:
        self.style = output_style() or Style()
        self.width = min(100, shutil.get_terminal_size().columns) if on_terminal() else 80

    def paragraph(self, text: str) -> list[str]:
        return wrapped(text, self.width)

    def heading(self, text: str) -> list[str]:
        return [self.style.paint(line, _BOLD) for line in self.paragraph(text)]

    def judged(self, text: str, move: ReviewedMove) -> str:
        return self.style.paint(text, _INKS[move.judgement]) if move.judgement else text

    def beside(self, diagram: Sequence[str], paragraphs: Sequence[str]) -> list[str]:
        room = self.width - board.WIDTH - 2
        if room < _NARROWEST_TEXT:
            return [*diagram, *(line for text in paragraphs for line in self.paragraph(text))]
        lines = [line for text in paragraphs for line in wrapped(text, room)]
        pairs = zip_longest(diagram, lines, fillvalue="")
        return [f"{left:{board.WIDTH}}  {right}".rstrip() for left, right in pairs]


def report_lines(subject: Subject, review: Review) -> Iterator[str]:
    sheet = Sheet()
    yield from sheet.heading(subject.title())
    yield from sheet.paragraph(subject.caption(review))
    yield ""
    if not review.moves:
        yield _("This game has no moves to review.")
        return
    yield from _table(review)
    yield ""
    yield from draw_graph(review, sheet.width)
    yield ""
    if not review.marked():
        yield from sheet.paragraph(_("No inaccuracies, mistakes or blunders were found."))
        return
    points = review.turning_points(subject.player)
    if points:
        yield from sheet.heading(_("Turning points"))
        key = _("Each board is the position before the move. ( ) and * show the better move.")
        yield from sheet.paragraph(key)
        yield from sheet.paragraph(_("Capitals are Black's pieces. A + favours White, in pawns."))
    for move in points:
        yield ""
        yield from _turning_point(sheet, move, flipped=subject.player is Color.BLACK)
    if others := [move for move in review.marked() if move not in points]:
        yield ""
        yield from sheet.heading(_("Other marked moves"))
        for move in others:
            yield from _listed(sheet, move)


def _table(review: Review) -> list[str]:
    rows = [["", *summary.headings()]]
    rows += [[side_name(color), *summary.figures(review, color)] for color in Color]
    widths = [max(map(wcswidth, column)) for column in zip(*rows, strict=True)]
    return [
        "   ".join(
            " " * (width - wcswidth(cell)) + cell for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]


def _turning_point(sheet: Sheet, move: ReviewedMove, flipped: bool) -> list[str]:
    assert move.judgement and move.before.best
    better = move.before.best.origin, move.before.best.target
    diagram = board.draw_board(move.position, sheet.style, flipped=flipped, marked=better)
    paragraphs = [
        f"{sheet.judged(format_move(move), move)}  {judgement_name(move.judgement)}",
        describe_swing(move),
        *filter(None, [explain(move)]),
        "",
        _("Better: {line}", line=summary.better_line(move)),
    ]
    if move.after.line:
        paragraphs.append(_("After the move played: {line}", line=summary.refutation(move)))
    return sheet.beside(diagram, paragraphs)


def _listed(sheet: Sheet, move: ReviewedMove) -> list[str]:
    first, *rest = wrapped(describe_verdict(move) or "", sheet.width - _MOVE_WIDTH)
    label = format_move(move)
    padding = " " * max(1, _MOVE_WIDTH - len(label))
    return [
        sheet.judged(label, move) + padding + first,
        *(" " * _MOVE_WIDTH + line for line in rest),
    ]
