"""The network's arithmetic on accumulators. `vectors.pxd` has it for C.

`vectors` tells C whether to use the processor's vector instructions.
"""

import sys
from functools import cache
from mmap import mmap
from operator import itemgetter, mul
from struct import Struct

from hanpan.engine.evaluation.accumulator import WIDTH, Accumulator

CLIP = 256  # the sum at which a unit is fully active

_UNSIGNED = Struct(f"<{WIDTH}H")
_OFFSET = 0x8000  # makes an element non-negative
_OFFSETS = int.from_bytes(_UNSIGNED.pack(*[_OFFSET] * WIDTH), "little")
_ACTIVATIONS = [0] * _OFFSET + [total**2 for total in range(CLIP)] + [CLIP**2] * (_OFFSET - CLIP)


def instruction_set() -> str:
    """The name of the vector instructions that this processor has, if any can be used."""
    return ""


def rows_of(memory: mmap) -> list[Accumulator]:
    """The whole rows in memory, which is in the machine's byte order."""
    starts = range(0, len(memory) - 2 * WIDTH + 1, 2 * WIDTH)
    rows = (int.from_bytes(memory[start : start + 2 * WIDTH], sys.byteorder) for start in starts)
    return [(row ^ _OFFSETS) - _OFFSETS for row in rows]


def add_rows(
    sums: list[Accumulator],
    side: int,
    starts: list[Accumulator],
    start: int,
    rows: list[Accumulator],
    features: list[int],
    added: int,
    count: int,
    vectors: bool,
) -> None:
    """Set a side's sum to a start, plus the rows of the first features, minus those of the rest."""
    total = starts[start]
    for feature in features[:added]:
        total += rows[feature]
    for feature in features[added:count]:
        total -= rows[feature]
    sums[side] = total


def weighted_sum(
    sums: list[Accumulator], side: int, rows: list[Accumulator], row: int, vectors: bool
) -> int:
    """The dot product of a row with a side's activations, which are squared clipped ReLUs."""
    activations = itemgetter(*_offset_elements(sums[side]))(_ACTIVATIONS)
    total: int = sum(map(mul, activations, _weights(rows[row])))
    return total


def _offset_elements(vector: Accumulator) -> tuple[int, ...]:
    return _UNSIGNED.unpack((vector + _OFFSETS).to_bytes(2 * WIDTH, "little"))


@cache
def _weights(row: Accumulator) -> list[int]:
    return [element - _OFFSET for element in _offset_elements(row)]
