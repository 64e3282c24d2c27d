"""The immutable position. It validates all arguments before they reach the board."""

import operator
import warnings
from collections.abc import Callable

from hanpan.chess import chess960, refusals
from hanpan.chess.errors import (
    AmbiguousMoveError,
    CastlingRightsWarning,
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
    Reason,
    Refusal,
)
from hanpan.chess.notation.placement import Placement, write_diagram, write_placement
from hanpan.chess.outcome import Outcome, Termination
from hanpan.chess.pieces import COLORS, PIECES, SQUARES, Color, Kind, Piece, Rules, Square
from hanpan.chess.rule_sets import RULE_SETS, RuleSet, rule_set_of

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import (
        BB_ALL,
        BLACK,
        EMPTY,
        KING,
        NO_SQUARE,
        NULL_MOVE,
        PAWN,
        WHITE,
        bit,
        lsb,
    )
    from hanpan.chess.board import Board, attackers_to, make_move, piece_attacks
    from hanpan.chess.board import is_castling as is_castling_code
    from hanpan.chess.material import half_points, has_winning_material
    from hanpan.chess.move import Move, fill_with_moves, move_of
    from hanpan.chess.movegen import MoveList, generate, pinned_pieces
    from hanpan.chess.movegen import is_legal as is_legal_code
    from hanpan.chess.notation.fen import read_fen, write_fen
    from hanpan.chess.notation.san import San, match_san, scan_san, write_san
    from hanpan.chess.perft import count_leaves

COMPILED: bool = cython.compiled

_spare_list: MoveList | None = None


