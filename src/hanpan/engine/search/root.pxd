cimport cython
from libc.stdint cimport int64_t

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport copy_board, king_attackers
from hanpan.chess.move cimport Move, move_of
from hanpan.chess.movegen cimport MoveList
from hanpan.chess.position cimport Position
from hanpan.engine.evaluation.tracking cimport start_tracking
from hanpan.engine.search.frame cimport Frame, extend_pv
from hanpan.engine.search.native cimport DEEPEST, INFINITE, MATE, MATING, seconds
from hanpan.engine.search.picker cimport next_move, start_picking
from hanpan.engine.search.state cimport LONGEST_PAST, State, StopSignal, appraise, descend
from hanpan.engine.search.table cimport probe
from hanpan.engine.search.tree cimport search_move

@cython.final
cdef class Searcher(State):
    cdef MoveList moves
    cdef int score
    cdef int64_t efforts[4096]

@cython.locals(position=Position)
cdef _set_position(Searcher searcher, Frame root, list positions)
cdef bint _is_safe(Searcher searcher, Frame root, int move) noexcept
cdef void _search_without_gil(Searcher searcher, int first, int depth, int guess) noexcept
@cython.locals(alpha=int, beta=int, margin=int)
cdef void _aspire(Searcher searcher, int first, int depth, int guess) noexcept nogil
@cython.locals(best=int)
cdef int _search_candidates(
    Searcher searcher, Frame root, int first, int depth, int alpha, int beta
) noexcept nogil
