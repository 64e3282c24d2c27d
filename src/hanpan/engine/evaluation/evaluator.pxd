from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board, copy_board
from hanpan.engine.evaluation.endgames cimport FULL_SCALE, mop_up, scale_factor
from hanpan.engine.evaluation.incremental cimport IncrementalBoard, refresh_incremental
from hanpan.engine.evaluation.network cimport forward

cdef int _MAX_EVAL, _WON, _LARGE_LEAD, _EXTRA_PAWN

cdef int evaluate(IncrementalBoard board, bint stalemate_draws) noexcept nogil
cdef int _damped(int output) noexcept nogil
cdef int _large_lead_bonus(IncrementalBoard board) noexcept nogil
cdef IncrementalBoard _incremental_board(Board position)