class Position(Board):
    """Where the pieces stand, whose turn it is, and under which rules. It never changes."""

    def __init__(self, *_arguments: object, **_keywords: object) -> None:
        raise TypeError("use Position.start() or Position.from_fen()")

    @staticmethod
    def start(rules: Rules | str = Rules.STANDARD, number: int | None = None) -> "Position":
        """The position before the first move. Chess960 has 0 to 959; 518 is the usual one."""
        if number is None:
            return _set_up(rule_set_of(rules).starting_fen, rules, False)
        if not rule_set_of(rules).shuffled:
            raise ValueError(f"the {rules} rules have only one starting position")
        return _set_up(chess960.starting_fen(number), rules, False)

    @staticmethod
    def from_fen(fen: str, rules: Rules | str = Rules.STANDARD) -> "Position":
        """Read a FEN. Raises FenError if it is malformed or can't be played.

        Warns with CastlingRightsWarning if it drops rights that Chess960 would keep.
        """
        position, dropped = read_position(fen, rules)
        if dropped:
            message = "castling rights were dropped; to keep them, pass rules='chess960'"
            warnings.warn(message, CastlingRightsWarning, stacklevel=1 if COMPILED else 2)
        return position

    @staticmethod
    def from_pieces(
        pieces: Placement,
        turn: Color | str = Color.WHITE,
        castling: str = "-",
        rules: Rules | str = Rules.STANDARD,
    ) -> "Position":
        """Set up pieces, each a Piece or its FEN letter. Raises FenError as `from_fen` does."""
        fen = f"{write_placement(pieces)} {Color(turn)[0]} {castling or '-'} -"
        return Position.from_fen(fen, rules)

    def with_piece(self, square: Square | str, piece: Piece | str | None) -> "Position":
        """The position with a piece put on a square, or with None removed. Raises FenError."""
        changed = SQUARES[_index_of(square)]
        pieces = {at: old for at, old in self.pieces().items() if at != changed}
        placement = write_placement(pieces if piece is None else {**pieces, changed: piece})
        turn, _castling, *rest = self.fen().split()[1:]
        # Named by their files, so that no other rook inherits a right.
        rooks = [str(rook)[0] if rook.rank else rook.name[0] for rook in self.castling_rights]
        fen = " ".join([placement, turn, "".join(rooks) or "-", *rest])
        return _set_up(fen, self.rules, False)

    def fen(self) -> str:
        """The FEN, with an en passant square only when that capture is legal."""
        return write_fen(self)

    @property
    def rules(self) -> Rules:
        return self.rule_set.name

    @property
    def rule_set(self) -> RuleSet:
        """The definition of `rules`."""
        return RULE_SETS[self.rule_set_index]

    @property
    def turn(self) -> Color:
        return COLORS[self.side]

    @property
    def white_to_move(self) -> bool:
        return self.side == WHITE

    @property
    def fullmove_number(self) -> int:
        return self.fullmoves

    @property
    def halfmove_clock(self) -> int:
        """The plies since the last capture or pawn move."""
        return self.halfmoves

    @property
    def en_passant(self) -> Square | None:
        """Where a pawn can take en passant now."""
        return None if self.ep_square == NO_SQUARE else SQUARES[self.ep_square]

    @property
    def castling_rights(self) -> list[Square]:
        """The squares of the rooks that have not lost the right to castle."""
        return _squares(self.castling_rooks)

    @property
    def repetition_key(self) -> int:
        """A 64-bit hash that is equal for positions that count as the same in a repetition.

        It is the same on every machine and in every release, so it can be stored.
        """
        return self.key

    def piece_at(self, square: Square | str) -> Piece | None:
        index = _index_of(square)
        return PIECES[BLACK if self.by_side[BLACK] & bit(index) else WHITE][self.kinds[index]]

    def pieces(self) -> dict[Square, Piece]:
        """Every piece by its square, from a1 to h8."""
        return {square: piece for square in SQUARES if (piece := self.piece_at(square))}

    def squares_of(self, color: Color | str, kind: Kind) -> list[Square]:
        """Where one side's pieces of a kind stand."""
        return _squares(self.by_side[_side_of(color)] & self.by_kind[int(Kind(kind))])

    def king(self, color: Color | str) -> Square | None:
        """Where a king stands; None once it is taken."""
        king = self.by_kind[KING] & self.by_side[_side_of(color)]
        return SQUARES[lsb(king)] if king else None

    def attackers(self, color: Color | str, square: Square | str) -> list[Square]:
        """The pieces of one side that attack or defend a square, pinned or not."""
        occupied = self.by_side[WHITE] | self.by_side[BLACK]
        return _squares(attackers_to(self, _side_of(color), _index_of(square), occupied))

    def attacks(self, square: Square | str) -> list[Square]:
        """The squares that the piece on a square attacks or defends."""
        index = _index_of(square)
        if self.kinds[index] == EMPTY:
            return []
        side = BLACK if self.by_side[BLACK] & bit(index) else WHITE
        occupied = self.by_side[WHITE] | self.by_side[BLACK]
        return _squares(piece_attacks(side, self.kinds[index], index, occupied))

    def is_check(self) -> bool:
        """Whether the side to move is in check, which the capture rules don't have."""
        return self.checkers != 0

    def checking_pieces(self) -> list[Square]:
        """Where the pieces stand that give check."""
        return _squares(self.checkers)

    def is_pinned(self, square: Square | str) -> bool:
        """Whether the piece on a square alone shields its king from a bishop, rook or queen."""
        pieces = bit(_index_of(square))
        side = BLACK if self.by_side[BLACK] & pieces else WHITE
        king = self.by_kind[KING] & self.by_side[side]
        return king != 0 and pinned_pieces(self, side, lsb(king)) & pieces != 0

    def is_checkmate(self) -> bool:
        return self.checkers != 0 and not generate(self, MoveList(), BB_ALL, BB_ALL)

    def is_stalemate(self) -> bool:
        """Whether the side to move has no move and is not in check, under rules with check."""
        no_moves = not generate(self, MoveList(), BB_ALL, BB_ALL)
        return no_moves and self.has_check != 0 and self.checkers == 0

    def is_legal(self, move: Move | str) -> bool:
        """Whether `play` would take the move."""
        try:
            _legal_code(self, move)
        except MoveError:
            return False
        return True

    def legal_moves(self) -> list[Move]:
        """A new list, in which `in` also finds a move given as UCI or SAN."""
        return _legal_moves(self)

    def play(self, move: Move | str) -> "Position":
        """The position after a move, given as a Move, in UCI or in SAN. Raises MoveError."""
        return position_after(self, _legal_code(self, move))

    def pass_turn(self) -> "Position":
        """The position after a null move, as in analysis. Raises MoveError when in check."""
        if self.checkers:
            raise IllegalMoveError("--", refusals.explain_pass(self))
        return position_after(self, NULL_MOVE)

    def parse_move(self, text: str) -> Move:
        """The legal move that SAN or UCI text names. Raises MoveError."""
        return move_of(_parse(self, text))

    def san(self, move: Move | str) -> str:
        """The Standard Algebraic Notation of a legal move, or "--" for the null move."""
        if isinstance(move, Move) and not move:
            return "--"
        return write_san(self, _legal_code(self, move))

    def captured_by(self, move: Move | str) -> Piece | None:
        """The piece that a legal move takes."""
        legal = move_of(_legal_code(self, move))
        if legal.target == self.ep_square and self.kinds[legal.origin] == PAWN:
            return PIECES[self.side ^ 1][PAWN]
        return None if is_castling_code(self, legal.code) else self.piece_at(legal.target)

    def is_capture(self, move: Move | str) -> bool:
        return self.captured_by(move) is not None

    def is_castling(self, move: Move | str) -> bool:
        return is_castling_code(self, _legal_code(self, move))

    def gives_check(self, move: Move | str) -> bool:
        return self.play(move).is_check()

    def score(self, color: Color | str) -> float:
        """Queen 9, rook 5, bishop 3, knight 2.5, pawn 1, or 0.5 if its file has another."""
        return half_points(self, _side_of(color)) / 2.0

    def leader(self) -> Color | None:
        """The side with the higher score."""
        lead = half_points(self, WHITE) - half_points(self, BLACK)
        return COLORS[WHITE if lead > 0 else BLACK] if lead else None

    def can_win(self, color: Color | str) -> bool:
        """Whether a side has the material to win by some legal sequence of moves."""
        return has_winning_material(self, _side_of(color))

    def outcome(self) -> Outcome | None:
        """How the game has ended, as far as one position tells. `Game` adds repetition."""
        for color in COLORS:
            if self.king(color) is None:
                return Outcome(Termination.KING_CAPTURED, color.opponent)
        no_moves = not generate(self, MoveList(), BB_ALL, BB_ALL)
        if no_moves and self.checkers:
            return Outcome(Termination.CHECKMATE, COLORS[self.side ^ 1])
        if not has_winning_material(self, WHITE) and not has_winning_material(self, BLACK):
            return Outcome(Termination.INSUFFICIENT_MATERIAL)
        if no_moves:
            return Outcome(self.rule_set.no_move_draw)
        return Outcome(Termination.SEVENTY_FIVE_MOVES) if self.halfmoves >= 150 else None

    def perft(self, depth: int) -> int:
        """The number of move sequences of exactly this length."""
        return count_leaves(self, operator.index(depth))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return _identical(self, other)

    def __hash__(self) -> int:
        return self.key >> 33

    def __str__(self) -> str:
        """A diagram in FEN's letters."""
        return write_diagram(self.pieces())

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from hanpan.chess.diagram import draw_svg

        return draw_svg(self)

    def __repr__(self) -> str:
        return f"Position.from_fen('{self.fen()}', rules='{self.rules}')"

    def __reduce__(self) -> "tuple[Callable[..., Position], tuple[str, str, bool]]":
        return _set_up, (self.fen(), str(self.rules), True)


