cimport cython

from hanpan.chess.bits cimport *
from hanpan.engine.search.exchange cimport gains_at_least
from hanpan.engine.search.frame cimport MOST_FAILURES, Frame, extend_pv, is_noisy
from hanpan.engine.search.history cimport learn_correction, reward, reward_last_move
from hanpan.engine.search.native cimport EXACT, INFINITE, LOWER, MATE, MATING, NO_SCORE, UPPER
from hanpan.engine.search.picker cimport next_move, only_losing_captures_left, start_picking
from hanpan.engine.search.pruning cimport is_hopeless, reduction
from hanpan.engine.search.quiescence cimport quiesce
from hanpan.engine.search.state cimport State, appraise, descend, enter, stuck
from hanpan.engine.search.table cimport probe, settles, store

@cython.locals(on_pv=bint)
cdef int search(
    State state, Frame frame, int depth, int alpha, int beta, bint cut_node
) noexcept nogil
cdef bint _is_improving(Frame frame) noexcept nogil
cdef int _prove_without_moving(
    State state, Frame frame, int depth, int beta, int guess, bint cut_node
) noexcept nogil
cdef int _prove_by_capture(State state, Frame frame, int depth, int bar) noexcept nogil
cdef bint _may_be_singular(State state, Frame frame, int depth) noexcept nogil
@cython.locals(best=int, best_move=int)
cdef int _search_moves(
    State state, Frame frame, int depth, int alpha, int beta, bint cut_node, int hash_extension,
    bint without_hash_move,
) noexcept nogil
@cython.locals(on_pv=bint, expect_cut=bint)
cdef int search_move(
    State state, Frame frame, int move, int depth, int extension, int alpha, int beta, int tried,
    bint cut_node,
) noexcept nogil
@cython.locals(bound=int)
cdef void _learn(
    State state, Frame frame, int move, int score, int depth, int beta, bint cut_node
) noexcept nogil
