cimport cython
from libc.stdint cimport int16_t, int64_t

from hanpan.chess.bits cimport *
from hanpan.engine.evaluation.network cimport ROWS
from hanpan.engine.evaluation.signals cimport Signals, add_row, silence
from hanpan.engine.evaluation.terms cimport WEIGHTS

cdef enum:
    _MOST_NOTES = 2048

@cython.final
cdef class Tally:
    cdef Signals signals[2]
    cdef int64_t score
    cdef Bitboard occupied, passers
    cdef int kings[2]
    cdef Bitboard attacks[2][7]
    cdef Bitboard attacked_twice[2]
    cdef Bitboard zones[2]
    cdef int zone_attackers[2]
    cdef int zone_attacks[2]
    cdef int noted[2]
    cdef int settled[2]
    cdef int16_t terms[2][_MOST_NOTES]
    cdef int16_t counts[2][_MOST_NOTES]

# A count of 0 is written too, and then overwritten: a branch would often be mispredicted.
cdef inline void add(Tally tally, int side, int term, int count) noexcept nogil:
    cdef int note = tally.noted[side]
    tally.terms[side][note], tally.counts[side][note] = term, count
    tally.noted[side] = note + (count != 0)

cdef void start_tally(Tally tally) noexcept nogil
@cython.locals(score=int64_t, signals=Signals[1])
cdef void settle(Tally tally, int side) noexcept nogil
