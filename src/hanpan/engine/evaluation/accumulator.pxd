# Header only: the C version of accumulator.py, which is not compiled.
from libc.stdint cimport int16_t

cdef enum:
    WIDTH = 512

cdef struct Accumulator:
    int16_t at[WIDTH]
