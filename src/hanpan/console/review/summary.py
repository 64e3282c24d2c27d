"""What the terminal's report and the HTML page both say."""

from hanpan.chess import Color
from hanpan.engine.review import Judgement, Review, ReviewedMove
from hanpan.locale import _
from hanpan.phrases.review import format_evaluation, format_line, judgement_name


def headings() -> list[str]:
    return [_("Accuracy"), *(judgement_name(judgement, plural=True) for judgement in Judgement)]


def figures(review: Review, color: Color) -> list[str]:
    accuracy = review.accuracy(color)
    counts = (str(review.count(color, judgement)) for judgement in Judgement)
    return ["-" if accuracy is None else f"{accuracy:.1f}%", *counts]


def better_line(move: ReviewedMove) -> str:
    line = format_line(move.position, move.better_line)
    return f"{line} ({format_evaluation(move.before.evaluation)})"


def refutation(move: ReviewedMove) -> str:
    line = format_line(move.position, move.refutation)
    return f"{line} ({format_evaluation(move.after.evaluation)})"
