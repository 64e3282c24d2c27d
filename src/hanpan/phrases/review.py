"""A review in words: judgements, evaluations, lines of play, and why a move was bad."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from hanpan.chess import Color, Kind, Move, Position, Rules
from hanpan.engine.review import Evaluation, Judgement, ReviewedMove
from hanpan.engine.review.causes import Capture, Draw, ForcedWin, Fork, Motif, Placed, Trade
from hanpan.engine.review.finding import walk
from hanpan.locale import N_, _, ngettext
from hanpan.phrases.chess import piece_name, side_name, termination_name

_JUDGEMENTS = {
    Judgement.INACCURACY: N_("Inaccuracy"),
    Judgement.MISTAKE: N_("Mistake"),
    Judgement.BLUNDER: N_("Blunder"),
}
_TOTALS = {
    Judgement.INACCURACY: N_("Inaccuracies"),
    Judgement.MISTAKE: N_("Mistakes"),
    Judgement.BLUNDER: N_("Blunders"),
}


def judgement_name(judgement: Judgement, plural: bool = False) -> str:
    return _((_TOTALS if plural else _JUDGEMENTS)[judgement])


def format_evaluation(evaluation: Evaluation) -> str:
    """For White: "+0.35" in pawns, "#-2" for a forced win, and "1-0" once it is won."""
    white_wins = evaluation.winner is Color.WHITE
    if evaluation.mate is None:
        return f"{evaluation.centipawns / 100:+.2f}" if evaluation.centipawns else "0.00"
    if evaluation.mate == 0:
        return "1-0" if white_wins else "0-1"
    return f"#{evaluation.mate if white_wins else -evaluation.mate}"


def format_move(move: ReviewedMove, numbered: bool = True) -> str:
    """With its number and mark: "12...Nf6??"."""
    number = _number(move.position) if numbered else ""
    return number + move.san + (move.judgement.mark if move.judgement else "")


def format_line(position: Position, line: Sequence[Move]) -> str:
    """Numbered moves: "12...Nf6 13.e5 Nd5"."""
    return " ".join(
        (_number(before) if before.turn is Color.WHITE or not index else "") + before.san(move)
        for index, (before, move) in enumerate(walk(position, line))
    )


def describe_swing(move: ReviewedMove) -> str:
    before, after = (found.evaluation.chances(move.color) for found in (move.before, move.after))
    side = side_name(move.color)
    if round(before) == round(after):
        return _("{side}'s winning chances stay at {after:.0f}%.", side=side, after=after)
    return _(
        "{side}'s winning chances go from {before:.0f}% to {after:.0f}%.",
        side=side,
        before=before,
        after=after,
    )


def explain(move: ReviewedMove, *, missed: bool = True) -> str | None:
    """Why a move was bad, if that is proven. Without `missed`, the better move is kept secret."""
    sentences = [
        _missed(cause.motif, move) if cause.missed else _allowed(cause.motif, move)
        for cause in move.causes
        if missed or not cause.missed
    ]
    return " ".join(sentences) or None


def describe_verdict(move: ReviewedMove) -> str | None:
    """All that there is to say of a marked move, as a comment on it."""
    if move.judgement is None:
        return None
    sentences = [f"{judgement_name(move.judgement)}.", explain(move)]
    if not any(cause.missed for cause in move.causes):
        sentences.append(_("{best} was better.", best=move.best_san))
    return " ".join(filter(None, sentences))


def _allowed(motif: Motif, move: ReviewedMove) -> str:
    opponent = side_name(move.color.opponent)
    match motif:
        case ForcedWin(moves) if move.position.rules is Rules.CAPTURE:
            return ngettext(
                "It lets {opponent} take the king in {count} move.",
                "It lets {opponent} take the king in {count} moves.",
                moves,
                opponent=opponent,
            )
        case ForcedWin(moves):
            return ngettext(
                "It lets {opponent} mate in {count} move.",
                "It lets {opponent} mate in {count} moves.",
                moves,
                opponent=opponent,
            )
        case Capture(victim, attacker):
            return _(
                "It leaves {victim} to be taken by {attacker}.",
                victim=_placed(victim),
                attacker=_placed(attacker),
            )
        case Fork(attacker, (first, second)):
            return _(
                "It allows a fork: from {square}, {opponent}'s {piece} attacks both "
                "{first} and {second}.",
                opponent=opponent,
                piece=piece_name(attacker.kind),
                square=attacker.square,
                first=_placed(first),
                second=_placed(second),
            )
        case Trade(won, given) if given:
            return _(
                "It loses material in an exchange: {lost} for {won}.",
                lost=_pieces(won),
                won=_pieces(given),
            )
        case Trade(won):
            return _("It loses {pieces} in the play that follows.", pieces=_pieces(won))
        case Draw(termination):
            return _("It ends the game in a draw: {reason}.", reason=termination_name(termination))


def _missed(motif: Motif, move: ReviewedMove) -> str:
    best = move.best_san
    match motif:
        case ForcedWin(moves) if move.position.rules is Rules.CAPTURE:
            return ngettext(
                "{best} would have won the king in {count} move.",
                "{best} would have won the king in {count} moves.",
                moves,
                best=best,
            )
        case ForcedWin(moves):
            return ngettext(
                "{best} would have mated in {count} move.",
                "{best} would have mated in {count} moves.",
                moves,
                best=best,
            )
        case Capture(victim):
            return _("{best} would have taken {victim}.", best=best, victim=_placed(victim))
        case Fork(_attacker, (first, second)):
            return _(
                "{best} would have forked {first} and {second}.",
                best=best,
                first=_placed(first),
                second=_placed(second),
            )
        case Trade(won, given) if given:
            return _(
                "{best} would have won {won} for {lost}.",
                best=best,
                won=_pieces(won),
                lost=_pieces(given),
            )
        case Trade(won):
            return _("{best} would have won {pieces}.", best=best, pieces=_pieces(won))
    raise ValueError(f"{motif} can't be missed")


def _number(position: Position) -> str:
    return f"{position.fullmove_number}{'.' if position.turn is Color.WHITE else '...'}"


def _placed(placed: Placed) -> str:
    return _("the {piece} on {square}", piece=piece_name(placed.kind), square=placed.square)


def _pieces(kinds: Sequence[Kind]) -> str:
    names = [
        _("{count} {piece}s", count=count, piece=piece_name(kind))
        if count > 1
        else _("a {piece}", piece=piece_name(kind))
        for kind, count in Counter(kinds).items()
    ]
    return reduce(
        lambda first, second: _("{first} and {second}", first=first, second=second), names
    )
