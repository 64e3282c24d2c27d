"""Lists of games: a table for people, JSON for programs."""

import json
import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import islice

from hanpan.chess import Rules
from hanpan.console.games.cells import cell_len, fitted, padded
from hanpan.console.streams import colour_wanted, on_terminal
from hanpan.locale import _
from hanpan.phrases.store import player_name
from hanpan.store import GameSummary

_GAP = "  "
_NAMES = (2, 3)  # the columns that give way on a narrow terminal
_NUMBERS = (0, 5)  # and those that are set flush right
_NARROWEST_NAME = 6
_WIDEST_NAME = 60
_LONGEST_TABLE = 5000  # rows held in memory to measure the columns


def print_table(games: Iterable[GameSummary]) -> None:
    """Nothing if there are no games. A very long list starts a new table now and then."""
    remaining = iter(games)
    while rows := [_cells(game) for game in islice(remaining, _LONGEST_TABLE)]:
        table = [["ID", _("Date"), _("White"), _("Black"), _("Result"), _("Moves"), ""], *rows]
        widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
        if on_terminal():
            _narrow(widths, shutil.get_terminal_size().columns - 1)
        heading, *lines = (_line(cells, widths) for cells in table)
        print(f"\x1b[1m{heading}\x1b[0m" if colour_wanted() else heading, *lines, sep="\n")


def page_note(page: int, size: int, count: int) -> str:
    pages = -(-count // size)
    if page > pages:
        return _("The list ends at page {pages:,}.", pages=pages)
    facts = {"page": page, "pages": pages, "count": count}
    if page == pages:
        return _("Page {page:,} of {pages:,} ({count:,} games).", **facts)
    return _(
        "Page {page:,} of {pages:,} ({count:,} games). Earlier games: --page {next}",
        next=page + 1,
        **facts,
    )


def print_json(games: Iterable[GameSummary]) -> None:
    """One game a line, written as they come."""
    opening = "["
    for game in games:
        sys.stdout.write(f"{opening}\n{json.dumps(_facts(game), ensure_ascii=not _is_inert(game))}")
        opening = ","
    print("[]" if opening == "[" else "\n]")


def _facts(game: GameSummary) -> dict[str, object]:
    return {
        "id": game.id,
        "white": game.white.pgn_name,
        "black": game.black.pgn_name,
        "result": game.result,
        "fen": game.fen,
        "rules": game.rules,
        "plies": game.plies,
        "date": game.date,
        "imported": game.imported,
        "updated": datetime.fromtimestamp(game.updated_at, UTC).isoformat(timespec="seconds"),
    }


def _is_inert(game: GameSummary) -> bool:
    """JSON escapes only the first 32 controls, and a terminal obeys others too."""
    return (game.white.pgn_name + game.black.pgn_name + game.date).isprintable()


def _cells(game: GameSummary) -> list[str]:
    rules = _("capture") if game.rules is Rules.CAPTURE else _("standard")
    return [
        str(game.id),
        short_date(game.date),
        fitted(player_name(game.white), _WIDEST_NAME),
        fitted(player_name(game.black), _WIDEST_NAME),
        game.result,
        str((game.plies + 1) // 2),
        _("imported") if game.imported else rules,
    ]


def short_date(date: str) -> str:
    """A PGN date without its unknown parts."""
    return fitted(re.sub(r"\.?\?+", "", date[:40]).replace(".", "-"), 10)


def _narrow(widths: list[int], room: int) -> None:
    while sum(widths) + len(_GAP) * (len(widths) - 1) > room:
        widest = max(_NAMES, key=widths.__getitem__)
        if widths[widest] <= _NARROWEST_NAME:
            return
        widths[widest] -= 1


def _line(cells: Sequence[str], widths: Sequence[int]) -> str:
    return _GAP.join(
        padded(fitted(cell, width), width, right=column in _NUMBERS)
        for column, (cell, width) in enumerate(zip(cells, widths, strict=True))
    ).rstrip()
