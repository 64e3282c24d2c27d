cimport cython
from libc.stdint cimport int64_t

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport piece_attacks
from hanpan.chess.movegen cimport generate, is_legal
from hanpan.engine.evaluation.geometry cimport shift_forward, shift_sideways
from hanpan.engine.search.frame cimport Frame, is_noisy
from hanpan.engine.search.history cimport capture_history, quiet_history
from hanpan.engine.search.see cimport material_gain, see_ge
from hanpan.engine.search.state cimport SearchState

cdef enum:
    _TT_MOVE, _GENERATE_NOISY, _GOOD_NOISY, _QUIET, _BAD_NOISY

cdef void start_picking(Frame frame, bint skip_quiets) noexcept nogil
@cython.locals(wanted=bint)
cdef int next_move(SearchState state, Frame frame) noexcept nogil
cdef bint only_bad_captures_left(Frame frame) noexcept nogil
cdef bint gives_direct_check(Frame frame, int move) noexcept nogil
cdef void _find_threats_and_checks(Frame frame) noexcept nogil
cdef void _queue_noisy(SearchState state, Frame frame) noexcept nogil
cdef void _queue_noisy_between(
    SearchState state, Frame frame, Bitboard origins, Bitboard targets
) noexcept nogil
cdef void _queue_quiet(SearchState state, Frame frame) noexcept nogil
cdef int _escape_bonus(Frame frame, int move) noexcept nogil
cdef void _enqueue(Frame frame, int move, int64_t score) noexcept nogil
cdef int _pick_best(Frame frame) noexcept nogil
