"""Static exchange evaluation: who gains if both sides keep taking on one square."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import (
        BLACK,
        KING,
        PAWN,
        WHITE,
        bit,
        lowest,
        origin_of,
        promotion_of,
        target_of,
    )
    from hanpan.chess.board import Board, attackers_to

    WORTH = [0] * 7

WORTH[:] = [0, 100, 320, 320, 500, 950, 0]  # by kind


def immediate_gain(board: Board, move: int) -> int:
    gain = WORTH[board.kinds[target_of(move)]]
    if promotion_of(move):
        return gain + WORTH[promotion_of(move)] - WORTH[PAWN]
    if target_of(move) == board.passant and board.kinds[origin_of(move)] == PAWN:
        return WORTH[PAWN]
    return gain


def gains_at_least(board: Board, move: int, threshold: int) -> bool:
    """Whether a move wins this much, if each side takes with its cheapest piece or stops."""
    origin, target = origin_of(move), target_of(move)
    balance = immediate_gain(board, move) - threshold
    if balance < 0:
        return False
    balance -= WORTH[promotion_of(move) or board.kinds[origin]]
    if balance >= 0:
        return True
    occupied = (board.by_side[WHITE] | board.by_side[BLACK]) ^ bit(origin)
    side = board.side ^ 1  # the side that loses the exchange unless it takes again
    while True:
        takers = attackers_to(board, side, target, occupied) & occupied
        if not takers:
            break
        kind = PAWN
        while not takers & board.by_kind[kind]:
            kind += 1
        occupied ^= bit(lowest(takers & board.by_kind[kind]))
        if kind == KING and attackers_to(board, side ^ 1, target, occupied) & occupied:
            break
        side ^= 1
        balance = -balance - 1 - WORTH[kind]
        if balance >= 0:
            break
    return side != board.side
