"""What a half-typed line could become: by Tab, by a click, and as marks on the board."""

import re

from hanpan.chess import Move, Position, Square
from hanpan.console.chess.commands import COMMANDS


def candidates(position: Position, words: list[str]) -> list[str]:
    """The commands, squares or legal moves that the last word begins."""
    *finished, begun = (word.lower() for word in words)
    moves = sorted(position.legal_moves(), key=str)
    match finished:
        case []:
            choices = [f"{name} " if name == "move" else name for name in COMMANDS]
            choices.remove("start")
            choices += sorted(map(position.san, moves))
            if not any(choice.lower().startswith(begun) for choice in choices):
                choices = [str(move) for move in moves]
        case ["move" | "moves"]:
            choices = [f"{move.origin} " for move in moves]
        case ["move", origin]:
            choices = [str(move.target) for move in moves if str(move.origin) == origin]
        case ["move", origin, target]:
            choices = [str(move)[4:] for move in moves if str(move)[:-1] == origin + target]
        case ["draw"]:
            choices = sorted(map(position.san, moves))
        case _:
            choices = []
    return [choice for choice in dict.fromkeys(choices) if choice.lower().startswith(begun)]


def after_click(position: Position, typed: str, square: Square) -> str:
    """One click picks a piece and the next its target, which ends the line."""
    picked = re.fullmatch(r"move ([a-h][1-8]) ", typed)
    piece = position.piece_at(square)
    if piece and piece.color is position.turn:
        return "" if picked and picked[1] == str(square) else f"move {square} "
    return f"{typed}{square}\n" if picked else typed


def moves_begun(position: Position, typed: str) -> list[Move]:
    """The moves of the piece whose square has been typed, as in `move g1`."""
    squares = re.match(r"\s*(?:moves?\s+)?([a-h][1-8])\s*([a-h][1-8])?", typed.lower())
    if not squares:
        return []
    return [
        move for move in position.legal_moves() if str(move).startswith("".join(squares.groups("")))
    ]
