from hanpan.chess.attacks cimport (
    BETWEEN, BISHOP_RAYS, KNIGHT_ATTACKS, ROOK_RAYS, bishop_attacks, rook_attacks,
)
from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board
from hanpan.engine.evaluation cimport terms
from hanpan.engine.evaluation.tally cimport Tally, add

cdef void add_king_attack(Tally tally, Board board, int side) noexcept nogil
cdef int _add_checks(Tally tally, int side, int kind, Bitboard squares, Bitboard safe) noexcept nogil
cdef int _add_flank(Tally tally, Board board, int side) noexcept nogil
cdef int _add_pins(Tally tally, Board board, int side) noexcept nogil
