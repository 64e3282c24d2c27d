cimport cython
from libc.stdint cimport int64_t, uint16_t

from hanpan.chess.bits cimport *
from hanpan.engine.evaluation.incremental cimport IncrementalBoard
from hanpan.engine.search.native cimport MAX_PLY, NO_SCORE

cdef enum:
    MAX_FAILED_MOVES = 48

cdef int SENTINEL_FRAMES

@cython.final
cdef class Frame(IncrementalBoard):
    cdef Frame next, previous
    cdef int ply, reversible_plies, last_piece_to, double_extensions, raw_eval, static_eval, killer
    cdef int move, cutoff_count
    cdef bint near_root, improving, tt_pv, skip_quiets
    cdef Bitboard threats
    cdef int tt_move, tt_score, tt_depth, tt_bound
    cdef int stage, cursor, queue_length, bad_noisy_count, failed_count, pv_length
    cdef Bitboard checking_squares[7]
    cdef Bitboard cheaper_threats[7]
    cdef uint16_t failed_moves[MAX_FAILED_MOVES]
    cdef uint16_t pv[MAX_PLY + 1]
    cdef int64_t queue[MAX_MOVES]

@cython.locals(frame=Frame, previous=Frame)
cdef list make_frames()
@cython.locals(frame=Frame)
cdef unlink_frames(list frames)
cdef bint is_noisy(Frame frame, int move) noexcept nogil
cdef int piece_to_index(Frame frame, int move) noexcept nogil
cdef void update_pv(Frame frame, int move) noexcept nogil
