# Header only: the C version of native.py, which is not compiled.
from libc.stdint cimport uint64_t

from hanpan.engine.buffers cimport address_of

cdef enum:
    MAX_PLY = 120
    MATE = 32000
    MATE_BOUND = MATE - 2 * MAX_PLY
    INFINITE = MATE + 1
    NO_SCORE = MATE + 2
    UPPER_BOUND = 1
    LOWER_BOUND = 2
    EXACT = 3
    NODES_PER_POLL = 256

cdef extern from * nogil:
    """
    static inline double hanpan_seconds(void) {
    #if PY_VERSION_HEX >= 0x030D0000
        PyTime_t now;
        PyTime_PerfCounterRaw(&now);
        return PyTime_AsSecondsDouble(now);
    #else
        return _PyTime_AsSecondsDouble(_PyTime_GetPerfCounter());
    #endif
    }

    #if defined(__GNUC__)
    #define hanpan_prefetch(words, index) __builtin_prefetch((words) + (index))
    #else
    #define hanpan_prefetch(words, index) ((void)0)
    #endif
    """
    double seconds "hanpan_seconds" () noexcept
    void prefetch "hanpan_prefetch" (uint64_t* words, uint64_t index) noexcept

cdef inline uint64_t* words_of(object memory) except NULL:
    return <uint64_t*>address_of(memory)
