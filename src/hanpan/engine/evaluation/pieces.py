"""Knights, bishops, rooks and queens: where they stand and what they reach."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.attacks import KING_ATTACKS, KNIGHT_ATTACKS, bishop_attacks, rook_attacks
    from hanpan.chess.bits import (
        BISHOP,
        EMPTY,
        FILE_A,
        FILE_H,
        KING,
        KNIGHT,
        LIGHT_SQUARES,
        NOWHERE,
        PAWN,
        QUEEN,
        ROOK,
        bit,
        lowest,
        popcount,
    )
    from hanpan.chess.board import Board
    from hanpan.engine.evaluation import terms
    from hanpan.engine.evaluation.geometry import advanced, beside, distance, rank_for
    from hanpan.engine.evaluation.pawns import AHEAD
    from hanpan.engine.evaluation.tally import Tally, add

_CENTRES = 0x003C3C3C3C3C3C00
_MIDDLE_RANKS = 0x000000FFFF000000


def start_attacks(tally: Tally, board: Board, side: int) -> None:
    """Note what the pawns and the king attack. `add_pieces` needs this for both sides."""
    king = tally.kings[side]
    steps = advanced(side, board.by_kind[PAWN] & board.by_side[side])
    west, east = (steps & ~FILE_A) >> 1, (steps & ~FILE_H) << 1
    tally.attacks[side][PAWN] = west | east
    tally.attacks[side][KING] = KING_ATTACKS[king]
    tally.attacks[side][EMPTY] = west | east | KING_ATTACKS[king]
    tally.attacked_twice[side] = west & east | (west | east) & KING_ATTACKS[king]
    middle = 8 * max(1, min(6, king >> 3)) + max(1, min(6, king & 7))
    tally.zones[side] = (KING_ATTACKS[middle] | bit(middle)) & ~(west & east)
    tally.zone_attackers[side] = tally.zone_attacks[side] = 0


def add_pieces(tally: Tally, board: Board, side: int) -> None:
    ours = board.by_side[side]
    stuck_pawns = board.by_kind[PAWN] & ours & advanced(side ^ 1, tally.occupied)
    useful = ~(stuck_pawns | board.by_kind[KING] & ours | tally.attacks[side ^ 1][PAWN])
    extra_pawns = popcount(board.by_kind[PAWN]) - 8
    for kind in range(KNIGHT, KING):
        tally.attacks[side][kind] = NOWHERE
        pieces = board.by_kind[kind] & ours
        while pieces:
            square = lowest(pieces)
            pieces &= pieces - 1
            _add_reach(tally, board, side, kind, square, useful)
            add(tally, side, terms.WITH_PAWNS + kind, extra_pawns)
            add(tally, side, terms.FROM_OWN_KING + kind, distance(square, tally.kings[side]) - 3)
            from_enemy = distance(square, tally.kings[side ^ 1])
            add(tally, side, terms.FROM_ENEMY_KING + kind, from_enemy - 3)
            if kind <= BISHOP:
                _add_minor(tally, board, side, kind, square, stuck_pawns)
            elif kind == ROOK:
                _add_rook(tally, board, side, square)
    bishops = board.by_kind[BISHOP] & ours
    if bishops & LIGHT_SQUARES and bishops & ~LIGHT_SQUARES:
        add(tally, side, terms.BISHOP_PAIR, 1)
    linked = tally.attacks[side][ROOK] & board.by_kind[ROOK] & ours
    add(tally, side, terms.ROOKS_LINKED, popcount(linked))
    _add_space(tally, board, side)


def _add_reach(tally: Tally, board: Board, side: int, kind: int, square: int, useful: int) -> None:
    """Mobility and attacks. Sliders see through queens, and rooks through their own kind."""
    if kind == KNIGHT:
        mobility, reach = terms.KNIGHT_MOBILITY, KNIGHT_ATTACKS[square]
    elif kind == BISHOP:
        mobility = terms.BISHOP_MOBILITY
        reach = bishop_attacks(square, tally.occupied ^ board.by_kind[QUEEN])
    elif kind == ROOK:
        mobility = terms.ROOK_MOBILITY
        clear = board.by_kind[QUEEN] | board.by_kind[ROOK] & board.by_side[side]
        reach = rook_attacks(square, tally.occupied ^ clear)
    else:
        mobility = terms.QUEEN_MOBILITY
        reach = bishop_attacks(square, tally.occupied) | rook_attacks(square, tally.occupied)
    add(tally, side, mobility + popcount(reach & useful), 1)
    tally.attacked_twice[side] |= tally.attacks[side][EMPTY] & reach
    tally.attacks[side][EMPTY] |= reach
    tally.attacks[side][kind] |= reach
    if reach & tally.zones[side ^ 1]:
        add(tally, side, terms.ZONE_ATTACKER + kind, 1)
        tally.zone_attackers[side] += 1
        tally.zone_attacks[side] += popcount(reach & tally.zones[side ^ 1])


def _add_minor(
    tally: Tally, board: Board, side: int, kind: int, square: int, stuck_pawns: int
) -> None:
    pawns = board.by_kind[PAWN]
    if (
        bit(square) & tally.attacks[side][PAWN]
        and rank_for(side, square) >= 3
        and not beside(AHEAD[side][square]) & pawns & board.by_side[side ^ 1]
    ):
        add(tally, side, terms.OUTPOST + kind, 1)
    if advanced(side, bit(square)) & pawns:
        add(tally, side, terms.BEHIND_PAWN + kind, 1)
    if kind == BISHOP:
        colour = LIGHT_SQUARES if bit(square) & LIGHT_SQUARES else ~LIGHT_SQUARES
        add(tally, side, terms.BISHOP_PAWNS, popcount(pawns & board.by_side[side] & colour))
        add(tally, side, terms.BISHOP_PAWNS + 1, popcount(stuck_pawns & colour))
        theirs = board.by_side[side ^ 1] & colour
        add(tally, side, terms.BISHOP_PAWNS + 2, popcount(pawns & theirs))
        add(tally, side, terms.BISHOP_UNOPPOSED, 0 if board.by_kind[BISHOP] & theirs else 1)


def _add_rook(tally: Tally, board: Board, side: int, square: int) -> None:
    pawns = board.by_kind[PAWN] & FILE_A << (square & 7)
    if not pawns & board.by_side[side]:
        add(tally, side, terms.ROOK_FILE + (1 if pawns else 0), 1)


def _add_space(tally: Tally, board: Board, side: int) -> None:
    """The central squares behind a side's pawns, in which its pieces can regroup."""
    pawns = board.by_kind[PAWN] & board.by_side[side]
    behind = advanced(side ^ 1, pawns)
    behind |= advanced(side ^ 1, behind)
    behind |= advanced(side ^ 1, behind)
    room = behind & _CENTRES & ~pawns & ~tally.attacks[side ^ 1][PAWN]
    add(tally, side, terms.SPACE, popcount(room))


def add_control(tally: Tally, board: Board, side: int) -> None:
    """The squares that one side has to itself, once all attacks are known."""
    ours, calm = board.by_side[side], ~tally.attacks[side ^ 1][EMPTY]
    for kind in range(KNIGHT, KING + 1):
        if board.by_kind[kind] & ours:
            squares = popcount(tally.attacks[side][kind] & calm & ~ours)
            add(tally, side, terms.FREEDOM + 8 * (kind - KNIGHT) + min(7, squares), 1)
    held = tally.attacks[side][EMPTY] & calm
    beyond = _MIDDLE_RANKS >> 16 if side else _MIDDLE_RANKS << 16
    add(tally, side, terms.CONTROL, popcount(held & _MIDDLE_RANKS))
    add(tally, side, terms.CONTROL + 1, popcount(held & beyond))
