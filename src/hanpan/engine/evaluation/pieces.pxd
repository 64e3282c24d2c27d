from hanpan.chess.attacks cimport KING_ATTACKS, KNIGHT_ATTACKS, bishop_attacks, rook_attacks
from hanpan.chess.bits cimport *
from hanpan.chess.board cimport Board
from hanpan.engine.evaluation cimport terms
from hanpan.engine.evaluation.pawns cimport AHEAD
from hanpan.engine.evaluation.geometry cimport advanced, beside, distance, rank_for
from hanpan.engine.evaluation.tally cimport Tally, add

cdef Bitboard _CENTRES, _MIDDLE_RANKS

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
cdef void add_control(Tally tally, Board board, int side) noexcept nogil
