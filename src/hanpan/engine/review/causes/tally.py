"""The material that changes hands along a line, counted only where the exchanges are over."""

from collections.abc import Sequence
from typing import NamedTuple

from hanpan.chess import Color, Kind, Position, Square
from hanpan.chess.motifs.exchange import VALUES, exchange_gain
from hanpan.chess.motifs.line import Step
from hanpan.chess.motifs.trapped_piece import is_trapped
from hanpan.engine.review.causes.cause import Material

HORIZON = 14  # plies; an engine's line gets less sure towards its end

# In pawns, nearer than the textbook's values to how an engine weighs a piece against pawns.
_WEIGHTS = {Kind.PAWN: 1, Kind.KNIGHT: 3.75, Kind.BISHOP: 3.75, Kind.ROOK: 6, Kind.QUEEN: 11.5}


class Tally(NamedTuple):
    """One side's material after so many plies, the last of which changed it."""

    plies: int
    material: Material

    @property
    def gain(self) -> int:
        return self.material.pawns

    @property
    def weight(self) -> float:
        """The gain for comparing two lines, in which a piece outweighs three pawns."""
        won, given = (
            sum(_WEIGHTS[kind] - VALUES[kind] for kind in kinds)
            for kinds in (self.material.won, self.material.given)
        )
        return self.gain + won - given

    def beyond(self, other: "Tally") -> "Tally":
        """Without the captures that another line makes as well, if they are a gain in both."""
        ours, theirs = self.material, other.material
        won = _unmatched(ours.won, theirs.won)
        given = _unmatched(ours.given, theirs.given)
        shared = worth(ours.won) - worth(won) - worth(ours.given) + worth(given)
        if not 0 < shared <= other.gain or shared >= self.gain:
            return self
        return Tally(self.plies, Material(won, given, self.gain - shared, shared))


def tallies(steps: Sequence[Step], side: Color) -> list[Tally]:
    """A side's tally at each quiet position of a line."""
    found, changed = [], 0
    for step in steps[:HORIZON]:
        if _changes_material(step):
            changed = step.ply + 1
        if _is_quiet(steps, step):
            found.append(Tally(changed, count_material(steps[:changed], side)))
    return found


def count_material(steps: Sequence[Step], side: Color) -> Material:
    taken: dict[Color, list[Kind]] = {color: [] for color in Color}
    promoted: dict[Square, Color] = {}  # the colour of each new piece, by its square
    pawns = 0
    for step in steps:
        gain = 0
        if step.victim and step.victim.kind is not Kind.KING:
            was_pawn = promoted.pop(step.victim.square, None)
            taken[step.color].append(Kind.PAWN if was_pawn else step.victim.kind)
            gain += VALUES[step.victim.kind]
        if step.move.promotion:
            gain += VALUES[step.move.promotion] - VALUES[Kind.PAWN]
        if promoted.pop(step.move.origin, None) or step.move.promotion:
            promoted[step.move.target] = step.color
        pawns += gain if step.color is side else -gain
    won, given = taken[side], taken[side.opponent]
    return Material(_unmatched(won, given), _unmatched(given, won), pawns)


def worth(kinds: Sequence[Kind]) -> int:
    return sum(VALUES[kind] for kind in kinds)


def best_capture_gain(position: Position) -> int:
    """The most that the side to move wins by a capture or a promotion, by static exchange."""
    enemies = {at for at, piece in position.pieces().items() if piece.color is not position.turn}
    enemies.discard(position.king(position.turn.opponent))
    moves = (move for move in position.legal_moves() if move.target in enemies or move.promotion)
    return max([0, *(exchange_gain(position, move) for move in moves)])


def has_trapped_piece(position: Position, side: Color) -> bool:
    """Whether a side has a piece that no move of its own would save."""
    if position.is_check():
        return False
    to_move = position if position.turn is side else position.pass_turn()
    kinds = (Kind.KNIGHT, Kind.BISHOP, Kind.ROOK, Kind.QUEEN)
    return any(is_trapped(to_move, at) for kind in kinds for at in to_move.squares_of(side, kind))


def _changes_material(step: Step) -> bool:
    return bool(step.victim or step.move.promotion)


def _is_quiet(steps: Sequence[Step], step: Step) -> bool:
    """Whether no capture or promotion comes next, or right after a check is answered."""
    ahead = steps[step.ply + 1 :]
    if not ahead:
        return not step.checkers and not best_capture_gain(step.after)
    if _changes_material(ahead[0]):
        return False
    return not step.checkers or _is_quiet(steps, ahead[0])


def _unmatched(kinds: Sequence[Kind], others: Sequence[Kind]) -> tuple[Kind, ...]:
    """What is left, dearest first, when each of the others cancels the first of its value."""
    rest = list(kinds)
    for other in others:
        equal = [kind for kind in rest if VALUES[kind] == VALUES[other]]
        if equal:
            rest.remove(equal[0])
    return tuple(sorted(rest, reverse=True))
