"""Constants and machine services for the interpreted search. `native.pxd` gives them to C."""

from mmap import mmap
from time import perf_counter

DEEPEST = 120  # plies from the root
MATE = 32_000  # less the plies that it takes
MATING = MATE - 2 * DEEPEST  # any score from here up is a mate
INFINITE = MATE + 1
NO_SCORE = MATE + 2
UPPER, LOWER, EXACT = 1, 2, 3  # what a stored score is: a bound, or both
NODES_BETWEEN_LOOKS = 8  # at the clock and the stop signal


def seconds() -> float:
    return perf_counter()


def words_of(memory: mmap) -> memoryview:
    return memoryview(memory).cast("Q")


def prefetch(words: memoryview, index: int) -> None:
    """Compiled, this starts to fetch a word from memory ahead of its use."""
