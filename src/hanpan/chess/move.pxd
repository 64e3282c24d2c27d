cimport cython

from hanpan.chess.bits cimport *

cdef list _KNOWN

@cython.final
cdef class Move:
    cdef readonly int code

@cython.locals(move=Move)
cdef Move move_of(int code)
