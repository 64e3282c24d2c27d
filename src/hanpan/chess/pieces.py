"""Colours, pieces, squares, and the names of the rule sets."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Rules(StrEnum):
    CAPTURE = "capture"
    """The beginner's game: no check, castling or en passant, and taking the king wins."""
    STANDARD = "standard"
    """The FIDE Laws."""
    CHESS960 = "chess960"
    """The FIDE Laws from one of 960 starting positions, with castling adapted to them."""


class Color(StrEnum):
    """Both members are true, as any text is: compare them, or use `Position.white_to_move`."""

    WHITE = "white"
    BLACK = "black"

    @property
    def opponent(self) -> "Color":
        return Color.BLACK if self is Color.WHITE else Color.WHITE


class Kind(IntEnum):
    PAWN = 1
    KNIGHT = 2
    BISHOP = 3
    ROOK = 4
    QUEEN = 5
    KING = 6

    @property
    def letter(self) -> str:
        """The upper-case letter of algebraic notation."""
        return "PNBRQK"[self - 1]


class _ColorAndKind(NamedTuple):
    color: Color
    kind: Kind


class Piece(_ColorAndKind):
    __slots__ = ()

    def __new__(cls, color: Color, kind: Kind) -> "Piece":
        if isinstance(color, Kind):  # python-chess has the other order
            raise TypeError("the colour comes first: Piece(color, kind)")
        return super().__new__(cls, color, kind)

    @classmethod
    def from_symbol(cls, symbol: str) -> "Piece":
        """The piece with a letter of FEN: "K" is the white king. Raises ValueError."""
        if len(symbol) != 1 or symbol not in "PNBRQKpnbrqk":
            raise ValueError(f"not a piece: {symbol!r}")
        color = Color.WHITE if symbol.isupper() else Color.BLACK
        return cls(color, Kind("PNBRQK".index(symbol.upper()) + 1))

    @property
    def symbol(self) -> str:
        """The letter of FEN: upper case for White."""
        return self.kind.letter if self.color == Color.WHITE else self.kind.letter.lower()


class Square(IntEnum):
    """A square, numbered from 0 (a1) to 63 (h8). It prints as its name."""

    A1, B1, C1, D1, E1, F1, G1, H1 = range(8)
    A2, B2, C2, D2, E2, F2, G2, H2 = range(8, 16)
    A3, B3, C3, D3, E3, F3, G3, H3 = range(16, 24)
    A4, B4, C4, D4, E4, F4, G4, H4 = range(24, 32)
    A5, B5, C5, D5, E5, F5, G5, H5 = range(32, 40)
    A6, B6, C6, D6, E6, F6, G6, H6 = range(40, 48)
    A7, B7, C7, D7, E7, F7, G7, H7 = range(48, 56)
    A8, B8, C8, D8, E8, F8, G8, H8 = range(56, 64)

    @classmethod
    def parse(cls, name: str) -> "Square":
        """The square with a name such as "e4", in either case. Raises ValueError."""
        if isinstance(name, str) and name.upper() in cls.__members__:
            return cls[name.upper()]
        raise ValueError(f"not a square: {name!r}")

    @property
    def file(self) -> int:
        """From 0 for the a-file to 7."""
        return self & 7

    @property
    def rank(self) -> int:
        """From 0 for the first rank to 7."""
        return self >> 3

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


# Indexed by the numbers that the core uses.
COLORS = tuple(Color)
SQUARES = tuple(Square)
PIECES = tuple((None, *(Piece(color, kind) for kind in Kind)) for color in Color)
