cimport cython

from hanpan.chess.bits cimport *
from hanpan.chess.move cimport Move, move_of

@cython.final
cdef class PgnNode:
    cdef readonly object before, position
    cdef int _code
    cdef public object comment_before, comment, nags
    cdef object _variations

@cython.locals(node=PgnNode)
cdef PgnNode new_node(object before, int code, object position)
