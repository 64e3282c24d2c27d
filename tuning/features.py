"""The network's inputs for a sample, numbered as `hanpan.engine.evaluation.network` does."""

import numpy as np
from numba import njit

from hanpan.engine.evaluation import network

INPUTS = 768  # in each king bucket
_WIDTH, _CLIP, _OUTPUT_BUCKETS = network.SHAPE
FIRST_CHANGE, CHANGES_SIZE = 2, 2 + 2 * 64 + 1
_VIEWS = np.array([[network.view_from(side, king) for king in range(64)] for side in range(2)])
_EMPTY_BOARD = np.zeros(64, np.uint8)
_INDICES = np.array([0, *(128 * (piece % 6) + 64 * (piece // 6) for piece in range(12))])

inlined = njit(fastmath=True, forceinline=True, error_model="numpy")


@inlined
def find_changes(samples, index, first, squares, changes):
    """List, for each side, how a sample differs from the one before it or from an empty board.

    A list holds whether it is from an empty board, its own end, and then the features, with
    `~feature` for one that was removed. `squares` is working space.
    """
    board, count, listed = samples.boards[index], 0, -1
    for side in range(2):
        view, found, end = _VIEWS[side, samples.kings[index, side]], changes[side], FIRST_CHANGE
        fresh = first or view != _VIEWS[side, samples.kings[index - 1, side]]
        before = _EMPTY_BOARD if fresh else samples.boards[index - 1]
        if listed != fresh:
            count, listed = _list_differences(board, before, squares), fresh
        for square in squares[:count]:
            found[end] = _feature(view, board[square], square)
            end += board[square] != 0
            found[end] = ~_feature(view, before[square], square)
            end += before[square] != 0
        found[0], found[1] = fresh, end


@inlined
def output_bucket(board):
    pieces = 0
    for square in range(64):
        pieces += board[square] != 0
    return min(_OUTPUT_BUCKETS - 1, (pieces - 1) // 4)


@inlined
def _list_differences(board, before, squares):
    count = 0
    for square in range(64):
        squares[count] = square
        count += board[square] != before[square]
    return count


@inlined
def _feature(view, piece, square):
    return (view & ~127) + ((_INDICES[piece] + square) ^ (view & 127))
