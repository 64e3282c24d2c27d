cimport cython
from libc.stdint cimport int64_t

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport piece_attacks
from hanpan.chess.movegen cimport generate, is_legal
from hanpan.engine.evaluation.geometry cimport advanced, beside
from hanpan.engine.search.exchange cimport gains_at_least, immediate_gain
from hanpan.engine.search.frame cimport Frame, is_noisy
from hanpan.engine.search.history cimport capture_merit, quiet_merit
from hanpan.engine.search.state cimport State

cdef enum:
    _HASH_MOVE, _LIST_NOISY, _NOISY, _QUIET, _DEFERRED

cdef void start_picking(Frame frame, bint skip_quiets) noexcept nogil
@cython.locals(wanted=bint)
cdef int next_move(State state, Frame frame) noexcept nogil
cdef bint only_losing_captures_left(Frame frame) noexcept nogil
cdef bint checks_directly(Frame frame, int move) noexcept nogil
cdef void _survey(Frame frame) noexcept nogil
cdef void _queue_noisy(State state, Frame frame) noexcept nogil
cdef void _queue_noisy_between(
    State state, Frame frame, Bitboard origins, Bitboard targets
) noexcept nogil
cdef void _queue_quiet(State state, Frame frame) noexcept nogil
cdef void _enqueue(Frame frame, int move, int64_t rank) noexcept nogil
cdef int _take_best(Frame frame) noexcept nogil
