cimport cython
from libc.stdint cimport int64_t

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board
from hanpan.engine.evaluation.accumulator cimport WIDTH, Accumulator
from hanpan.engine.evaluation.incremental cimport IncrementalBoard, piece_index
from hanpan.engine.evaluation.vectors cimport CLIP, add_rows, instruction_set, rows_of, weighted_sum

cdef enum:
    _OUTPUT_BUCKETS = 8

cdef Accumulator* _ROWS
cdef int _BIAS_ROW
cdef int _OUTPUT_BIASES[_OUTPUT_BUCKETS]
cdef int _VIEWS[2][64]
cdef bint _vectors

@cython.locals(total=int64_t)
cdef int forward(IncrementalBoard board) noexcept nogil
cdef void _update_accumulator(IncrementalBoard board, int side, int view) noexcept nogil
cdef void _refresh_accumulator(IncrementalBoard board, int side, int view) noexcept nogil
cdef int _view(Board board, int side) noexcept nogil
cdef int _feature(int view, int piece) noexcept nogil
