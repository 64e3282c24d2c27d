from libc.stdint cimport uint16_t, uint64_t

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board
from hanpan.chess.zobrist cimport PIECE_KEYS
from hanpan.engine.evaluation.accumulator cimport Accumulator

cdef int _PHASE_OF[7]
cdef int _MATERIAL_OF[7]

cdef class IncrementalBoard(Board):
    cdef IncrementalBoard parent
    cdef int phase, material
    cdef uint64_t pawn_key
    cdef uint64_t non_pawn_keys[2]
    cdef int added_count, change_count
    cdef bint computed[2]
    cdef uint16_t changes[64]
    cdef uint16_t features[64]
    cdef Accumulator accumulators[2]

cdef void refresh_incremental(IncrementalBoard board) noexcept nogil
cdef void update_incremental(IncrementalBoard board, IncrementalBoard before) noexcept nogil
cdef int piece_index(Board board, int square) noexcept nogil
cdef void _update_pieces(
    IncrementalBoard board, Board source, Bitboard squares, int sign
) noexcept nogil
