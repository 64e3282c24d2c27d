from hanpan.chess.attacks cimport KNIGHT_ATTACKS, bishop_attacks, rook_attacks
from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board
from hanpan.engine.evaluation cimport terms
from hanpan.engine.evaluation.geometry cimport advanced, beside
from hanpan.engine.evaluation.tally cimport Tally, add

cdef void add_threats(Tally tally, Board board, int side) noexcept nogil
cdef void _add_victims(
    Tally tally, Board board, int side, int term, Bitboard victims
) noexcept nogil
cdef void _add_harrying(Tally tally, int side, int queen, Bitboard safe) noexcept nogil
