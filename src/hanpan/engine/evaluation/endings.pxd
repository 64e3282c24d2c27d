from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board
from hanpan.engine.evaluation.geometry cimport distance, from_edge

cdef int FULL_SCALE

cdef int winning_scale(Board board, int side, bint stalemate_draws) noexcept nogil
cdef int _force(Board board, int side) noexcept nogil
cdef bint _opposite_bishops(Board board) noexcept nogil
cdef bint _king_holds_corner(Board board, int side) noexcept nogil
cdef int mop_up(Board board, int side) noexcept nogil
