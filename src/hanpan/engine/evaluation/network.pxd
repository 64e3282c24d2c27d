cimport cython
from libc.stdint cimport int16_t, int64_t

from hanpan.engine.evaluation.signals cimport UNITS, WIDTH, Signals, signal, signals_of
from hanpan.engine.evaluation.terms cimport MOST_WEIGHTS

cdef Signals ROWS[MOST_WEIGHTS]
cdef int16_t _WORTH[2][WIDTH]

cdef enum:
    _SATURATED = 1024

cdef _load()
@cython.locals(middlegame=int, endgame=int, unit=int)
cdef int64_t interplay(Signals* signals, int mover) noexcept nogil
@cython.locals(level=int16_t)
cdef int16_t _strength(int16_t total) noexcept nogil
cdef int64_t _packed(int middlegame, int64_t endgame) noexcept nogil
