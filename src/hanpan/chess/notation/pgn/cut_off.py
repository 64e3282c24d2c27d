"""Telling a file that was cut off between moves from moves that were written with no result."""

from hanpan.chess.notation.pgn.errors import PgnFault
from hanpan.chess.notation.pgn.game import PgnGame
from hanpan.chess.notation.pgn.parser import parse_game

_MARKERS = ("1-0", "0-1", "1/2-1/2", "*")


def seems_cut_off(game: PgnGame, text: str, previous_text: str) -> bool:
    """Whether a last game has no termination marker, though its tag or the game before says so."""
    if _is_terminated(text):
        return False
    return game.result != "*" or (bool(previous_text) and _is_terminated(previous_text))


def _is_terminated(text: str) -> bool:
    """The parser knows a marker's rarer spellings: it refuses a bracket after any of them."""
    if text.rstrip().endswith(_MARKERS):
        return True
    parsed = parse_game(f"{text}\n)", 0)
    if parsed.error and parsed.error.fault is PgnFault.AFTER_RESULT:
        return True
    forfeit = (parsed.tags or {}).get("Result", "").strip()
    return bool(forfeit) and text.rstrip().endswith(forfeit)
