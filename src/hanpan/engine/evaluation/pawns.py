"""Pawns: their structure, the cover that they give a king, and passed pawns."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.attacks import PAWN_ATTACKS, rook_attacks
    from hanpan.chess.bits import (
        BLACK,
        EMPTY,
        FILE_A,
        KING,
        PAWN,
        ROOK,
        WHITE,
        bit,
        lowest,
        popcount,
    )
    from hanpan.chess.board import Board
    from hanpan.engine.evaluation import terms
    from hanpan.engine.evaluation.geometry import advanced, beside, distance, from_edge, rank_for
    from hanpan.engine.evaluation.tally import Tally, add

    AHEAD = [[0] * 64 for _side in range(2)]  # the squares in front of a pawn, on its file

for _square in range(64):
    for _front in range(_square & 7, 64, 8):
        if _front != _square:
            AHEAD[WHITE if _front > _square else BLACK][_square] |= bit(_front)


def add_structure(tally: Tally, board: Board, side: int) -> None:
    """All that depends on pawns and kings alone, and so can be cached. Finds the passed pawns."""
    pawns = board.by_kind[PAWN] & board.by_side[side]
    add(tally, side, terms.PAWN_COUNT + min(8, popcount(pawns)), 1)
    add(tally, side, terms.NEAREST_PAWN + _steps_to(tally.kings[side], pawns), 1)
    add(tally, side, terms.NEAREST_PAWN + 8 + _steps_to(tally.kings[side ^ 1], pawns), 1)
    apart = (tally.kings[WHITE] ^ tally.kings[BLACK]) >> 2 & 1
    mirror = 56 * side + (0 if tally.kings[side] & 4 else 7)  # as if White, on the kingside
    while pawns:
        add(tally, side, terms.PAWN_BY_WING + 64 * apart + (lowest(pawns) ^ mirror), 1)
        _add_pawn(tally, board, side, lowest(pawns))
        pawns &= pawns - 1
    passers = tally.passers & board.by_side[side]
    paired = passers & beside(passers | advanced(side, passers))
    add(tally, side, terms.PASSED_PAIR, popcount(paired))
    _add_shelter(tally, board, side)


def _steps_to(king: int, pawns: int) -> int:
    """From a king to the nearest of these pawns, or 0 if there is none."""
    steps = 7 if pawns else 0
    while pawns:
        steps = min(steps, distance(king, lowest(pawns)))
        pawns &= pawns - 1
    return steps


def _add_pawn(tally: Tally, board: Board, side: int, square: int) -> None:
    ours = board.by_kind[PAWN] & board.by_side[side]
    theirs = board.by_kind[PAWN] ^ ours
    rank, ahead, step = rank_for(side, square), AHEAD[side][square], square + 8 - 16 * side
    neighbours = ours & beside(FILE_A << (square & 7))
    helpers = neighbours & ~beside(ahead)
    sentries = theirs & beside(ahead)

    if not neighbours:
        add(tally, side, terms.ISOLATED + from_edge(square), 1)
    elif not helpers and theirs & (PAWN_ATTACKS[side][step] | bit(step)):
        add(tally, side, terms.BACKWARD, 1)
    if not helpers and not theirs & ahead:
        add(tally, side, terms.WEAK_ON_OPEN_FILE, 1)
    if ours & beside(bit(square)):
        add(tally, side, terms.SIDE_BY_SIDE + rank, 1)
    add(tally, side, terms.SUPPORTED + rank, popcount(ours & PAWN_ATTACKS[side ^ 1][square]))
    if theirs & bit(step):
        add(tally, side, terms.RAMMED + 4 * rank + from_edge(square), 1)
    if theirs & PAWN_ATTACKS[side][square]:
        add(tally, side, terms.LEVER + rank, 1)

    if ours & ahead:
        add(tally, side, terms.DOUBLED + from_edge(square), 1)
    elif not theirs & ahead and not sentries:
        tally.passers |= bit(square)
        add(tally, side, terms.PASSED + rank, 1)
        add(tally, side, terms.PASSED_FILE + from_edge(square), 1)
        add(tally, side, terms.PASSED_OWN_KING + rank, distance(tally.kings[side], step) - 3)
        add(tally, side, terms.PASSED_ENEMY_KING + rank, distance(tally.kings[side ^ 1], step) - 3)
    elif not theirs & ahead and popcount(helpers) >= popcount(sentries):
        add(tally, side, terms.CANDIDATE + rank, 1)


def _add_shelter(tally: Tally, board: Board, side: int) -> None:
    king = tally.kings[side]
    middle = (king & 56) + max(1, min(6, king & 7))
    inwards = 1 if king & 7 < 4 else -1
    for place in range(3):
        square = middle + (place - 1) * inwards
        pawns = board.by_kind[PAWN] & (AHEAD[side][square] | bit(square))
        shield = _nearest_rank(side, pawns & board.by_side[side])
        stormer = _nearest_rank(side, pawns & board.by_side[side ^ 1])
        add(tally, side, terms.SHELTER + 8 * place + shield, 1)
        add(tally, side, terms.STORM + (8 if shield and stormer == shield + 1 else 0) + stormer, 1)


def _nearest_rank(side: int, pawns: int) -> int:
    """The rank of the pawn that is nearest to this side's edge, or 0 if there is none."""
    if not pawns:
        return 0
    while side == BLACK and pawns & (pawns - 1):
        pawns &= pawns - 1
    return rank_for(side, lowest(pawns))


def add_passers(tally: Tally, board: Board, side: int) -> None:
    """How freely the passed pawns can run, once all attacks are known."""
    passers = tally.passers & board.by_side[side]
    while passers:
        square = lowest(passers)
        passers &= passers - 1
        rank, path = rank_for(side, square), AHEAD[side][square]
        step = advanced(side, bit(square))
        rooks = board.by_kind[ROOK] & AHEAD[side ^ 1][square]
        if rooks:
            rooks &= rook_attacks(square, tally.occupied)
            add(tally, side, terms.PASSED_ROOK, popcount(rooks & board.by_side[side]))
            add(tally, side, terms.PASSED_ROOK + 1, popcount(rooks & board.by_side[side ^ 1]))
        if step & tally.occupied:
            add(tally, side, terms.PASSED_BLOCKED + rank, 1)
            continue
        barred = tally.attacks[side ^ 1][EMPTY] | board.by_side[side ^ 1]
        if not path & barred:
            add(tally, side, terms.PASSED_SAFE_PATH + rank, 1)
        if not step & barred:
            add(tally, side, terms.PASSED_SAFE_STEP + rank, 1)
        if step & tally.attacks[side][EMPTY]:
            add(tally, side, terms.PASSED_ESCORTED + rank, 1)
        if _outruns_king(tally, board, side, square):
            add(tally, side, terms.UNSTOPPABLE, 1)


def _outruns_king(tally: Tally, board: Board, side: int, square: int) -> bool:
    """The rule of the square, against a side that has only king and pawns."""
    if board.by_side[side ^ 1] & ~(board.by_kind[PAWN] | board.by_kind[KING]):
        return False
    chase = distance(tally.kings[side ^ 1], (square & 7) + 56 * (side ^ 1))
    return min(5, 7 - rank_for(side, square)) < chase - (board.side ^ side)
