"""What to write here for the names that a user of python-chess tries first.

Position and Move give no advice: a `__getattr__` would slow every call of their methods.
"""

from collections.abc import Callable, Mapping
from typing import NoReturn

MODULE = {
    "Board": "Position.start() or Position.from_fen(fen), or Game() for a history",
    "WHITE": "Color.WHITE",
    "BLACK": "Color.BLACK",
    "SQUARES": "list(Square)",
    "STARTING_FEN": "Position.start().fen()",
    "square_name": "str(square)",
    "parse_square": "Square.parse(name)",
    "pgn": "read_pgn(path) or parse_pgn(text)",
    "svg": "draw_svg(position)",
    "engine": "hanpan.engine",
    **{kind: f"Kind.{kind}" for kind in ("PAWN", "KNIGHT", "BISHOP", "ROOK", "QUEEN", "KING")},
    **{file + rank: f"Square.{file}{rank}" for file in "ABCDEFGH" for rank in "12345678"},
}
GAME = {
    **dict.fromkeys(["push", "push_san", "push_uci"], "play(move)"),
    "pop": "undo()",
    "move_stack": "moves",
    "is_game_over": "outcome, which is None until then",
    "result": "outcome.result",
    "can_claim_draw": "claimable_draw()",
    "is_repetition": "repetitions()",
    "turn": "position.white_to_move",
    "pgn": "PgnGame.from_game(game).pgn()",
    **{name: f"position.{name}()" for name in ("fen", "legal_moves", "is_check", "is_checkmate")},
}
PGN_GAME = {
    "headers": "tags",
    "board": "start",
    "end": "main_line[-1], or position for the last position",
    "mainline": "main_line",
    "mainline_moves": "moves",
    "next": "main_line[0]",
    "variations": "continuations()",
    **dict.fromkeys(["add_variation", "add_main_variation"], "add_line([move])"),
    "errors": "warnings; a bad game raises PgnError",
    "positions": "to_game().positions",
}
PGN_READER = dict.fromkeys(
    [*PGN_GAME, "tags", "moves", "main_line", "position"], "next(reader) or a loop to get a game"
)


def no_attribute(owner: str, name: str, equivalents: Mapping[str, str]) -> AttributeError:
    advice = f"; use {equivalents[name]}" if name in equivalents else ""
    return AttributeError(f"{owner} has no attribute {name!r}{advice}")


def suggesting(equivalents: Mapping[str, str]) -> Callable[[object, str], NoReturn]:
    """A `__getattr__`. Hide it from type checkers, which would otherwise accept any name."""

    def refuse(self: object, name: str) -> NoReturn:
        raise no_attribute(f"{type(self).__name__!r} object", name, equivalents)

    return refuse
