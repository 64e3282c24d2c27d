cimport cython

from hanpan.chess.bits cimport *
from hanpan.engine.search.frame cimport MAX_FAILED_MOVES, Frame, is_noisy, update_pv
from hanpan.engine.search.history cimport (
    update_correction_history, update_histories, update_last_move_history,
)
from hanpan.engine.search.native cimport (
    EXACT, INFINITE, LOWER_BOUND, MATE, MATE_BOUND, NO_SCORE, UPPER_BOUND,
)
from hanpan.engine.search.picker cimport next_move, only_bad_captures_left, start_picking
from hanpan.engine.search.pruning cimport late_move_reduction, should_prune
from hanpan.engine.search.quiescence cimport qsearch
from hanpan.engine.search.see cimport see_ge
from hanpan.engine.search.state cimport (
    SearchState, enter_node, evaluate_node, no_move_score, push_move,
)
from hanpan.engine.search.transposition cimport probe, store, tt_cutoff

cdef int _TEMPO

@cython.locals(pv_node=bint, by_far=bint)
cdef int search(
    SearchState state, Frame frame, int depth, int alpha, int beta, bint cut_node
) noexcept nogil
cdef bint _is_improving(Frame frame) noexcept nogil
cdef void _credit_last_move(SearchState state, Frame frame) noexcept nogil
cdef bint _reverse_futility(Frame frame, int depth, int beta, int estimate) noexcept nogil
cdef int _null_move(
    SearchState state, Frame frame, int depth, int beta, int estimate, bint cut_node
) noexcept nogil
cdef int _probcut(SearchState state, Frame frame, int depth, int probcut_beta) noexcept nogil
cdef bint _may_be_singular(SearchState state, Frame frame, int depth) noexcept nogil
@cython.locals(best=int, best_move=int, may_prune=bint)
cdef int _search_moves(
    SearchState state, Frame frame, int depth, int alpha, int beta, bint cut_node, int tt_extension,
    bint exclude_tt_move,
) noexcept nogil
@cython.locals(pv_node=bint, expect_cut=bint)
cdef int search_move(
    SearchState state, Frame frame, int move, int depth, int extension, int alpha, int beta,
    int move_count, bint cut_node,
) noexcept nogil
@cython.locals(bound=int)
cdef void _update_tables(
    SearchState state, Frame frame, int move, int score, int depth, int beta, bint cut_node
) noexcept nogil
