"""The efficiently updatable neural network (NNUE).

Each side has an accumulator: the sum of a row of weights for every piece. The rows depend on that
side's view: the board is turned so that its king is on files a to d of the near half, and the
king's square picks one of several sets of rows (king buckets). The output is a weighted sum of both
accumulators' activations, with weights picked by the number of pieces (output buckets).

`network.bin` holds little-endian 16-bit numbers: the input weights by king bucket and piece, the
input biases, the output weights by bucket (the mover's first), and the output biases.
"""

import sys
from array import array
from mmap import mmap
from pathlib import Path

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import BLACK, KING, WHITE, lsb, popcount
    from hanpan.chess.board import Board
    from hanpan.engine.evaluation.accumulator import WIDTH
    from hanpan.engine.evaluation.incremental import IncrementalBoard, piece_index
    from hanpan.engine.evaluation.vectors import (
        CLIP,
        add_rows,
        instruction_set,
        rows_of,
        weighted_sum,
    )

    _OUTPUT_BUCKETS = 8
    _OUTPUT_BIASES = [0] * _OUTPUT_BUCKETS
    _VIEWS = [[0] * 64, [0] * 64]

FILE = Path(__file__).with_name("network.bin")
# By the king's square on files a to d, from the side's first rank up.
KING_BUCKETS = (0, 0, 1, 1, *[2] * 4, *[3] * 24)
SHAPE = WIDTH, CLIP, _OUTPUT_BUCKETS  # for the trainer, since Python can't see C's constants
_BIAS_ROW = 768 * (max(KING_BUCKETS) + 1)


def _read_weights() -> mmap:
    """Mapped memory begins at a page, which aligns every row for vector instructions."""
    memory = mmap(-1, 2 * (WIDTH * (_BIAS_ROW + 1 + 2 * _OUTPUT_BUCKETS) + _OUTPUT_BUCKETS))
    with FILE.open("rb") as stream:
        if stream.readinto(memory) != len(memory) or stream.read(1):
            raise ImportError(f"{FILE} is not a network of this shape")
    if sys.byteorder == "big":
        numbers = array("h", memory[:])
        numbers.byteswap()
        memory.write(numbers)
    return memory


def view_from(side: int, king: int) -> int:
    """A view is 768 times the king bucket, above seven bits that flip a piece's side and square."""
    flip = 56 * side + (7 if king & 4 else 0)
    bucket = KING_BUCKETS[4 * ((king ^ flip) >> 3) + ((king ^ flip) & 3)]
    return 768 * bucket + 64 * side + flip


def _fill_views() -> None:
    for side in range(2):
        for king in range(64):
            _VIEWS[side][king] = view_from(side, king)


def use_vector_instructions(wanted: bool) -> str:
    """Returns the name of those now in use, if any. The numbers are the same without them."""
    global _vectors
    name = instruction_set() if wanted else ""
    _vectors = bool(name)
    return name


_WEIGHTS = _read_weights()
_ROWS = rows_of(_WEIGHTS)
_OUTPUT_BIASES[:] = array("h", _WEIGHTS[-2 * _OUTPUT_BUCKETS :]).tolist()
_vectors = False
use_vector_instructions(True)
_fill_views()


def forward(board: IncrementalBoard) -> int:
    """Centipawns for the side to move. One step of an output weight is worth two."""
    pieces = popcount(board.by_side[WHITE] | board.by_side[BLACK])
    bucket = min(_OUTPUT_BUCKETS - 1, (pieces - 1) >> 2)
    total = 0
    for half in range(2):
        side, row = board.side ^ half, _BIAS_ROW + 1 + 2 * bucket + half
        _update_accumulator(board, side, _view(board, side))
        total += weighted_sum(board.accumulators, side, _ROWS, row, _vectors)
    return _OUTPUT_BIASES[bucket] + ((total + 0x4000) >> 15)


def _update_accumulator(board: IncrementalBoard, side: int, view: int) -> None:
    """Lazily: the moves are applied only now, from the last board that has an accumulator."""
    if board.computed[side]:
        return
    board.computed[side] = True
    if board.parent is None or _view(board.parent, side) != view:
        _refresh_accumulator(board, side, view)
        return
    _update_accumulator(board.parent, side, view)
    added, count = board.added_count, board.change_count
    for index in range(count):
        board.features[index] = _feature(view, board.changes[index])
    add_rows(
        board.accumulators,
        side,
        board.parent.accumulators,
        side,
        _ROWS,
        board.features,
        added,
        count,
        _vectors,
    )


def _refresh_accumulator(board: IncrementalBoard, side: int, view: int) -> None:
    squares, count = board.by_side[WHITE] | board.by_side[BLACK], 0
    while squares:
        board.features[count] = _feature(view, piece_index(board, lsb(squares)))
        squares &= squares - 1
        count += 1
    add_rows(
        board.accumulators, side, _ROWS, _BIAS_ROW, _ROWS, board.features, count, count, _vectors
    )


def _view(board: Board, side: int) -> int:
    return _VIEWS[side][lsb(board.by_kind[KING] & board.by_side[side])]


def _feature(view: int, piece: int) -> int:
    return (view & ~127) + (piece ^ (view & 127))
