"""Reading a PGN file's games with their numbers."""

from collections.abc import Iterator

from hanpan.chess import PgnError, PgnGame
from hanpan.chess.notation.pgn import PgnFault, PgnReader


def numbered_games(reader: PgnReader) -> Iterator[tuple[int | None, PgnGame | PgnError]]:
    """Each game, good or bad, with its number from 1. An error that is no game has None."""
    number = 0
    for entry in reader.drop_result_signals().warn_if_cut_off().with_errors():
        if isinstance(entry, PgnError) and (not entry.game or entry.fault is PgnFault.STRAY_TEXT):
            yield None, entry
        else:
            number += 1
            yield number, entry
