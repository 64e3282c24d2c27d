"""The network's inputs for a sample, numbered as `hanpan.engine.evaluation.network` does."""

import numpy as np
from numba import njit

from hanpan.engine.evaluation import network

INPUTS = 768  # in each king bucket
KING_BUCKETS = np.array(network.KING_BUCKETS)
_WIDTH, _CLIP, _OUTPUT_BUCKETS = network.SHAPE
FIRST_CHANGE, CHANGES_SIZE = 2, 2 + 2 * 64 + 1
_EMPTY_BOARD = np.zeros(64, np.uint8)
_INDICES = np.array([0, *(128 * (piece % 6) + 64 * (piece // 6) for piece in range(12))])

inlined = njit(forceinline=True)


@inlined
def find_changes(samples, index, first, squares, changes):
    """List, for each side, how a sample differs from the one before it or from an empty board.

    A list holds whether it is from an empty board, its own end, and then the features, with
    `~feature` for one that was removed. `squares` is working space.
    """
    board, count, listed = samples.boards[index], 0, -1
    for side in range(2):
        view, found, end = _view(side, samples.kings[index, side]), changes[side], FIRST_CHANGE
        fresh = first or view != _view(side, samples.kings[index - 1, side])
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
def _view(side, king):
    flip = 56 * side + (7 if king & 4 else 0)
    bucket = KING_BUCKETS[4 * ((king ^ flip) >> 3) + ((king ^ flip) & 3)]
    return INPUTS * bucket + 64 * side + flip


@inlined
def _feature(view, piece, square):
    return (view & ~127) + ((_INDICES[piece] + square) ^ (view & 127))
