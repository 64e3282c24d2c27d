cimport cython
from libc.stdint cimport int64_t, uint16_t

from hanpan.chess.bits cimport *
from hanpan.engine.evaluation.tracking cimport TrackedBoard
from hanpan.engine.search.native cimport DEEPEST, NO_SCORE

cdef enum:
    MOST_FAILURES = 48

cdef int BLANKS

@cython.final
cdef class Frame(TrackedBoard):
    cdef Frame next, previous
    cdef int ply, reversible, arrival, double_extensions, raw_eval, static_eval, killer
    cdef int move, cutoffs
    cdef bint careful, improving, was_pv, skip_quiets
    cdef Bitboard threats
    cdef int hash_move, hash_score, hash_depth, hash_bound
    cdef int stage, cursor, queued, deferred, failure_count, pv_length
    cdef Bitboard checking_squares[7]
    cdef uint16_t failures[MOST_FAILURES]
    cdef uint16_t pv[DEEPEST + 1]
    cdef int64_t queue[MOST_MOVES]

@cython.locals(frame=Frame, previous=Frame)
cdef list make_frames()
@cython.locals(frame=Frame)
cdef unlink_frames(list frames)
cdef bint is_noisy(Frame frame, int move) noexcept nogil
cdef int piece_and_target(Frame frame, int move) noexcept nogil
cdef void extend_pv(Frame frame, int move) noexcept nogil