class LegalMoves(list):  # type: ignore[type-arg]
    """A position's moves. It is copied and pickled as a plain list."""

    if not cython.compiled:
        _position: Position

    def __contains__(self, move: object) -> bool:
        if isinstance(move, str) and self._position is not None:
            if not self._position.is_legal(move):
                return False
            move = self._position.parse_move(move)
        return list.__contains__(self, move)

    def __reduce__(self) -> "tuple[type, tuple[list[Move]]]":
        return list, (list(self),)


def read_position(fen: str, rules: Rules | str, king_taken: bool = False) -> tuple[Position, bool]:
    """The position, and whether it lost castling rights that Chess960 would have kept."""
    if not isinstance(fen, str):
        raise TypeError(f"a FEN is a str, not {type(fen).__name__}")
    position = Position.__new__(Position)
    plain_fen = "".join(fen)  # compiled code refuses a subclass of str
    dropped = read_fen(position, rule_set_of(rules), plain_fen, king_taken)
    return position, dropped


def position_after(board: Board, move: int) -> Position:
    """Play a move that is known to be legal, without validating it."""
    position = Position.__new__(Position)
    make_move(position, board, move)
    return position


def _legal_moves(position: Position) -> LegalMoves:
    moves, legal = _borrow_list(), LegalMoves.__new__(LegalMoves)
    legal._position = position
    generate(position, moves, BB_ALL, BB_ALL)
    fill_with_moves(legal, moves)
    _return_list(moves)
    return legal


