cimport cython
from libc.stdint cimport int64_t, uint64_t

from hanpan.chess.bits cimport *
from hanpan.chess.board cimport make_move
from hanpan.chess.movegen cimport MoveList, generate
from hanpan.engine.evaluation.evaluator cimport evaluate
from hanpan.engine.evaluation.incremental cimport update_incremental
from hanpan.engine.search.frame cimport (
    SENTINEL_FRAMES, Frame, make_frames, piece_to_index, unlink_frames,
)
from hanpan.engine.search.history cimport History, eval_correction
from hanpan.engine.search.native cimport (
    INFINITE, MATE, MATE_BOUND, MAX_PLY, NO_SCORE, NODES_PER_POLL, seconds,
)
from hanpan.engine.search.transposition cimport TranspositionTable, prefetch_entry, tt_cutoff

cdef enum:
    MAX_GAME_HISTORY = 150

cdef double _SECONDS_BETWEEN_SIGNALS

@cython.final
cdef class StopSignal:
    cdef readonly bint stopped

cdef class SearchState:
    cdef readonly object rule_set
    cdef readonly bint aborted
    cdef bint king_capture_wins
    cdef readonly int64_t nodes
    cdef readonly TranspositionTable table
    cdef History history
    cdef MoveList scratch
    cdef list frames
    cdef Frame root
    cdef StopSignal signal
    cdef object interruption
    cdef bint on_main_thread
    cdef int64_t node_limit
    cdef int root_depth, draw_plies
    cdef double deadline, next_signal_check
    cdef uint64_t keys[MAX_GAME_HISTORY + MAX_PLY + 2]

cdef void push_move(SearchState state, Frame frame, int move) noexcept nogil
cdef int enter_node(SearchState state, Frame frame) noexcept nogil
cdef void poll_limits(SearchState state) noexcept nogil
cdef void _run_signal_handlers(SearchState state) noexcept with gil
@cython.locals(seen=bint)
cdef bint _is_repetition(SearchState state, Frame frame) noexcept nogil
cdef bint _is_insufficient_material(SearchState state, Frame frame) noexcept nogil
cdef int no_move_score(SearchState state, Frame frame) noexcept nogil
cdef int evaluate_node(SearchState state, Frame frame) noexcept nogil
