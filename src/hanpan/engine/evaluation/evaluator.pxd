cimport cython
from libc.stdint cimport int64_t, uint64_t

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board, copy_board
from hanpan.chess.zobrist cimport PIECE_KEYS
from hanpan.engine.evaluation cimport terms
from hanpan.engine.evaluation.endings cimport FULL_SCALE, mop_up, winning_scale
from hanpan.engine.evaluation.king cimport add_king_attack
from hanpan.engine.evaluation.network cimport interplay
from hanpan.engine.evaluation.pawns cimport add_passers, add_structure
from hanpan.engine.evaluation.pieces cimport add_control, add_pieces, start_attacks
from hanpan.engine.evaluation.signals cimport Signals, add_row
from hanpan.engine.evaluation.tally cimport Tally, add, settle, start_tally
from hanpan.engine.evaluation.threats cimport add_threats
from hanpan.engine.evaluation.tracking cimport TrackedBoard, placement_term, start_tracking

cdef enum:
    _CACHE_SIZE = 4096
    _FULL_PHASE = 24
    _HIGHEST = 20000

@cython.final
cdef class Evaluator:
    cdef bint stalemate_draws
    cdef Tally tally
    cdef uint64_t keys[_CACHE_SIZE]
    cdef int64_t scores[_CACHE_SIZE]
    cdef Bitboard passers[_CACHE_SIZE]
    cdef Signals signals[2 * _CACHE_SIZE]

cdef int evaluate(Evaluator evaluator, TrackedBoard board) noexcept nogil
cdef void _begin(Tally tally, TrackedBoard board) noexcept nogil
cdef void _recall_structure(Evaluator evaluator, Tally tally, TrackedBoard board) noexcept nogil
cdef void _add_structures(Tally tally, TrackedBoard board) noexcept nogil
cdef void _add_activity(Tally tally, TrackedBoard board) noexcept nogil
cdef int _lead(Tally tally, TrackedBoard board) noexcept nogil
cdef int _scale(TrackedBoard board, int lead, bint stalemate_draws) noexcept nogil
cdef int _taper(int64_t packed, TrackedBoard board) noexcept nogil
cdef int _divide(int64_t amount, int divisor) noexcept nogil
cdef TrackedBoard _tracked(Board position)
@cython.locals(side=int, tally=Tally)
cpdef explain(Board position)
cdef tuple _counted(Tally tally, int side)