def _borrow_list() -> MoveList:
    """A reused move list, as allocating costs as much as filling. No two threads share one."""
    global _spare_list
    moves = _spare_list
    _spare_list = None
    return MoveList() if moves is None else moves


def _return_list(moves: MoveList) -> None:
    global _spare_list
    _spare_list = moves


def _set_up(fen: str, rules: Rules | str, king_taken: bool) -> Position:
    """Pickles refer to this function, so its name and arguments are fixed."""
    return read_position(fen, rules, king_taken)[0]


def _identical(first: Board, second: Board) -> bool:
    same_rules = first.rule_set_index == second.rule_set_index
    return first.key == second.key and same_rules and write_fen(first) == write_fen(second)


def _legal_code(position: Position, move: Move | str) -> int:
    if not isinstance(move, Move):
        return _parse(position, move)
    given = move
    moves = _borrow_list()
    legal = is_legal_code(position, moves, given.code)
    _return_list(moves)
    if not legal:
        refusal = refusals.explain(position, given.origin, given.target, given.promotion)
        raise IllegalMoveError(str(given), refusal)
    return given.code


def _parse(position: Position, text: str) -> int:
    if not isinstance(text, str):
        raise TypeError(f"a move is a Move or a str, not {type(text).__name__}")
    san, moves, bare = San(), MoveList(), str.strip(text)
    if not scan_san(san, bare, 0, len(bare)):
        raise InvalidMoveError(text)
    count = match_san(position, san, moves)
    if count == 0:
        raise IllegalMoveError(text, _explain_san(position, san))
    if count > 1:
        candidates = [write_san(position, moves.codes[index]) for index in range(count)]
        raise AmbiguousMoveError(text, tuple(sorted(candidates)))
    return moves.codes[0]


def _explain_san(position: Position, san: San) -> Refusal:
    if position.king(Color.WHITE) is None or position.king(Color.BLACK) is None:
        return Refusal(Reason.GAME_OVER)
    if san.castling:
        return refusals.explain_castling(position, san.castling > 0)
    promotion = Kind(san.promotion) if san.promotion else None
    origins, target = _squares(san.origins), SQUARES[san.target]
    if san.kind == EMPTY:
        return refusals.explain(position, origins[0], target, promotion)
    return refusals.explain_by_kind(position, Kind(san.kind), origins, target, promotion)


def _squares(bitboard: int) -> list[Square]:
    squares = []
    while bitboard:
        squares.append(SQUARES[lsb(bitboard)])
        bitboard &= bitboard - 1
    return squares


def _index_of(square: Square | str) -> int:
    return int(Square.parse(square) if isinstance(square, str) else Square(square))


def _side_of(color: Color | str) -> int:
    return WHITE if Color(color) is Color.WHITE else BLACK
