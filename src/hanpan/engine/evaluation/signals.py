"""A row of 16-bit numbers that are added all at once. `signals.pxd` has the C twins.

Interpreted, a row is one long integer, which Python adds as quickly as a short one.
"""

UNITS = 16
WIDTH = 2 * UNITS

Signals = int
_BIAS = sum(0x8000 << 16 * index for index in range(WIDTH))  # lifts every number to 0 or more


def signals_of(numbers: "list[int]") -> Signals:
    return sum(number << 16 * index for index, number in enumerate(numbers))


def silence() -> Signals:
    return 0


def add_row(sums: "list[Signals]", side: int, rows: "list[Signals]", row: int, count: int) -> None:
    sums[side] += rows[row] * count


def signal(sums: "list[Signals]", side: int, index: int) -> int:
    return (sums[side] + _BIAS >> 16 * index & 0xFFFF) - 0x8000
