"""The part of the evaluation that is kept up to date from move to move."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import BLACK, NOWHERE, PAWN, WHITE, lowest
    from hanpan.chess.board import Board
    from hanpan.chess.zobrist import PIECE_KEYS
    from hanpan.engine.evaluation import terms
    from hanpan.engine.evaluation.geometry import from_edge, rank_for
    from hanpan.engine.evaluation.network import ROWS
    from hanpan.engine.evaluation.signals import add_row, silence
    from hanpan.engine.evaluation.terms import WEIGHTS

    PHASE_OF = [0] * 7

PHASE_OF[:] = [0, 0, 1, 1, 2, 4, 0]  # by kind; the starting position has 24


class TrackedBoard(Board):
    """A board that knows the worth of its pieces on their squares."""

    if not cython.compiled:

        def __init__(self) -> None:
            self.placement = 0  # packed, from White's side
            self.signals = [silence(), silence()]  # of each side's pieces, for the network
            self.phase = 0
            self.pawn_key = 0
            self.piece_keys = [0, 0]  # of each side's other pieces


def start_tracking(board: TrackedBoard) -> None:
    board.placement = board.phase = 0
    board.pawn_key = board.piece_keys[WHITE] = board.piece_keys[BLACK] = NOWHERE
    for side in range(2):
        board.signals[side] = silence()
        _count_in(board, board, side, board.by_side[side], 1)


def track_move(board: TrackedBoard, before: TrackedBoard) -> None:
    """Catch up with a move that was made from `before`, by the squares that it changed."""
    board.placement = before.placement
    board.phase = before.phase
    board.pawn_key = before.pawn_key
    for side in range(2):
        board.signals[side] = before.signals[side]
        board.piece_keys[side] = before.piece_keys[side]
        _count_in(board, before, side, before.by_side[side] & ~board.by_side[side], -1)
        _count_in(board, board, side, board.by_side[side] & ~before.by_side[side], 1)


def placement_term(side: int, kind: int, square: int) -> int:
    return terms.PLACEMENT + 32 * (kind - 1) + 4 * rank_for(side, square) + from_edge(square)


def _count_in(board: TrackedBoard, source: Board, side: int, squares: int, sign: int) -> None:
    while squares:
        square = lowest(squares)
        squares &= squares - 1
        kind = source.kinds[square]
        piece, place = terms.MATERIAL + kind, placement_term(side, kind, square)
        board.placement += (WEIGHTS[piece] + WEIGHTS[place]) * (-sign if side else sign)
        add_row(board.signals, side, ROWS, piece, sign)
        add_row(board.signals, side, ROWS, place, sign)
        board.phase += PHASE_OF[kind] * sign
        if kind == PAWN:
            board.pawn_key ^= PIECE_KEYS[side][kind][square]
        else:
            board.piece_keys[side] ^= PIECE_KEYS[side][kind][square]
