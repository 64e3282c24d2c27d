cimport cython

@cython.final
cdef class PgnNode:
    cdef readonly object before, move, position
    cdef public object comment_before, comment, nags
    cdef object _variations

@cython.locals(node=PgnNode)
cdef PgnNode new_node(object before, object move, object position)
