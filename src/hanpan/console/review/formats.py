"""The forms that reviews are written in. Each goes out a game at a time, and can end after any."""

import json
from collections.abc import Callable
from typing import NamedTuple

from hanpan.chess import Color
from hanpan.console.review.page import PAGE_END, page_section, page_start
from hanpan.console.review.report import report_lines
from hanpan.console.review.subject import Subject
from hanpan.engine.review import Review, ReviewedMove
from hanpan.engine.review.annotation import annotate
from hanpan.engine.review.finding import walk
from hanpan.phrases.review import describe_verdict, explain, format_evaluation


class Format(NamedTuple):
    game: Callable[[Subject, Review], str]
    start: Callable[[], str] = str
    between: str = ""
    end: str = ""


def _text(subject: Subject, review: Review) -> str:
    return "".join(f"{line}\n" for line in report_lines(subject, review))


def _pgn(subject: Subject, review: Review) -> str:
    annotate(subject.record, review, describe_verdict)
    return subject.record.pgn()


def _json(subject: Subject, review: Review) -> str:
    accuracies = {color: review.accuracy(color) for color in Color}
    document = {
        "game": subject.number,
        **{color.value: name for color, name in subject.names.items()},
        "result": subject.result,
        "accuracy": {color: value and round(value, 1) for color, value in accuracies.items()},
        "moves": [_json_move(move) for move in review.moves],
    }
    return json.dumps(document)  # in ASCII, so that no name can act on a terminal


def _json_move(move: ReviewedMove) -> dict[str, object]:
    return {
        "san": move.san,
        "best": move.best_san,
        "judgement": move.judgement,
        "color": move.color,
        "evaluation": format_evaluation(move.after.evaluation),
        "win_percent": round(move.after.evaluation.chances(), 1),
        "line": [before.san(step) for before, step in walk(move.position, move.better_line)],
        "explanation": explain(move),
    }


TEXT = Format(_text, between="\n\n")
PGN = Format(_pgn)
JSON = Format(_json, start=lambda: "[", between=",\n", end="]\n")
HTML = Format(page_section, start=page_start, end=PAGE_END)
