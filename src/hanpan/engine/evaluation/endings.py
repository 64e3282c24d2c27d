"""Endings that counting gets wrong: those that are drawn, and those against a bare king."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import (
        BISHOP,
        FILE_A,
        FILE_H,
        KING,
        KNIGHT,
        LIGHT_SQUARES,
        PAWN,
        QUEEN,
        ROOK,
        WHITE,
        bit,
        lowest,
        popcount,
    )
    from hanpan.chess.board import Board
    from hanpan.engine.evaluation.geometry import distance, from_edge

FULL_SCALE = 64


def winning_scale(board: Board, side: int, stalemate_draws: bool) -> int:
    """How much of this side's advantage is real, out of FULL_SCALE."""
    ours = board.by_side[side]
    pawns = popcount(board.by_kind[PAWN] & ours)
    force, defence = _force(board, side), _force(board, side ^ 1)
    if not pawns:
        if force <= 3:
            return 0 if stalemate_draws else 2
        if force == 6 and popcount(board.by_kind[KNIGHT] & ours) == 2 and stalemate_draws:
            return 2
        return 10 if force - defence <= 3 else FULL_SCALE
    if force <= 3 and stalemate_draws and _king_holds_corner(board, side):
        return 2
    if force == defence and _opposite_bishops(board):
        return min(FULL_SCALE, (16 if force == 3 else 40) + 4 * pawns)
    if 0 < force <= 10 and force - defence < 2:
        return min(FULL_SCALE, 34 + 8 * pawns)
    if force == defence + 3 and pawns == 1 and defence:
        return 52  # the defender may give a piece for the pawn
    return FULL_SCALE


def _force(board: Board, side: int) -> int:
    """A side's pieces, in pawns."""
    ours = board.by_side[side]
    return (
        3 * popcount(ours & (board.by_kind[KNIGHT] | board.by_kind[BISHOP]))
        + 5 * popcount(ours & board.by_kind[ROOK])
        + 10 * popcount(ours & board.by_kind[QUEEN])
    )


def _opposite_bishops(board: Board) -> bool:
    bishops = board.by_kind[BISHOP]
    if popcount(bishops) != 2 or popcount(bishops & LIGHT_SQUARES) != 1:
        return False
    return popcount(bishops & board.by_side[WHITE]) == 1


def _king_holds_corner(board: Board, side: int) -> bool:
    """Whether all the pawns are on one edge, and nothing can drive the king from their corner."""
    ours = board.by_side[side]
    pawns = board.by_kind[PAWN] & ours
    if (pawns & ~FILE_A and pawns & ~FILE_H) or board.by_kind[KNIGHT] & ours:
        return False
    corner = (lowest(pawns) & 7) + 56 * (side ^ 1)
    colour = LIGHT_SQUARES if bit(corner) & LIGHT_SQUARES else ~LIGHT_SQUARES
    if board.by_kind[BISHOP] & ours & colour:
        return False
    return distance(lowest(board.by_kind[KING] & ~ours), corner) <= 1


def mop_up(board: Board, side: int) -> int:
    """The score of a side that can mate a bare king, rising as it corners it; else 0."""
    ours = board.by_side[side]
    prey = board.by_side[side ^ 1]
    if prey & (prey - 1):
        return 0
    bishops = board.by_kind[BISHOP]
    hunter, king = lowest(board.by_kind[KING] & ours), lowest(prey)
    if board.by_kind[ROOK] | board.by_kind[QUEEN] or (
        bishops & LIGHT_SQUARES and bishops & ~LIGHT_SQUARES
    ):
        cornered = 20 * (6 - from_edge(king) - from_edge(king >> 3))
    elif bishops and board.by_kind[KNIGHT]:
        # Mate is possible only in the corners of the bishop's colour.
        file = king & 7 if bishops & ~LIGHT_SQUARES else 7 - (king & 7)
        cornered = 50 * abs(7 - file - (king >> 3))
    else:
        return 0
    material = 150 * _force(board, side) + 150 * popcount(board.by_kind[PAWN])
    steps = abs((hunter & 7) - (king & 7)) + abs((hunter >> 3) - (king >> 3))
    return 600 + material + cornered - 10 * steps
