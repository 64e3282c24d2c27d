from hanpan.chess.attacks cimport KING_ATTACKS, KNIGHT_ATTACKS, bishop_attacks, rook_attacks
from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board
from hanpan.engine.evaluation cimport terms
from hanpan.engine.evaluation.pawns cimport AHEAD
from hanpan.engine.evaluation.terms cimport Tally, add, advanced, beside, distance, rank_for

cdef Bitboard _CENTRES

cdef void start_attacks(Tally tally, Board board, int side) noexcept nogil
cdef void add_pieces(Tally tally, Board board, int side) noexcept nogil
cdef void _add_reach(
    Tally tally, Board board, int side, int kind, int square, Bitboard useful
) noexcept nogil
cdef void _add_minor(
    Tally tally, Board board, int side, int kind, int square, Bitboard stuck_pawns
) noexcept nogil
cdef void _add_rook(Tally tally, Board board, int side, int square) noexcept nogil
cdef void _add_space(Tally tally, Board board, int side) noexcept nogil
