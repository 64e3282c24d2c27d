from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board

cdef int half_points(Board board, int side) noexcept nogil
cdef bint has_winning_material(Board board, int side) noexcept nogil
