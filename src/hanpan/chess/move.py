"""A move, apart from any position."""

from collections.abc import Callable

from hanpan.chess.errors import InvalidMoveError
from hanpan.chess.pieces import SQUARES, Kind, Square

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import NULL_MOVE, origin_of, pack_move, promotion_of, target_of
    from hanpan.chess.lists import resize_empty, set_new_item
    from hanpan.chess.movegen import MoveList

_PROMOTION_LETTERS = ("", None, "n", "b", "r", "q")  # by kind
_SQUARE_NAMES = tuple(file + rank for rank in "12345678" for file in "abcdefgh")
_INTERNED: "list[Move | None]" = [None] * (6 << 12)  # moves are shared, so listing them is cheap


class Move:
    """A move from one square to another. `str()` gives UCI.

    Castling is the king's move: by two files, or in Chess960 onto its rook.
    """

    if not cython.compiled:
        code: int

    def __init__(self, *_arguments: object, **_keywords: object) -> None:
        raise TypeError("use Move.from_uci() or Position.parse_move()")

    @staticmethod
    def from_uci(text: str) -> "Move":
        """Read "e2e4", "e7e8q", or "0000" for the null move. Raises InvalidMoveError."""
        if not isinstance(text, str):
            raise TypeError(f"a move in UCI is a str, not {type(text).__name__}")
        if text == "0000":
            return move_of(NULL_MOVE)
        try:
            origin, target = Square.parse(text[:2]), Square.parse(text[2:4])
            promotion = _PROMOTION_LETTERS.index(text[4:].lower())
        except ValueError:
            raise InvalidMoveError(text) from None
        if origin == target:
            raise InvalidMoveError(text)
        return move_of(pack_move(origin, target, promotion))

    @property
    def origin(self) -> Square:
        return SQUARES[origin_of(self.code)]

    @property
    def target(self) -> Square:
        return SQUARES[target_of(self.code)]

    @property
    def promotion(self) -> Kind | None:
        return Kind(promotion_of(self.code)) if promotion_of(self.code) else None

    def __bool__(self) -> bool:
        """False for the null move, with which annotators pass the turn."""
        return self.code != NULL_MOVE

    def __str__(self) -> str:
        if self.code == NULL_MOVE:
            return "0000"
        origin, target = _SQUARE_NAMES[origin_of(self.code)], _SQUARE_NAMES[target_of(self.code)]
        return f"{origin}{target}{_PROMOTION_LETTERS[promotion_of(self.code)]}"

    def __repr__(self) -> str:
        return f"Move.from_uci('{self}')"

    def __eq__(self, other: object) -> bool:
        return self.code == other.code if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return self.code

    def __reduce__(self) -> "tuple[Callable[[str], Move], tuple[str]]":
        return Move.from_uci, (str(self),)


def move_of(code: int) -> Move:
    interned = _INTERNED[code]
    return _new_move(code) if interned is None else interned


def fill_with_moves(empty_list: list[Move], moves: MoveList) -> int:
    resize_empty(empty_list, moves.count)
    for index in range(moves.count):
        interned = _INTERNED[moves.codes[index]]
        set_new_item(
            empty_list, index, _new_move(moves.codes[index]) if interned is None else interned
        )
    return 0


def _new_move(code: int) -> Move:
    move = Move.__new__(Move)
    move.code = code
    _INTERNED[code] = move
    return move
