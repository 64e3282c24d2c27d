"""Endgame knowledge: scale factors for drawish material, and mop-up against a bare king."""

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
        bit,
        lsb,
        popcount,
    )
    from hanpan.chess.board import Board
    from hanpan.engine.evaluation.geometry import distance, edge_distance, relative_rank

FULL_SCALE = 64


def scale_factor(board: Board, side: int, stalemate_draws: bool) -> int:
    """The factor, out of FULL_SCALE, by which this side's advantage is multiplied."""
    ours = board.by_side[side]
    if board.by_kind[PAWN] & ours:
        return 2 if stalemate_draws and _is_rook_pawn_draw(board, side) else FULL_SCALE
    material = _non_pawn_material(board, side)
    if material <= 3:
        return 0 if stalemate_draws else 2
    if material == 6 and popcount(board.by_kind[KNIGHT] & ours) == 2 and stalemate_draws:
        return 2
    return 24 if material - _non_pawn_material(board, side ^ 1) <= 3 else FULL_SCALE


def _non_pawn_material(board: Board, side: int) -> int:
    """The value of a side's pieces, in units of a pawn."""
    ours = board.by_side[side]
    return (
        3 * popcount(ours & (board.by_kind[KNIGHT] | board.by_kind[BISHOP]))
        + 5 * popcount(ours & board.by_kind[ROOK])
        + 10 * popcount(ours & board.by_kind[QUEEN])
    )


def _is_rook_pawn_draw(board: Board, side: int) -> bool:
    """Whether the enemy king holds the corner against rook pawns and at most a wrong bishop."""
    ours = board.by_side[side]
    pawns = board.by_kind[PAWN] & ours
    if pawns & ~FILE_A and pawns & ~FILE_H:
        return False
    if board.by_kind[KNIGHT] & ours or _non_pawn_material(board, side) > 3:
        return False
    corner = (lsb(pawns) & 7) + 56 * (side ^ 1)
    colour = LIGHT_SQUARES if bit(corner) & LIGHT_SQUARES else ~LIGHT_SQUARES
    if board.by_kind[BISHOP] & ours & colour:
        return False
    return distance(lsb(board.by_kind[KING] & ~ours), corner) <= 1


def mop_up(board: Board, side: int, stalemate_draws: bool) -> int:
    """The score of a side that can mate a bare king, higher as that nears a corner; else 0."""
    ours = board.by_side[side]
    theirs = board.by_side[side ^ 1]
    if theirs & (theirs - 1):
        return 0
    bishops = board.by_kind[BISHOP]
    our_king, king = lsb(board.by_kind[KING] & ours), lsb(theirs)
    if board.by_kind[ROOK] | board.by_kind[QUEEN] or (
        bishops & LIGHT_SQUARES and bishops & ~LIGHT_SQUARES
    ):
        corner_bonus = 20 * (6 - edge_distance(king) - edge_distance(king >> 3))
    elif bishops and board.by_kind[KNIGHT]:
        # Mate is possible only in the corners of the bishop's colour.
        file = king & 7 if bishops & ~LIGHT_SQUARES else 7 - (king & 7)
        corner_bonus = 50 * abs(7 - file - (king >> 3))
    elif board.by_kind[PAWN] and not stalemate_draws:
        return _escorted_pawn(board, side)
    else:
        return 0
    material = 150 * _non_pawn_material(board, side) + 150 * popcount(board.by_kind[PAWN])
    steps = abs((our_king & 7) - (king & 7)) + abs((our_king >> 3) - (king >> 3))
    return 600 + material + corner_bonus - 10 * steps


def _escorted_pawn(board: Board, side: int) -> int:
    """Where stalemate wins, so does any pawn that a bare king can't take."""
    king = lsb(board.by_kind[KING] & board.by_side[side])
    pawns, best = board.by_kind[PAWN], 0
    material = 100 * (_non_pawn_material(board, side) + popcount(pawns))
    while pawns:
        pawn = lsb(pawns)
        pawns &= pawns - 1
        best = max(best, 500 + 30 * relative_rank(side, pawn) - 20 * distance(king, pawn))
    return material + best
