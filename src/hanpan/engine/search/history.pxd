cimport cython
from libc.stdint cimport int16_t, uint64_t

from hanpan.chess.bits cimport *
from hanpan.engine.search.frame cimport Frame, is_noisy, piece_and_target

cdef enum:
    _ARRIVALS = 14 * 64
    _CORRECTIONS = 8192

@cython.final
cdef class History:
    cdef int16_t quiets[8 * 4096]
    cdef int16_t sequels[_ARRIVALS * _ARRIVALS]
    cdef int16_t captures[_ARRIVALS * 7]
    cdef int16_t corrections[4 * 2 * _CORRECTIONS]

cdef int quiet_merit(History history, Frame frame, int move) noexcept nogil
cdef int capture_merit(History history, Frame frame, int move) noexcept nogil
@cython.locals(quiet=bint)
cdef void reward(History history, Frame frame, int move, int depth) noexcept nogil
cdef void reward_last_move(History history, Frame frame, int bonus) noexcept nogil
cdef void _credit(History history, Frame frame, int move, int bonus) noexcept nogil
cdef void _credit_sequel(History history, int earlier, int arrival, int bonus) noexcept nogil
cdef int correction(History history, Frame frame) noexcept nogil
cdef void learn_correction(History history, Frame frame, int score, int depth) noexcept nogil
cdef int _nudged(int value, int bonus) noexcept nogil
cdef int _quiet_slot(Frame frame, int move) noexcept nogil
cdef int _capture_slot(Frame frame, int move) noexcept nogil
@cython.locals(key=uint64_t)
cdef int _correction_slot(Frame frame, int aspect) noexcept nogil
