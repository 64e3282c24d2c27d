"""Static exchange evaluation (SEE): the material result of all captures on one square."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import (
        BB_ALL,
        BLACK,
        KING,
        PAWN,
        WHITE,
        bit,
        lsb,
        origin_of,
        promotion_of,
        target_of,
    )
    from hanpan.chess.board import Board, attackers_to
    from hanpan.chess.move import Move, move_of
    from hanpan.chess.movegen import MoveList, generate

    SEE_VALUES = [0] * 7

SEE_VALUES[:] = [0, 100, 320, 320, 500, 950, 0]  # by kind


def material_gain(board: Board, move: int) -> int:
    if board.by_side[board.side] & bit(target_of(move)):
        return 0  # castling in Chess960
    gain = SEE_VALUES[board.kinds[target_of(move)]]
    if promotion_of(move):
        return gain + SEE_VALUES[promotion_of(move)] - SEE_VALUES[PAWN]
    if target_of(move) == board.ep_square and board.kinds[origin_of(move)] == PAWN:
        return SEE_VALUES[PAWN]
    return gain


def see_ge(board: Board, move: int, threshold: int) -> bool:
    """Whether SEE >= threshold. Each side takes with its least valuable attacker, or stops."""
    origin, target = origin_of(move), target_of(move)
    balance = material_gain(board, move) - threshold
    if balance < 0:
        return False
    balance -= SEE_VALUES[promotion_of(move) or board.kinds[origin]]
    if balance >= 0:
        return True
    occupied = (board.by_side[WHITE] | board.by_side[BLACK]) ^ bit(origin)
    side = board.side ^ 1  # the side that loses the exchange unless it takes again
    while True:
        attackers = attackers_to(board, side, target, occupied) & occupied
        if not attackers:
            break
        kind = PAWN
        while not attackers & board.by_kind[kind]:
            kind += 1
        occupied ^= bit(lsb(attackers & board.by_kind[kind]))
        if kind == KING and attackers_to(board, side ^ 1, target, occupied) & occupied:
            break
        side ^= 1
        balance = -balance - 1 - SEE_VALUES[kind]
        if balance >= 0:
            break
    return side != board.side


def winning_capture(board: Board) -> "Move | None":
    """A capture or promotion that gains material. A position without one counts as quiet."""
    if board is None:
        raise TypeError("a position is needed")
    moves = MoveList()
    for index in range(generate(board, moves, BB_ALL, BB_ALL)):
        if see_ge(board, moves.codes[index], 1):
            return move_of(moves.codes[index])
    return None
