from libc.stdint cimport int64_t, uint64_t

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board
from hanpan.chess.zobrist cimport PIECE_KEYS
from hanpan.engine.evaluation cimport terms
from hanpan.engine.evaluation.geometry cimport from_edge, rank_for
from hanpan.engine.evaluation.network cimport ROWS
from hanpan.engine.evaluation.signals cimport Signals, add_row, silence
from hanpan.engine.evaluation.terms cimport WEIGHTS

cdef int PHASE_OF[7]

cdef class TrackedBoard(Board):
    cdef Signals signals[2]
    cdef int64_t placement
    cdef int phase
    cdef uint64_t pawn_key
    cdef uint64_t piece_keys[2]

cdef void start_tracking(TrackedBoard board) noexcept nogil
cdef void track_move(TrackedBoard board, TrackedBoard before) noexcept nogil
cdef int placement_term(int side, int kind, int square) noexcept nogil
cdef void _count_in(
    TrackedBoard board, Board source, int side, Bitboard squares, int sign
) noexcept nogil
