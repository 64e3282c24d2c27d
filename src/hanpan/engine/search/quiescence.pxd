cimport cython

from hanpan.chess.bits cimport *
from hanpan.chess.movegen cimport generate
from hanpan.engine.search.exchange cimport gains_at_least, immediate_gain
from hanpan.engine.search.frame cimport Frame
from hanpan.engine.search.native cimport INFINITE, LOWER, MATING, NO_SCORE, UPPER
from hanpan.engine.search.picker cimport next_move, only_losing_captures_left, start_picking
from hanpan.engine.search.state cimport State, appraise, descend, enter, stuck
from hanpan.engine.search.table cimport probe, settles, store

cdef int quiesce(State state, Frame frame, int alpha, int beta) noexcept nogil
cdef bint _is_cornered(State state, Frame frame) noexcept nogil
@cython.locals(best_move=int)
cdef int _try_captures(State state, Frame frame, int alpha, int beta, int best) noexcept nogil
cdef bint _is_futile(Frame frame, int move, int alpha) noexcept nogil
