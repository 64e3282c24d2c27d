"""The material that changes hands along a line of play."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hanpan.chess import Color, Kind, Move, Position, Square

VALUES = {Kind.PAWN: 1, Kind.KNIGHT: 3, Kind.BISHOP: 3, Kind.ROOK: 5, Kind.QUEEN: 9, Kind.KING: 0}
HORIZON = 10  # plies; an engine's line gets less sure towards its end
_LATEST_GAIN = 7  # plies


class Tally(NamedTuple):
    """What one side has won and given after some plies, with even trades left out."""

    plies: int
    gain: int  # in pawns, promotions included
    won: tuple[Kind, ...]
    given: tuple[Kind, ...]
    promoted: bool

    def beyond(self, other: "Tally") -> "Tally":
        """Without what another line gains as well, such as a recapture that can wait."""
        won = _listed(Counter(self.won) - Counter(other.won))
        given = _listed(Counter(self.given) - Counter(other.given))
        shared = _worth(self.won) - _worth(won) - _worth(self.given) + _worth(given)
        if not 0 < shared <= other.gain:
            return self
        return self._replace(gain=self.gain - shared, won=won, given=given)


def tallies(position: Position, line: Sequence[Move], side: Color) -> list[Tally]:
    """A side's tally wherever the line comes to rest: halfway through an exchange it misleads."""
    found = []
    taken: dict[Color, Counter[Kind]] = {color: Counter() for color in Color}
    start, promoted = _balance(position, side), False
    for plies, move in enumerate(line[:HORIZON], 1):
        if victim := position.captured_by(move):
            taken[position.turn][victim.kind] += 1
        promoted = promoted or move.promotion is not None
        position = position.play(move)
        if _at_rest(position, line[plies] if plies < len(line) else None):
            won, given = _uneven(taken[side], taken[side.opponent])
            gain = _balance(position, side) - start
            found.append(Tally(plies, gain, won, given, promoted))
    return found


def lasting_gains(rests: Sequence[Tally]) -> list[Tally]:
    """The tallies that show an early gain, of which the line gives nothing back later."""
    return [
        tally
        for index, tally in enumerate(rests)
        if tally.gain > 0
        and tally.plies <= _LATEST_GAIN
        and all(later.gain >= tally.gain for later in rests[index:])
    ]


def in_danger(position: Position, square: Square, attacker: Kind) -> bool:
    """Whether a square holds a king, a piece dearer than its attacker, or one with no defender."""
    piece = position.piece_at(square)
    if piece is None:
        return False
    dearer = attacker is not Kind.KING and VALUES[piece.kind] > VALUES[attacker]
    return piece.kind is Kind.KING or dearer or not position.attackers(piece.color, square)


def _at_rest(position: Position, next_move: Move | None) -> bool:
    king = position.king(position.turn)
    if king is None or position.attackers(position.turn.opponent, king):
        return False
    if next_move is not None:
        return not (next_move.promotion or position.captured_by(next_move))
    pieces = position.pieces()
    return not any(
        move.promotion or in_danger(position, move.target, pieces[move.origin].kind)
        for move in position.legal_moves()
    )


def _balance(position: Position, side: Color) -> int:
    pieces = position.pieces().values()
    return sum(VALUES[kind] if color is side else -VALUES[kind] for color, kind in pieces)


def _uneven(won: Counter[Kind], given: Counter[Kind]) -> list[tuple[Kind, ...]]:
    """Both lists without like for like, or a knight for a bishop."""
    rests = won - given, given - won
    for ours, theirs in ((Kind.KNIGHT, Kind.BISHOP), (Kind.BISHOP, Kind.KNIGHT)):
        even = min(rests[0][ours], rests[1][theirs])
        rests[0][ours] -= even
        rests[1][theirs] -= even
    return [_listed(rest) for rest in rests]


def _listed(kinds: Counter[Kind]) -> tuple[Kind, ...]:
    return tuple(sorted(kinds.elements(), reverse=True))


def _worth(kinds: Sequence[Kind]) -> int:
    return sum(VALUES[kind] for kind in kinds)
