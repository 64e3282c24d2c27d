"""Standard chess, Chess960 and the capture rules: positions, games and notation.

>>> position = Position.start().play("e4").play("e7e5")
>>> len(position.legal_moves())
29
"""

from importlib import import_module
from typing import TYPE_CHECKING

from hanpan.chess import equivalents
from hanpan.chess.clock import TimeControl
from hanpan.chess.errors import (
    AmbiguousMoveError,
    CastlingRightsWarning,
    ChessError,
    FenError,
    FenFault,
    GameOverError,
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
    Reason,
    Refusal,
)
from hanpan.chess.game import Game
from hanpan.chess.move import Move
from hanpan.chess.outcome import Outcome, Termination
from hanpan.chess.pieces import Color, Kind, Piece, Rules, Square
from hanpan.chess.position import COMPILED, Position

if TYPE_CHECKING:
    from hanpan.chess.diagram import draw_svg
    from hanpan.chess.motifs import Motif, Placed, Theme, find_motifs
    from hanpan.chess.notation.epd.reader import EpdError, read_epd
    from hanpan.chess.notation.epd.record import EpdRecord
    from hanpan.chess.notation.pgn import (
        Evaluation,
        PgnError,
        PgnFault,
        PgnGame,
        PgnNode,
        PgnReader,
        ScannedGame,
        parse_pgn,
        read_pgn,
        scan_pgn,
    )
else:
    # Loaded on first use, since a console game starts without them.
    _MODULES = {
        "draw_svg": "diagram",
        **dict.fromkeys(["Motif", "Placed", "Theme", "find_motifs"], "motifs"),
        **dict.fromkeys(["EpdError", "read_epd"], "notation.epd.reader"),
        "EpdRecord": "notation.epd.record",
    }

    def __getattr__(name):
        if name not in __all__:
            raise equivalents.no_attribute(f"module {__name__!r}", name, equivalents.MODULE)
        return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'notation.pgn')}"), name)


__all__ = [
    "COMPILED",
    "AmbiguousMoveError",
    "CastlingRightsWarning",
    "ChessError",
    "Color",
    "EpdError",
    "EpdRecord",
    "Evaluation",
    "FenError",
    "FenFault",
    "Game",
    "GameOverError",
    "IllegalMoveError",
    "InvalidMoveError",
    "Kind",
    "Motif",
    "Move",
    "MoveError",
    "Outcome",
    "PgnError",
    "PgnFault",
    "PgnGame",
    "PgnNode",
    "PgnReader",
    "Piece",
    "Placed",
    "Position",
    "Reason",
    "Refusal",
    "Rules",
    "ScannedGame",
    "Square",
    "Termination",
    "Theme",
    "TimeControl",
    "draw_svg",
    "find_motifs",
    "parse_pgn",
    "read_epd",
    "read_pgn",
    "scan_pgn",
]
