"""Portable Game Notation: a streaming reader, the tree of a game, and a writer.

Bytes become text in `source`, tokens in `scanner`, and a game in `parser`; `reader` drives them.
"""

from hanpan.chess.notation.pgn.commands import Evaluation
from hanpan.chess.notation.pgn.errors import PgnError, PgnFault
from hanpan.chess.notation.pgn.game import PgnGame
from hanpan.chess.notation.pgn.node import PgnNode
from hanpan.chess.notation.pgn.reader import PgnReader, parse_pgn, read_pgn

__all__ = [
    "Evaluation",
    "PgnError",
    "PgnFault",
    "PgnGame",
    "PgnNode",
    "PgnReader",
    "parse_pgn",
    "read_pgn",
]
