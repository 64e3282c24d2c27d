# Header only: the C twins of signals.py, which is not compiled.
from libc.stdint cimport int16_t

cdef enum:
    UNITS = 16
    WIDTH = 2 * UNITS

cdef struct Signals:
    int16_t at[WIDTH]

cdef extern from * nogil:
    """
    static inline void hanpan_add_scaled(int16_t *sum, int16_t *row, int16_t count, int width) {
    #if defined(__GNUC__)
        /* Left to find the vectors by itself, GCC misses them inside another loop. */
        typedef uint16_t eight __attribute__((vector_size(16), aligned(2)));
        for (int index = 0; index < width / 8; index++)
            ((eight *)sum)[index] += ((eight *)row)[index] * (uint16_t)count;
    #else
        for (int index = 0; index < width; index++) sum[index] += row[index] * count;
    #endif
    }
    """
    void _add_scaled "hanpan_add_scaled" (int16_t*, int16_t*, int16_t, int) noexcept

cdef inline Signals signals_of(list numbers):
    cdef Signals signals
    cdef int index
    for index in range(WIDTH):
        signals.at[index] = numbers[index]
    return signals

cdef inline Signals silence() noexcept nogil:
    cdef Signals signals
    cdef int index
    for index in range(WIDTH):
        signals.at[index] = 0
    return signals

cdef inline void add_row(Signals* sums, int side, Signals* rows, int row, int count) noexcept nogil:
    _add_scaled(sums[side].at, rows[row].at, count, WIDTH)

cdef inline int16_t signal(Signals* sums, int side, int index) noexcept nogil:
    return sums[side].at[index]
