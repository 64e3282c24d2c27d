cimport cython

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board, attackers_to

cdef int WORTH[7]

cdef int immediate_gain(Board board, int move) noexcept nogil
@cython.locals(kind=int)
cdef bint gains_at_least(Board board, int move, int threshold) noexcept nogil
