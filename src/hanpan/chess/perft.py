"""Counting the leaves of the move tree: the standard test of a move generator."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import EVERYWHERE, check_signals
    from hanpan.chess.board import Board, copy_board, make_move
    from hanpan.chess.movegen import MoveList, generate

DEEPEST_PERFT = 32
_UNINTERRUPTED_DEPTH = 4  # a few milliseconds' work, between two looks at Ctrl-C


class Level:
    """A board and move list for each depth, made in advance since counting has no GIL."""

    def __init__(self, depth: int) -> None:
        if not 1 <= depth <= DEEPEST_PERFT:
            raise ValueError(f"depth must be from 0 to {DEEPEST_PERFT}")
        self.depth = depth
        self.board = Board()
        self.moves = MoveList()
        self.moves.counting = depth == 1
        if depth > 1:
            self.below = Level(depth - 1)


def count_leaves(board: Board, depth: int) -> int:
    if depth == 0:
        return 1
    top = Level(depth)
    copy_board(top.board, board)
    return _count_interruptibly(top)


def _count_interruptibly(level: Level) -> int:
    if level.depth <= _UNINTERRUPTED_DEPTH:
        with cython.nogil:
            return _count(level)
    leaves = 0
    for index in range(generate(level.board, level.moves, EVERYWHERE, EVERYWHERE)):
        check_signals()
        make_move(level.below.board, level.board, level.moves.codes[index])
        leaves += _count_interruptibly(level.below)
    return leaves


def _count(level: Level) -> int:
    count = generate(level.board, level.moves, EVERYWHERE, EVERYWHERE)
    if level.depth == 1:
        return count
    leaves = 0
    for index in range(count):
        make_move(level.below.board, level.board, level.moves.codes[index])
        leaves += _count(level.below)
    return leaves
