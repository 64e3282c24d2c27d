cimport cython
from libc.stdint cimport int16_t, int64_t

from hanpan.chess.bits cimport *

cdef enum:
    MOST_WEIGHTS = 768

cdef int64_t WEIGHTS[MOST_WEIGHTS]

cdef int MATERIAL, PLACEMENT, TEMPO, CASTLING, ISOLATED, DOUBLED, BACKWARD, WEAK_ON_OPEN_FILE
cdef int SIDE_BY_SIDE, SUPPORTED, CANDIDATE, PASSED, PASSED_OWN_KING, PASSED_ENEMY_KING
cdef int PASSED_BLOCKED, PASSED_SAFE_STEP, PASSED_SAFE_PATH, PASSED_ESCORTED, UNSTOPPABLE
cdef int KNIGHT_MOBILITY, BISHOP_MOBILITY, ROOK_MOBILITY, QUEEN_MOBILITY, WITH_PAWNS
cdef int FROM_OWN_KING, FROM_ENEMY_KING, OUTPOST, BEHIND_PAWN, BISHOP_PAIR, BISHOP_PAWNS
cdef int ROOK_FILE, SPACE, PAWN_THREAT, KNIGHT_THREAT, BISHOP_THREAT, ROOK_THREAT, HANGING
cdef int KING_THREAT, PUSH_THREAT, QUEEN_HARRIED, RESTRICTED, SHELTER, STORM, ZONE_ATTACKER
cdef int ZONE_PRESSURE, ZONE_HOLES, SAFE_CHECK, UNSAFE_CHECK, EXPOSURE
cdef int DANGER, FLANK, PAWNLESS_FLANK, PINNED, DISCOVERY, PASSED_FILE, PASSED_ROOK

@cython.final
cdef class Tally:
    cdef int64_t score
    cdef bint tracing
    cdef Bitboard occupied, passers
    cdef int kings[2]
    cdef Bitboard attacks[2][7]
    cdef Bitboard attacked_twice[2]
    cdef Bitboard zones[2]
    cdef int zone_attackers[2]
    cdef int zone_attacks[2]
    cdef int16_t counts[MOST_WEIGHTS]

cdef inline void add(Tally tally, int side, int term, int count) noexcept nogil:
    cdef int signed_count = -count if side else count
    tally.score += WEIGHTS[term] * signed_count
    if tally.tracing:
        tally.counts[term] += signed_count

cdef inline int distance(int first, int second) noexcept nogil:
    return max(abs((first & 7) - (second & 7)), abs((first >> 3) - (second >> 3)))

cdef inline int from_edge(int square) noexcept nogil:
    return min(square & 7, 7 - (square & 7))

cdef inline int rank_for(int side, int square) noexcept nogil:
    return (square >> 3) ^ (7 * side)

cdef inline Bitboard advanced(int side, Bitboard squares) noexcept nogil:
    return squares >> 8 if side else squares << 8

cdef inline Bitboard beside(Bitboard squares) noexcept nogil:
    return (squares & ~FILE_A) >> 1 | (squares & ~FILE_H) << 1
