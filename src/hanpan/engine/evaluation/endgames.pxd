cimport cython

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board
from hanpan.engine.evaluation.geometry cimport distance, edge_distance, relative_rank

cdef int FULL_SCALE

cdef int scale_factor(Board board, int side, bint stalemate_draws) noexcept nogil
cdef int _non_pawn_material(Board board, int side) noexcept nogil
cdef bint _is_rook_pawn_draw(Board board, int side) noexcept nogil
cdef int mop_up(Board board, int side, bint stalemate_draws) noexcept nogil
@cython.locals(best=int)
cdef int _escorted_pawn(Board board, int side) noexcept nogil
