"""The danger in which one side puts the other's king, once all attacks are known."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.attacks import (
        BETWEEN,
        BISHOP_RAYS,
        KNIGHT_ATTACKS,
        ROOK_RAYS,
        bishop_attacks,
        rook_attacks,
    )
    from hanpan.chess.bits import (
        BISHOP,
        EMPTY,
        FILE_A,
        KING,
        KNIGHT,
        PAWN,
        QUEEN,
        ROOK,
        lowest,
        popcount,
    )
    from hanpan.chess.board import Board
    from hanpan.engine.evaluation import terms
    from hanpan.engine.evaluation.tally import Tally, add


def add_king_attack(tally: Tally, board: Board, side: int) -> None:
    enemy = side ^ 1
    king = tally.kings[enemy]
    has_queen = 1 if board.by_kind[QUEEN] & board.by_side[side] else 0
    # A square that only the king or the queen guards is hardly guarded.
    holes = tally.attacks[side][EMPTY] & ~tally.attacked_twice[enemy]
    holes &= ~tally.attacks[enemy][EMPTY] | tally.attacks[enemy][KING] | tally.attacks[enemy][QUEEN]
    safe = ~tally.attacks[enemy][EMPTY] | holes & tally.attacked_twice[side]

    add(tally, side, terms.ZONE_PRESSURE + 14 * has_queen + min(13, tally.zone_attacks[side]), 1)
    zone_holes = min(5, popcount(holes & tally.zones[enemy]))
    add(tally, side, terms.ZONE_HOLES + 6 * has_queen + zone_holes, 1)
    danger = 2 * tally.zone_attackers[side] + tally.zone_attacks[side] + 2 * zone_holes
    danger += _add_flank(tally, board, side) + _add_pins(tally, board, side)

    slanted = bishop_attacks(king, tally.occupied) & ~board.by_side[side]
    straight = rook_attacks(king, tally.occupied) & ~board.by_side[side]
    danger += _add_checks(tally, side, KNIGHT, KNIGHT_ATTACKS[king] & ~board.by_side[side], safe)
    danger += _add_checks(tally, side, BISHOP, slanted, safe)
    danger += _add_checks(tally, side, ROOK, straight, safe)
    if has_queen:
        danger += _add_checks(tally, side, QUEEN, slanted | straight, safe)
        open_squares = popcount((slanted | straight) & ~tally.occupied)
        add(tally, side, terms.EXPOSURE + min(15, open_squares), 1)
        cover = popcount(tally.zones[enemy] & board.by_side[enemy] & ~board.by_kind[QUEEN])
        add(tally, side, terms.DANGER + max(0, min(23, (danger + 10 - 2 * cover) >> 1)), 1)


def _add_checks(tally: Tally, side: int, kind: int, squares: int, safe: int) -> int:
    """Like the functions below, this returns what it adds to the danger."""
    checks = squares & tally.attacks[side][kind]
    if checks & safe:
        joint = 7 if tally.zone_attackers[side] > 1 else 0
        add(tally, side, terms.SAFE_CHECK + joint + kind, min(2, popcount(checks & safe)))
        return 5
    if checks:
        add(tally, side, terms.UNSAFE_CHECK + kind, 1)
        return 1
    return 0


def _add_flank(tally: Tally, board: Board, side: int) -> int:
    """Who has more force on the four files around the king, in the five ranks nearest its edge."""
    files = FILE_A << max(0, min(4, ((tally.kings[side ^ 1] & 7) - 1) & ~1))
    files |= files << 1
    files |= files << 2
    if not files & board.by_kind[PAWN]:
        add(tally, side, terms.PAWNLESS_FLANK, 1)
    flank = files >> 24 if side else files >> 24 << 24
    attacked = popcount(flank & tally.attacks[side][EMPTY])
    doubly = popcount(flank & tally.attacked_twice[side])
    add(tally, side, terms.FLANK, attacked)
    add(tally, side, terms.FLANK + 1, doubly)
    add(tally, side, terms.FLANK + 2, popcount(flank & tally.attacks[side ^ 1][EMPTY]))
    return (attacked + doubly) >> 2


def _add_pins(tally: Tally, board: Board, side: int) -> int:
    """The pieces that stand alone between a slider and the king."""
    king, danger = tally.kings[side ^ 1], 0
    snipers = board.by_side[side] & (
        BISHOP_RAYS[king] & (board.by_kind[BISHOP] | board.by_kind[QUEEN])
        | ROOK_RAYS[king] & (board.by_kind[ROOK] | board.by_kind[QUEEN])
    )
    while snipers:
        shields = BETWEEN[king][lowest(snipers)] & tally.occupied
        snipers &= snipers - 1
        if not shields or shields & (shields - 1):
            continue
        if shields & board.by_side[side ^ 1]:
            add(tally, side, terms.PINNED + board.kinds[lowest(shields)], 1)
            danger += 1
        elif not shields & board.by_kind[PAWN]:
            add(tally, side, terms.DISCOVERY, 1)
            danger += 3
    return danger
