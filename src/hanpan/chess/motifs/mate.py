"""Checkmate, and its patterns. The attackers give the check, and the target is the king."""

from collections.abc import Iterator, Sequence

from hanpan.chess.motifs.geometry import relative_rank
from hanpan.chess.motifs.line import Step
from hanpan.chess.motifs.motif import Motif, Placed, Theme
from hanpan.chess.move import Move
from hanpan.chess.pieces import Kind, Square
from hanpan.chess.position import Position

_BY_LENGTH = (Theme.MATE_IN_1, Theme.MATE_IN_2, Theme.MATE_IN_3, Theme.MATE_IN_4, Theme.MATE_IN_5)


def mating_move(position: Position) -> Move | None:
    for move in position.legal_moves():
        after = position.play(move)
        if after.is_check() and not after.legal_moves():
            return move
    return None


def mates(steps: Sequence[Step]) -> Iterator[Motif]:
    last = steps[-1]
    if (king := _mated_king(steps)) is not None:
        theme = _BY_LENGTH[min(last.ply // 2, len(_BY_LENGTH) - 1)]
        yield Motif.of(theme, last.ply, last.after, last.checkers, [king])


def back_rank_mates(steps: Sequence[Step]) -> Iterator[Motif]:
    """The check comes along the back rank, and the king's own pieces bar the way forward."""
    last, king = steps[-1], _mated_king(steps)
    if king is None or relative_rank(king, last.after.turn) != 0:
        return
    ahead = [square for square in last.after.attacks(king) if square.rank != king.rank]
    if _all_own(last.after, ahead) and any(square.rank == king.rank for square in last.checkers):
        yield Motif.of(Theme.BACK_RANK_MATE, last.ply, last.after, last.checkers, [king])


def smothered_mates(steps: Sequence[Step]) -> Iterator[Motif]:
    """A knight mates a king that its own pieces surround."""
    last, king = steps[-1], _mated_king(steps)
    if king is None or not _all_own(last.after, last.after.attacks(king)):
        return
    if any(Placed.at(last.after, square).kind is Kind.KNIGHT for square in last.checkers):
        yield Motif.of(Theme.SMOTHERED_MATE, last.ply, last.after, last.checkers, [king])


def _mated_king(steps: Sequence[Step]) -> Square | None:
    last = steps[-1]
    return last.after.king(last.after.turn) if last.ply % 2 == 0 and last.mates else None


def _all_own(position: Position, squares: list[Square]) -> bool:
    pieces = map(position.piece_at, squares)
    return all(piece and piece.color is position.turn for piece in pieces)
