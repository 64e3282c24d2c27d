"""The commands that programs embed in comments: `[%clk 0:04:58]` and `[%eval -0.35]`."""

import operator
import re
from typing import NamedTuple

_CLOCK = re.compile(r"\[%clk\s+(?:([0-9]{1,6}):)?([0-9]{1,6}):([0-9]{1,2}(?:\.[0-9]{0,9})?)\s*\]")
_EVALUATION = re.compile(
    r"\[%eval\s+(?:#([-+]?[0-9]{1,6})|([-+]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+)))(?:,[0-9]+)?\s*\]"
)
# ChessBase writes whole centipawns and a depth.
_CENTIPAWNS = re.compile(r"\[%eval\s+([-+]?[0-9]{1,6}),[0-9]+\s*\]")


class Evaluation(NamedTuple):
    """From White's side: `centipawns`, or else the moves to `mate`, negative if Black mates."""

    centipawns: int | None = None
    mate: int | None = None


def read_clock(comment: str) -> int | None:
    match = _CLOCK.search(comment)
    if not match:
        return None
    return round(((int(match[1] or 0) * 60 + int(match[2])) * 60 + float(match[3])) * 1000)


def with_clock(comment: str, milliseconds: int | None) -> str:
    if milliseconds is None:
        return _with_command(comment, "clk", None)
    if operator.index(milliseconds) < 0:
        raise ValueError("a clock time cannot be negative")
    seconds, fraction = divmod(milliseconds, 1000)
    time = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    return _with_command(comment, "clk", time + f".{fraction:03}".rstrip(".0"))


def read_evaluation(comment: str) -> Evaluation | None:
    if match := _CENTIPAWNS.search(comment):
        return Evaluation(int(match[1]))
    if match := _EVALUATION.search(comment):
        mate, pawns = match.groups()
        return Evaluation(mate=int(mate)) if mate else Evaluation(round(float(pawns) * 100))
    return None


def with_evaluation(comment: str, evaluation: Evaluation | None) -> str:
    if evaluation is None:
        return _with_command(comment, "eval", None)
    if evaluation.mate is not None:
        return _with_command(comment, "eval", f"#{evaluation.mate:d}")
    if evaluation.centipawns is None:
        raise ValueError("an evaluation needs centipawns or a mate")
    return _with_command(comment, "eval", f"{evaluation.centipawns / 100:.2f}")


def _with_command(comment: str, name: str, value: str | None) -> str:
    rest = re.sub(rf" ?\[%{name}\s[^\[\]]*\]", "", comment).strip()
    return rest if value is None else f"{rest} [%{name} {value}]".lstrip()
