from hanpan.chess.bits cimport *
from hanpan.engine.search.exchange cimport gains_at_least
from hanpan.engine.search.frame cimport Frame, is_noisy
from hanpan.engine.search.history cimport capture_merit, quiet_merit
from hanpan.engine.search.picker cimport checks_directly
from hanpan.engine.search.state cimport State

cdef int _LOGARITHMS[64]

cdef bint is_hopeless(
    State state, Frame frame, int move, int depth, int alpha, int tried
) noexcept nogil
cdef int reduction(
    State state, Frame frame, int move, int depth, int tried, bint on_pv, bint cut_node
) noexcept nogil
cdef int _base_reduction(int depth, int tried) noexcept nogil
