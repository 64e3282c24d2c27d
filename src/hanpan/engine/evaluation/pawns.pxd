cimport cython

from hanpan.chess.attacks cimport PAWN_ATTACKS, rook_attacks
from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board
from hanpan.engine.evaluation cimport terms
from hanpan.engine.evaluation.geometry cimport advanced, beside, distance, from_edge, rank_for
from hanpan.engine.evaluation.tally cimport Tally, add

cdef Bitboard AHEAD[2][64]

cdef void add_structure(Tally tally, Board board, int side) noexcept nogil
@cython.locals(steps=int)
cdef int _steps_to(int king, Bitboard pawns) noexcept nogil
cdef void _add_pawn(Tally tally, Board board, int side, int square) noexcept nogil
cdef void _add_shelter(Tally tally, Board board, int side) noexcept nogil
cdef int _nearest_rank(int side, Bitboard pawns) noexcept nogil
cdef void add_passers(Tally tally, Board board, int side) noexcept nogil
cdef bint _outruns_king(Tally tally, Board board, int side, int square) noexcept nogil
