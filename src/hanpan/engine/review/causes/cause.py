"""One reason why a move was bad, as facts that a front end can word, draw and count."""

from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from hanpan.chess import Color, Kind, Motif, Move, Placed, Position, Square, Termination


class CauseKind(StrEnum):
    """The values are stable. Each comment says what `Cause.pieces` holds, if not the motif's."""

    MATE = "mate"  # the mating piece and the king; under the capture rules, the king is taken
    DRAW = "draw"  # the move itself ends the game
    FORCED_DRAW = "forced_draw"
    PERPETUAL_CHECK = "perpetual_check"  # the checking piece, the king

    # A capture at once: the piece that takes, and the one that is taken.
    HANGING_PIECE = "hanging_piece"
    IGNORED_THREAT = "ignored_threat"
    ABANDONED_DEFENCE = "abandoned_defence"
    LOSING_CAPTURE = "losing_capture"
    RECAPTURE = "recapture"
    WRONG_CAPTURE = "wrong_capture"  # the move takes the same piece, with another

    FORK = "fork"
    PIN = "pin"
    SKEWER = "skewer"
    DISCOVERED_ATTACK = "discovered_attack"
    DOUBLE_CHECK = "double_check"
    TRAPPED_PIECE = "trapped_piece"
    REMOVING_DEFENDER = "removing_defender"
    DEFLECTION = "deflection"
    PROMOTION = "promotion"
    MATE_THREAT = "mate_threat"  # the piece that would mate, the king
    MATERIAL = "material"  # won by none of the above; the piece that takes, the dearest victim

    KING_SHELTER = "king_shelter"  # the pawn that leaves or is taken, the king
    KING_ATTACK = "king_attack"  # the first checking piece, the king
    CASTLING = "castling"  # the king
    PASSED_PAWN = "passed_pawn"  # the new passed pawn
    PAWN_ADVANCE = "pawn_advance"  # the passed pawn that advances
    LOST_ENDING = "lost_ending"  # the two pieces that are traded; if missed, the ending is won
    LEVEL_ENDING = "level_ending"  # likewise, for an ending that neither side should win
    OPPOSITION = "opposition"  # the king that has it, the other king
    WEAK_PAWNS = "weak_pawns"  # the doubled pawns
    TEMPO = "tempo"  # the attacker, the piece that it drives away
    THREAT = "threat"  # the attacker, the piece that it threatens
    OUTPOST = "outpost"  # the knight
    SEVENTH_RANK = "seventh_rank"  # the rook
    DEVELOPMENT = "development"  # the knight or bishop that would have come out
    KING_ACTIVITY = "king_activity"  # the king that would have come nearer to the centre


class Material(NamedTuple):
    """What the winner of a line has taken and given for it, with even trades left out."""

    won: tuple[Kind, ...]
    given: tuple[Kind, ...]
    pawns: int  # the net gain, promotions included
    anyway: int = 0  # pawns more that the other line wins too, such as a recapture that can wait


@dataclass(frozen=True)
class Cause:
    """What a move allowed the opponent or, if `missed`, what the better move would have done.

    `line` shows it, from the position `start` in which the move was played: it begins with that
    move, or with the better one if `missed`. `pieces` and `arrows` belong to `position`.
    """

    kind: CauseKind
    missed: bool
    start: Position
    line: tuple[Move, ...]
    plies: int = 0  # of the line, from `start` to `position`
    pieces: tuple[Placed, ...] = ()
    arrows: tuple[tuple[Square, Square], ...] = ()
    motif: Motif | None = None
    cost: Material | None = None
    mate_in: int | None = None
    termination: Termination | None = None

    @property
    def side(self) -> Color:
        """The side that the line favours."""
        return self.start.turn if self.missed else self.start.turn.opponent

    @property
    def position(self) -> Position:
        return reduce(Position.play, self.line[: self.plies], self.start)

    @property
    def end(self) -> Position:
        return reduce(Position.play, self.line, self.start)

    @property
    def key_ply(self) -> int:
        """The index in `line` of the side's move that leads to `position`, or is made in it."""
        return self.plies if self.position.turn is self.side else max(0, self.plies - 1)

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(piece.square for piece in self.pieces)
