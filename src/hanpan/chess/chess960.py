"""The 960 starting positions, by Scharnagl's numbers."""

import operator
from itertools import combinations

NUMBERS = range(960)

_KNIGHT_PLACES = tuple(combinations(range(5), 2))


def starting_fen(number: int) -> str:
    """Raises ValueError unless the number is from 0 to 959."""
    if operator.index(number) not in NUMBERS:
        raise ValueError(f"a Chess960 position has a number from 0 to 959, not {number}")
    rank = _back_rank(number)
    return f"{rank.lower()}/pppppppp/8/8/8/8/PPPPPPPP/{rank} w KQkq - 0 1"


def start_number(fen: str) -> int | None:
    """The number of the starting position that has exactly this FEN."""
    rank = fen.partition("/")[0].upper()
    number = next((number for number in NUMBERS if _back_rank(number) == rank), None)
    return number if number is not None and starting_fen(number) == fen else None


def _back_rank(number: int) -> str:
    number, light_bishop = divmod(number, 4)
    number, dark_bishop = divmod(number, 4)
    knights, queen = divmod(number, 6)
    pieces = list("RKR")
    for place in _KNIGHT_PLACES[knights]:
        pieces.insert(place, "N")
    pieces.insert(queen, "Q")
    for file in sorted((2 * light_bishop + 1, 2 * dark_bishop)):
        pieces.insert(file, "B")
    return "".join(pieces)
