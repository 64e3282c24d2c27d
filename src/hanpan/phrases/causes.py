"""Why a move was bad, in words: what happens, what it costs, and the line that shows it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce

from hanpan.chess import Kind, Move, Placed, Position, Rules, Theme
from hanpan.engine.review import Cause, CauseKind
from hanpan.engine.review.causes.tally import has_trapped_piece, worth
from hanpan.engine.review.finding import walk
from hanpan.locale import _
from hanpan.phrases.cause_wording import (
    KING_CAPTURE,
    LONG_MATE,
    MATE_IN_ONE,
    SENTENCES,
    TACTICS,
    TITLES,
)
from hanpan.phrases.chess import piece_name, side_name, termination_name
from hanpan.phrases.lines import format_line
from hanpan.phrases.move_names import name_move

MoveWriter = Callable[[Position, Move], str]

_LONGEST_COUNTED = 5  # moves; a short search seldom finds the quickest of the longer mates
_LONGEST_LINE = 11  # plies
_CAPTURES = (
    CauseKind.HANGING_PIECE,
    CauseKind.IGNORED_THREAT,
    CauseKind.ABANDONED_DEFENCE,
    CauseKind.RECAPTURE,
    CauseKind.WRONG_CAPTURE,
    CauseKind.MATERIAL,
)


def cause_title(kind: CauseKind, missed: bool) -> str:
    """A heading for a kind of mistake, such as "Allowing a fork"."""
    if kind in TACTICS:
        tactic = _(TACTICS[kind][0])
        return (
            _("Missing {tactic}", tactic=tactic)
            if missed
            else _("Allowing {tactic}", tactic=tactic)
        )
    return _(TITLES[kind][-1 if missed else 0])


def describe_cause(cause: Cause, *, line: bool = True) -> str:
    event = _event(cause, cause_facts(cause, Position.san))
    sentences = [event, _mate_pattern(cause), _cost(cause)]
    if line and len(cause.line) > 1:
        more = " ..." if len(cause.line) > _LONGEST_LINE else ""
        sentences.append(f"({format_line(cause.start, cause.line[:_LONGEST_LINE])}{more})")
    return " ".join(filter(None, sentences))


def describe_cause_in_words(cause: Cause) -> str:
    """With no notation, for a cause that was allowed. The reply stands in for the line."""
    facts = cause_facts(cause, name_move)
    event = _event(cause, facts)
    takes_at_once = cause.key_ply == 1 and _names_captor(cause)
    told = len(cause.line) < 2 or takes_at_once or str(facts["reply"]) in event
    reply = None if told else _("{side}'s answer is {reply}.", **facts)
    return " ".join(filter(None, [event, reply, _mate_pattern(cause), _cost(cause)]))


def _names_captor(cause: Cause) -> bool:
    if cause.kind is CauseKind.MATE:
        return _mate_wording(cause) in SENTENCES[CauseKind.HANGING_PIECE]
    return cause.kind in (*_CAPTURES, CauseKind.LOSING_CAPTURE)


def _event(cause: Cause, facts: dict[str, object]) -> str:
    if cause.kind is CauseKind.MATE:
        return _(_mate_wording(cause), count=cause.mate_in, **facts)
    if cause.kind not in TACTICS:
        return _(SENTENCES[cause.kind][-1 if cause.missed else 0], **facts)
    tactic, detail = (_(message, **facts) for message in TACTICS[cause.kind])
    if not cause.missed and cause.key_ply > 1 and cause.kind is not CauseKind.PERPETUAL_CHECK:
        return _(
            "It allows {reply}, and then {tactic}: {detail}", tactic=tactic, detail=detail, **facts
        )
    if not cause.missed:
        return _("It allows {tactic}: {detail}", tactic=tactic, detail=detail)
    if cause.key_ply == 0:
        return _("It misses {tactic}: {detail}", tactic=tactic, detail=detail)
    return _("{best} would have led to {tactic}: {detail}", tactic=tactic, detail=detail, **facts)


def cause_facts(cause: Cause, write: MoveWriter) -> dict[str, object]:
    """What the sentences of `cause_wording` may name."""
    moves = [write(before, move) for before, move in walk(cause.start, cause.line)]
    facts: dict[str, object] = {
        "side": side_name(cause.side),
        "victim": side_name(cause.side.opponent),
        "best": moves[0],
        "move": moves[min(cause.key_ply, len(moves) - 1)],
        "reply": moves[:2][-1],
        "last": moves[-1],
    }
    facts.update(zip(("first", "second", "third"), map(_placed, cause.pieces), strict=False))
    if cause.pieces:
        facts |= {"piece": piece_name(cause.pieces[0].kind), "square": cause.pieces[0].square}
        facts |= {"target": _placed(cause.pieces[-1]), "file": str(cause.pieces[0].square)[0]}
    if cause.kind is CauseKind.MATE_THREAT:
        facts["threat"] = _threatened_mate(cause, write)
    if cause.termination:
        facts["reason"] = termination_name(cause.termination)
    return facts


def _threatened_mate(cause: Cause, write: MoveWriter) -> str:
    again = cause.position.pass_turn()
    moves = (move for move in again.legal_moves() if (move.origin, move.target) == cause.arrows[0])
    mate = max(moves, key=lambda move: again.san(move).endswith("#"))  # of the promotions
    return write(again, mate)


def _mate_wording(cause: Cause) -> str:
    capture_rules, at_once = cause.start.rules is Rules.CAPTURE, cause.mate_in == 1
    if capture_rules and at_once and cause.pieces:
        return SENTENCES[CauseKind.HANGING_PIECE][cause.missed]
    if capture_rules:
        return KING_CAPTURE[cause.missed]
    if (cause.mate_in or 0) > _LONGEST_COUNTED:
        return LONG_MATE[cause.missed]
    return (MATE_IN_ONE if at_once else SENTENCES[CauseKind.MATE])[cause.missed]


def _mate_pattern(cause: Cause) -> str | None:
    theme = cause.motif.theme if cause.motif else None
    if theme is Theme.BACK_RANK_MATE:
        return _(
            "That is a back-rank mate: {king} is shut in by its own pieces.",
            king=_placed(cause.pieces[-1]),
        )
    if theme is Theme.SMOTHERED_MATE:
        return _(
            "That is a smothered mate: {king} is surrounded by its own pieces.",
            king=_placed(cause.pieces[-1]),
        )
    return None


def _cost(cause: Cause) -> str | None:
    cost = cause.cost
    if cost is None or worth(cost.won) <= worth(cost.given):
        return None  # only a promotion, which is told already
    if has_trapped_piece(cause.end, cause.side):
        return None  # the winner will give back more than the line shows
    if cause.kind in _CAPTURES and (cost.won, cost.given) == ((cause.pieces[-1].kind,), ()):
        return None
    side, won = side_name(cause.side if cause.missed else cause.side.opponent), _pieces(cost.won)
    if cause.missed and cost.given:
        given = _pieces(cost.given)
        return _("{side} would have won {won} for {given}.", side=side, won=won, given=given)
    if cause.missed and cost.anyway:
        return _("{side} would have won {won} more.", side=side, won=won)
    if cause.missed:
        return _("{side} would have won {won}.", side=side, won=won)
    if cost.given:
        given = _pieces(cost.given)
        return _("{side} loses {lost} and gets only {won}.", side=side, lost=won, won=given)
    if cost.anyway:
        return _("The move costs {side} {lost}.", side=side, lost=won)
    return _("{side} loses {lost}.", side=side, lost=won)


def _placed(placed: Placed) -> str:
    return _("the {piece} on {square}", piece=piece_name(placed.kind), square=placed.square)


def _pieces(kinds: Sequence[Kind]) -> str:
    names = [
        _("{count} {piece}s", count=count, piece=piece_name(kind))
        if count > 1
        else _("a {piece}", piece=piece_name(kind))
        for kind, count in Counter(kinds).items()
    ]
    listed = [", ".join(names[:-1]), names[-1]] if len(names) > 1 else names
    return reduce(
        lambda first, second: _("{first} and {second}", first=first, second=second), listed
    )
