"""Chess under the standard rules and the capture rules: positions, games and notation.

>>> position = Position.start().play("e4").play("e7e5")
>>> len(position.legal_moves())
29
"""

from hanpan.chess.clock import TimeControl
from hanpan.chess.errors import (
    AmbiguousMoveError,
    ChessError,
    FenError,
    GameOverError,
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
)
from hanpan.chess.game import Game
from hanpan.chess.move import Move
from hanpan.chess.outcome import Outcome, Termination
from hanpan.chess.pieces import Color, Kind, Piece, Rules, Square
from hanpan.chess.position import COMPILED, Position

__all__ = [
    "COMPILED",
    "AmbiguousMoveError",
    "ChessError",
    "Color",
    "FenError",
    "Game",
    "GameOverError",
    "IllegalMoveError",
    "InvalidMoveError",
    "Kind",
    "Move",
    "MoveError",
    "Outcome",
    "Piece",
    "Position",
    "Rules",
    "Square",
    "Termination",
    "TimeControl",
]
