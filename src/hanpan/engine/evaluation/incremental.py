"""What is updated incrementally with each move: sums, keys, and the pieces that changed."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import BB_EMPTY, BLACK, KING, PAWN, WHITE, lsb
    from hanpan.chess.board import Board
    from hanpan.chess.zobrist import PIECE_KEYS

    _PHASE_OF, _MATERIAL_OF = [0] * 7, [0] * 7

_PHASE_OF[:] = [0, 0, 1, 1, 2, 4, 0]  # by kind; the starting position has 24
_MATERIAL_OF[:] = [0, 1, 3, 3, 5, 9, 0]


class IncrementalBoard(Board):
    """A board that knows how it differs from its parent, the board one move earlier."""

    if not cython.compiled:

        def __init__(self) -> None:
            self.parent: IncrementalBoard = None  # type: ignore[assignment]
            self.phase = 0
            self.material = 0  # White's lead, in pawns
            self.pawn_key = 0
            self.non_pawn_keys = [0, 0]  # by side
            self.changes = [0] * 64  # the `piece_index` of the pieces added, then of those removed
            self.added_count = self.change_count = 0
            # The network's state, by side. An accumulator is computed only when it is needed.
            self.computed = [False, False]
            self.accumulators = [0, 0]
            self.features = [0] * 64  # working space


def refresh_incremental(board: IncrementalBoard) -> None:
    board.phase = board.material = board.change_count = 0
    board.pawn_key = board.non_pawn_keys[WHITE] = board.non_pawn_keys[BLACK] = BB_EMPTY
    board.computed[WHITE] = board.computed[BLACK] = False
    _update_pieces(board, board, board.by_side[WHITE] | board.by_side[BLACK], 1)


def update_incremental(board: IncrementalBoard, before: IncrementalBoard) -> None:
    """Update for a move that was made from `before`, by the squares that it changed."""
    board.phase, board.material, board.pawn_key = before.phase, before.material, before.pawn_key
    # In Chess960, a castling king or rook may land where the other stood.
    changed = before.by_kind[KING] ^ board.by_kind[KING]
    for side in range(2):
        board.non_pawn_keys[side] = before.non_pawn_keys[side]
        board.computed[side] = False
        changed |= before.by_side[side] ^ board.by_side[side]
    board.change_count = 0
    _update_pieces(board, board, changed & (board.by_side[WHITE] | board.by_side[BLACK]), 1)
    board.added_count = board.change_count
    _update_pieces(board, before, changed & (before.by_side[WHITE] | before.by_side[BLACK]), -1)


def piece_index(board: Board, square: int) -> int:
    """A number below 768: the kind of the piece on a square, a bit for its side, and the square."""
    return 128 * (board.kinds[square] - PAWN) + 64 * (board.by_side[BLACK] >> square & 1) + square


def _update_pieces(board: IncrementalBoard, source: Board, squares: int, sign: int) -> None:
    while squares:
        square = lsb(squares)
        squares &= squares - 1
        kind, index = source.kinds[square], piece_index(source, square)
        side = index >> 6 & 1
        board.changes[board.change_count] = index
        board.change_count += 1
        board.phase += _PHASE_OF[kind] * sign
        board.material += _MATERIAL_OF[kind] * (-sign if side else sign)
        if kind == PAWN:
            board.pawn_key ^= PIECE_KEYS[side][kind][square]
        else:
            board.non_pawn_keys[side] ^= PIECE_KEYS[side][kind][square]
