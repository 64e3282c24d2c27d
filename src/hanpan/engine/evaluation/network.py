"""A small neural network over the terms, for what they are worth together.

Each side has UNITS hidden units. Beside each weight stands a row of signals: its first half goes to
the units of the side that has the term, and its second half to the other side's.

`network.bin` holds rows of little-endian 16-bit numbers: the units' worth in the middlegame, their
worth in the endgame (the mover's units first), and then a row for each weight in `weights.py`.
"""

import sys
from array import array
from pathlib import Path

from hanpan.engine.evaluation.terms import FIRSTS, SIZES
from hanpan.engine.evaluation.weights import TUNED

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.engine.evaluation.signals import UNITS, WIDTH, Signals, signal, signals_of
    from hanpan.engine.evaluation.terms import MOST_WEIGHTS

    _SATURATED = 1024  # the signal at which a unit has its whole worth
    ROWS = [0] * MOST_WEIGHTS
    _WORTH = [[0] * WIDTH] * 2

FILE = Path(__file__).with_name("network.bin")
SHAPE = UNITS, _SATURATED  # for the tuner, since Python can't see C's constants


def _load() -> None:
    numbers = array("h", FILE.read_bytes())
    if sys.byteorder == "big":
        numbers.byteswap()
    rows = iter([numbers[at : at + WIDTH].tolist() for at in range(0, len(numbers), WIDTH)])
    if len(numbers) != WIDTH * (2 + sum(map(len, TUNED.values()))):
        raise ImportError(f"{FILE} does not belong with weights.py")
    for phase in range(2):
        _WORTH[phase] = next(rows)
    for name, weights in TUNED.items():
        for offset in range(len(weights)):
            row = next(rows)
            if offset < SIZES.get(name, 0):
                ROWS[FIRSTS[name] + offset] = signals_of(row)


_load()


def interplay(signals: "list[Signals]", mover: int) -> int:
    """A packed score for the side to move, from the signals of each side's terms."""
    middlegame = endgame = 0
    other = mover ^ 1
    for unit in range(UNITS):
        ours = _strength(signal(signals, mover, unit) + signal(signals, other, UNITS + unit))
        theirs = _strength(signal(signals, other, unit) + signal(signals, mover, UNITS + unit))
        middlegame += ours * _WORTH[0][unit] + theirs * _WORTH[0][UNITS + unit]
        endgame += ours * _WORTH[1][unit] + theirs * _WORTH[1][UNITS + unit]
    return _packed(middlegame >> 14, endgame >> 14)


def _strength(total: int) -> int:
    """From 0 to 2 ** 14. Squaring makes two signals count for more than their sum."""
    level = max(0, min(_SATURATED, total))
    return level * level >> 6


def _packed(middlegame: int, endgame: int) -> int:
    return middlegame + endgame * 0x1000000
