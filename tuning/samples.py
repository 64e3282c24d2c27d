"""The lines that `tuning.generate` prints, as arrays."""

from typing import NamedTuple

import numpy as np
from numba import njit

SPACE, NEWLINE, SLASH, MINUS, ZERO, BLACK = b" \n/-0b"
# A piece is 1 + 6 * side + its place in "PNBRQK", and an empty square is 0.
PIECE_OF = np.zeros(256, np.uint8)
PIECE_OF[list(b"PNBRQKpnbrqk")] = range(1, 13)


class Samples(NamedTuple):
    boards: np.ndarray  # the piece on each square, from a1 to h8
    kings: np.ndarray  # the squares of White's and Black's
    turns: np.ndarray  # 0 if White is to move, else 1
    scores: np.ndarray  # centipawns for the side to move


def read_samples(paths):
    """A last line that was cut short by an interruption is left out."""
    texts = [np.memmap(path, np.uint8, "r") for path in paths]
    counts = [_count_lines(text) for text in texts]
    size = sum(counts)
    samples = Samples(
        *(np.zeros(shape, np.uint8) for shape in [(size, 64), (size, 2), size]),
        np.zeros(size, np.int16),
    )
    for text, count, end in zip(texts, counts, np.cumsum(counts), strict=True):
        _parse(text, *(column[end - count : end] for column in samples))
    return samples


@njit
def _count_lines(text):
    count = 0
    for byte in text:
        count += byte == NEWLINE
    return count


@njit(boundscheck=True)
def _parse(text, boards, kings, turns, scores):
    at = 0
    for line in range(len(scores)):
        square = 56
        while text[at] != SPACE:
            if PIECE_OF[text[at]]:
                boards[line, square] = PIECE_OF[text[at]]
                if PIECE_OF[text[at]] % 6 == 0:
                    kings[line, PIECE_OF[text[at]] // 12] = square
                square += 1
            else:
                square += -16 if text[at] == SLASH else text[at] - ZERO
            at += 1
        turns[line] = text[at + 1] == BLACK
        at += 3
        sign = -1 if text[at] == MINUS else 1
        while text[at] != NEWLINE:
            if text[at] >= ZERO:
                scores[line] = 10 * scores[line] + sign * (text[at] - ZERO)
            at += 1
        at += 1
