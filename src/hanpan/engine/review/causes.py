"""Why a move was bad, as far as the engine's own lines prove it.

A cause holds facts only. Where the lines prove nothing, there is none.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hanpan.chess import Color, Kind, Move, Position, Square, Termination
from hanpan.engine.review.finding import Finding
from hanpan.engine.review.material import VALUES, Tally, in_danger, lasting_gains, tallies

# Material is the cause only if its worth is between these shares of the fall in the evaluation.
_LEAST_SHARE, _MOST_SHARE = 0.28, 2.2
_CLEAR_LEAD = 700  # centipawns; beyond it, evaluations say little about material


class Placed(NamedTuple):
    kind: Kind
    square: Square


@dataclass(frozen=True)
class ForcedWin:
    """A mate, or the capture of the king, in so many moves."""

    moves: int


@dataclass(frozen=True)
class Capture:
    """A piece is there for the taking. Under the capture rules it may be the king."""

    victim: Placed
    attacker: Placed


@dataclass(frozen=True)
class Fork:
    """A piece attacks two at once, and goes on to take one."""

    attacker: Placed
    targets: tuple[Placed, Placed]


@dataclass(frozen=True)
class Trade:
    """The line wins some pieces, and gives less in return, or nothing."""

    won: tuple[Kind, ...]
    given: tuple[Kind, ...]


@dataclass(frozen=True)
class Draw:
    termination: Termination


Motif = ForcedWin | Capture | Fork | Trade | Draw


class Cause(NamedTuple):
    """What the move allowed the opponent or, if `missed`, what the better move would have done."""

    motif: Motif
    missed: bool = False


class _Claim(NamedTuple):
    cause: Cause
    gain: int
    at_once: bool


def find_causes(
    position: Position, move: Move, before: Finding, after: Finding, draw: Termination | None = None
) -> tuple[Cause, ...]:
    """Explain a bad move from the findings before and after it, and the draw that it made."""
    mover = position.turn
    was_won_by, is_won_by = before.evaluation.winner, after.evaluation.winner
    causes = [Cause(Draw(draw))] if draw else []
    if is_won_by is mover.opponent and was_won_by is not mover.opponent and after.best:
        causes.append(Cause(_forced_win(position.play(move), after)))
    if was_won_by is mover and is_won_by is not mover and before.best:
        causes.append(Cause(_forced_win(position, before), missed=True))
    return tuple(causes) or _material_causes(position, move, before, after)


def _forced_win(position: Position, finding: Finding) -> Motif:
    capture = _capture(position, finding.line[0])
    if capture and capture.victim.kind is Kind.KING:
        return capture
    return ForcedWin(finding.evaluation.mate or 1)


def _material_causes(
    position: Position, move: Move, before: Finding, after: Finding
) -> tuple[Cause, ...]:
    """What happens at once, unless it is a mere pawn beside more; else the larger change."""
    if not (before.line and after.line):
        return ()
    start, end = (
        max(-_CLEAR_LEAD, min(_CLEAR_LEAD, finding.evaluation.centipawns))
        for finding in (before, after)
    )
    fall, played = abs(start - end) / 100, (move, *after.line)
    claims = []
    traded = bool(position.captured_by(move)) and after.line[0].target == move.target
    for loss in _telling_gains(position, played, before.line, position.turn.opponent, fall):
        if motif := _motif(position.play(move), after.line, loss, traded):
            claims.append(_Claim(Cause(motif), loss.gain, traded or not isinstance(motif, Trade)))
            break
    same_victim = bool(position.captured_by(move)) and move.target == before.line[0].target
    for gain in _telling_gains(position, before.line, played, position.turn, fall):
        if not same_victim and (motif := _motif(position, before.line, gain, traded=False)):
            claims.append(_Claim(Cause(motif, True), gain.gain, not isinstance(motif, Trade)))
            break
    plain = [claim for claim in claims if claim.at_once and claim.gain > 1]
    return tuple(claim.cause for claim in plain or sorted(claims, key=lambda it: -it.gain)[:1])


def _telling_gains(
    position: Position, line: Sequence[Move], other: Sequence[Move], side: Color, fall: float
) -> Iterator[Tally]:
    """A side's gains in a line that the other line lacks, and that account for the fall."""
    anyway = max(tallies(position, other, side), key=lambda tally: tally.gain, default=None)
    if anyway is None:
        return
    for whole in lasting_gains(tallies(position, line, side)):
        tally, difference = whole.beyond(anyway), whole.gain - anyway.gain
        if tally.gain > 0 and 0 < fall * _LEAST_SHARE <= difference <= fall * _MOST_SHARE:
            yield tally


def _motif(position: Position, line: Sequence[Move], tally: Tally, traded: bool) -> Motif | None:
    """How the side to move wins the material of a tally."""
    capture = _capture(position, line[0])
    if capture and not traded and capture.victim.kind in tally.won:
        worth_it = in_danger(position, capture.victim.square, capture.attacker.kind)
        value = VALUES[capture.victim.kind]
        if worth_it and value / 2 < tally.gain <= value + 1:
            return capture
    if fork := _fork(position, line, tally):
        return fork
    # A pawn that falls later in a line might as well have been kept.
    return None if tally.promoted or tally.won == (Kind.PAWN,) else Trade(tally.won, tally.given)


def _capture(position: Position, move: Move) -> Capture | None:
    attacker, victim = position.piece_at(move.origin), position.captured_by(move)
    if attacker is None or victim is None:
        return None
    en_passant = position.piece_at(move.target) is None
    square = Square(move.origin.rank * 8 + move.target.file) if en_passant else move.target
    return Capture(Placed(victim.kind, square), Placed(attacker.kind, move.origin))


def _fork(position: Position, line: Sequence[Move], tally: Tally) -> Fork | None:
    if len(line) < 3 or line[2].origin != line[0].target:
        return None
    square, forked = line[0].target, position.play(line[0])
    pieces = forked.pieces()
    attacker = pieces[square]
    targets = [
        Placed(piece.kind, at)
        for at in forked.attacks(square)
        if (piece := pieces.get(at))
        and piece.color is not attacker.color
        and piece.kind is not Kind.PAWN
        and in_danger(forked, at, attacker.kind)
    ]
    taken = _capture(forked.play(line[1]), line[2])
    if taken is None or taken.victim not in targets or taken.victim.kind not in tally.won:
        return None
    if taken.victim.square in position.attacks(line[0].origin):
        return None  # it could have been taken without this move
    others = [target for target in targets if target != taken.victim]
    if not others:
        return None
    first, second = sorted((max(others), taken.victim), reverse=True)
    return Fork(Placed(attacker.kind, square), (first, second))
