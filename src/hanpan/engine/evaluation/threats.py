"""What one side threatens to do to the other's pieces, once all attacks are known."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.attacks import KNIGHT_ATTACKS, bishop_attacks, rook_attacks
    from hanpan.chess.bits import (
        BISHOP,
        EMPTY,
        KING,
        KNIGHT,
        PAWN,
        QUEEN,
        RANK_1,
        ROOK,
        lowest,
        popcount,
    )
    from hanpan.chess.board import Board
    from hanpan.engine.evaluation import terms
    from hanpan.engine.evaluation.geometry import advanced, beside
    from hanpan.engine.evaluation.tally import Tally, add


def add_threats(tally: Tally, board: Board, side: int) -> None:
    enemy = side ^ 1
    ours, theirs = tally.attacks[side][EMPTY], tally.attacks[enemy][EMPTY]
    victims = board.by_side[enemy] & ~board.by_kind[KING]
    held = tally.attacks[enemy][PAWN] | tally.attacked_twice[enemy] & ~tally.attacked_twice[side]
    loose = victims & ~held
    pieces = victims & ~board.by_kind[PAWN]

    _add_victims(tally, board, side, terms.PAWN_THREAT, pieces & tally.attacks[side][PAWN])
    for_minors = loose | pieces
    _add_victims(tally, board, side, terms.KNIGHT_THREAT, for_minors & tally.attacks[side][KNIGHT])
    _add_victims(tally, board, side, terms.BISHOP_THREAT, for_minors & tally.attacks[side][BISHOP])
    for_rooks = loose | victims & board.by_kind[QUEEN]
    _add_victims(tally, board, side, terms.ROOK_THREAT, for_rooks & tally.attacks[side][ROOK])
    _add_victims(tally, board, side, terms.HANGING, victims & ours & ~theirs)
    add(tally, side, terms.UNGUARDED, popcount(pieces & ~theirs))
    add(tally, side, terms.UNGUARDED + 1, popcount(victims & ~pieces & ~theirs))
    add(tally, side, terms.KING_THREAT, popcount(loose & tally.attacks[side][KING]))
    add(tally, side, terms.RESTRICTED, popcount(ours & theirs & ~held))

    pushes = advanced(side, board.by_kind[PAWN] & board.by_side[side]) & ~tally.occupied
    pushes |= advanced(side, pushes & RANK_1 << (16 + 24 * side)) & ~tally.occupied
    pushes &= ~tally.attacks[enemy][PAWN] & (ours | ~theirs)
    add(tally, side, terms.PUSH_THREAT, popcount(beside(advanced(side, pushes)) & pieces))

    queens = victims & board.by_kind[QUEEN]
    if queens and not queens & (queens - 1):  # a side with several can spare one
        _add_harrying(tally, side, lowest(queens), ~board.by_side[side] & ~held)


def _add_victims(tally: Tally, board: Board, side: int, term: int, victims: int) -> None:
    while victims:
        add(tally, side, term + board.kinds[lowest(victims)], 1)
        victims &= victims - 1


def _add_harrying(tally: Tally, side: int, queen: int, safe: int) -> None:
    leaps = KNIGHT_ATTACKS[queen] & tally.attacks[side][KNIGHT]
    slides = bishop_attacks(queen, tally.occupied) & tally.attacks[side][BISHOP]
    slides |= rook_attacks(queen, tally.occupied) & tally.attacks[side][ROOK]
    add(tally, side, terms.QUEEN_HARRIED, popcount(leaps & safe))
    add(tally, side, terms.QUEEN_HARRIED + 1, popcount(slides & safe & tally.attacked_twice[side]))
