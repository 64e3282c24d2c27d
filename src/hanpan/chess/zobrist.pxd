from libc.stdint cimport uint64_t

cdef uint64_t PIECE_KEYS[2][7][64]
cdef uint64_t SQUARE_KEYS[64]
cdef uint64_t BLACK_KEY
