cimport cython
from libc.stdint cimport uint64_t

from hanpan.chess.bits cimport *
from hanpan.engine.search.frame cimport Frame
from hanpan.engine.search.native cimport EXACT, LOWER, MATING, NO_SCORE, UPPER, prefetch, words_of

@cython.final
cdef class Table:
    cdef object memory
    cdef uint64_t* words
    cdef uint64_t buckets
    cdef int age

cdef void expect(Table table, uint64_t key) noexcept nogil
cdef void probe(Table table, Frame frame) noexcept nogil
cdef bint settles(Frame frame, int beta) noexcept nogil
@cython.locals(entry=uint64_t)
cdef void store(Table table, Frame frame, int move, int score, int depth, int bound) noexcept nogil
cdef uint64_t _bucket(Table table, uint64_t key) noexcept nogil
cdef int _field(uint64_t entry, int start, int width) noexcept nogil
cdef int _worth(Table table, uint64_t slot) noexcept nogil
cdef int _shift_mate(int score, int plies) noexcept nogil
