"""What the coach says, and the arrows that go with it."""

from typing import TYPE_CHECKING, NamedTuple

from hanpan.chess import Square
from hanpan.engine.review import Cause, CauseKind
from hanpan.locale import _
from hanpan.phrases.cause_wording import TACTICS
from hanpan.phrases.causes import cause_facts, cause_title, describe_cause_in_words
from hanpan.phrases.move_names import name_move

if TYPE_CHECKING:
    from hanpan.app.coach.lesson import Takeaway


class Remark(NamedTuple):
    text: str
    arrows: tuple[tuple[Square, Square], ...]


def word_warning(cause: Cause) -> Remark:
    """The arrows are for the board after the move."""
    text = _("Wait! Look at that move again.")
    return Remark(f"{text} {describe_cause_in_words(cause)}", _arrows(cause, 1))


def word_threat(cause: Cause) -> Remark:
    facts = cause_facts(cause, name_move)
    if cause.kind in TACTICS:
        tactic, detail = (_(message, **facts) for message in TACTICS[cause.kind])
        text = _("Watch out for {tactic}: {detail}", tactic=tactic, detail=detail)
    elif cause.kind is CauseKind.MATE and cause.mate_in != 1:
        text = _("Watch out! {side} threatens to win by force, starting with {best}.", **facts)
    elif cause.kind is CauseKind.MATE and cause.start.rule_set.has_check:
        text = _("Watch out! {side} threatens checkmate with {best}.", **facts)
    else:
        text = _("Watch out! {side} threatens to take {second} with {first}.", **facts)
    return Remark(text, _arrows(cause, 0))


def word_praise(cause: Cause) -> Remark:
    """It is read after the opponent's reply, so it has no arrows."""
    facts = cause_facts(cause, name_move)
    if cause.kind in TACTICS:
        tactic = _(TACTICS[cause.kind][0])
        text = _("Well done! With {best} you found {tactic}.", tactic=tactic, **facts)
    elif cause.kind is CauseKind.MATE:
        text = _("Well done! After {best} you can win with your next move.", **facts)
    else:
        text = _("Well spotted! Your move wins {second}.", **facts)
    return Remark(text, ())


def _arrows(cause: Cause, ply: int) -> tuple[tuple[Square, Square], ...]:
    """The opponent's move at that ply, and the pattern if that move makes it."""
    moves = [(move.origin, move.target) for move in cause.line[ply : ply + 1]]
    pattern = cause.arrows if cause.key_ply == ply else ()
    return tuple(dict.fromkeys([*moves, *pattern]))


def describe_takeaway(takeaway: "Takeaway | None") -> str:
    if takeaway is None:
        return _("Nothing in this game calls for a particular lesson. Go on with the course!")
    facts = {"mistake": cause_title(takeaway.kind, takeaway.missed), "count": takeaway.times}
    if takeaway.times == 1:
        return _("One thing to work on: {mistake} (once in this game).", **facts)
    return _("One thing to work on: {mistake} ({count} times in this game).", **facts)
