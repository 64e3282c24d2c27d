"""Positions drawn as the console draws them: Black in upper case, White in lower case."""

import re

import pytest

from hanpan.chess import Game, IllegalMoveError, Position


def board(drawing, turn="w", rules="capture", castling="-", passant="-"):
    ranks = "/".join(drawing.replace("*", ".").split()).swapcase()
    placement = re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks)
    return Position.from_fen(f"{placement} {turn} {castling} {passant} 0 1", rules)


def starred(drawing):
    """The squares that a drawing marks with a star."""
    cells = enumerate("".join(drawing.split()))
    return {f"{'abcdefgh'[at % 8]}{8 - at // 8}" for at, cell in cells if cell == "*"}


def targets(position, origin):
    return {str(move.target) for move in position.legal_moves() if str(move.origin) == origin}


def played(moves, rules="standard", fen=None, control=None):
    game = Game(Position.from_fen(fen, rules) if fen else Position.start(rules), control)
    for move in moves.split():
        game.play(move)
    return game


def refusal(position, move):
    with pytest.raises(IllegalMoveError) as caught:
        position.play(move)
    return caught.value.refusal
