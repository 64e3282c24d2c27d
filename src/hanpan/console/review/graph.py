"""The winning chances through a game, in ASCII, which is equally wide on every terminal."""

from hanpan.chess import Color
from hanpan.engine.review import Judgement, Review
from hanpan.locale import _
from hanpan.phrases.review import judgement_name

_ROWS = 5  # on each side of the even line
_MARGIN = 6  # columns for the scale
_WIDEST_PLY = 4
_SIGNS = {Judgement.BLUNDER: "X", Judgement.MISTAKE: "?"}


def draw_graph(review: Review, width: int) -> list[str]:
    """Bars rise from the even line while White is ahead, and hang from it while Black is."""
    shown = _plies_shown(review, max(10, width - _MARGIN - 1))
    leads = [review.findings[ply].evaluation.chances() - 50 for ply in shown]
    heights = [round(lead / 50 * _ROWS * 2) for lead in leads]  # in half rows
    above = [_row(heights, level, ".") for level in reversed(range(_ROWS))]
    below = [_row([-height for height in heights], level, "'") for level in range(_ROWS)]
    scale = {0: "100%", _ROWS: "50%", 2 * _ROWS: "0%"}
    rows = [*above, _even_line(review, shown), *below]
    lines = [f"{scale.get(index, ''):>4} |{row}".rstrip() for index, row in enumerate(rows)]
    signs = ", ".join(f"{sign} {judgement_name(name)}" for name, sign in _SIGNS.items())
    title = _("White's winning chances") + f" ({signs})"
    return [title, *lines, " " * _MARGIN + _move_numbers(review, shown)]


def _plies_shown(review: Review, room: int) -> list[int]:
    """The ply that each column stands for. Where several share one, the costliest is shown."""
    count = len(review.moves)
    if count <= room:
        return [move.ply for move in review.moves for _ in range(min(_WIDEST_PLY, room // count))]
    shares = (review.moves[at * count // room : (at + 1) * count // room] for at in range(room))
    return [max(share, key=lambda move: (move.serious, move.lost)).ply for share in shares]


def _row(heights: list[int], level: int, half: str) -> str:
    return "".join((" ", half, "#")[max(0, min(2, height - 2 * level))] for height in heights)


def _even_line(review: Review, shown: list[int]) -> str:
    line = ""
    for ply, previous in zip(shown, [0, *shown], strict=False):
        judgement = review.moves[ply - 1].judgement
        line += _SIGNS.get(judgement, "-") if judgement and ply != previous else "-"
    return line


def _move_numbers(review: Review, shown: list[int]) -> str:
    moves = sum(move.color is Color.WHITE for move in review.moves)
    step = next((step for step in (1, 2, 5, 10, 20, 50) if step * len(shown) >= 5 * moves), 100)
    line, due = "", 0
    for column, ply in enumerate(shown):
        number = review.moves[ply - 1].position.fullmove_number
        if number >= due and (not line or column > len(line)):
            line = line.ljust(column) + str(number)
            due = (number // step + 1) * step
    return line
