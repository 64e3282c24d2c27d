cimport cython

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board, attackers_to
from hanpan.chess.move cimport move_of
from hanpan.chess.movegen cimport MoveList, generate

cdef int SEE_VALUES[7]

cdef int material_gain(Board board, int move) noexcept nogil
@cython.locals(kind=int)
cdef bint see_ge(Board board, int move, int threshold) noexcept nogil
@cython.locals(moves=MoveList)
cpdef winning_capture(Board board)
