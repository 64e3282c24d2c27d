"""`hanpan games list`: a table for people, JSON for programs."""

import json
import shutil
import sys
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import islice
from typing import NamedTuple

from rich.cells import cell_len

from hanpan.app.library import listing
from hanpan.app.library.listing import Page
from hanpan.chess import Rules
from hanpan.chess.openings import Opening
from hanpan.console.database import current_owner, opened_store
from hanpan.console.games.cells import fitted, padded, short_date
from hanpan.console.streams import colour_wanted, on_terminal, warn
from hanpan.locale import N_, _
from hanpan.phrases.openings import family_label
from hanpan.phrases.store import player_name
from hanpan.store import GameSummary
from hanpan.store.ownership import CONSOLE
from hanpan.store.search import GameFilter

_PAGE_SIZE = 20  # as many games as fit on a screen
_GAP = "  "
_NAME_COLUMNS = (2, 3, 6)  # shortened on a narrow terminal
_NUMBER_COLUMNS = (0, 5)  # right-aligned
_NARROWEST_NAME = 6
_RULES = {
    Rules.CAPTURE: N_("capture"),
    Rules.STANDARD: N_("standard"),
    Rules.CHESS960: N_("Chess960"),
}
_WIDEST_NAME = 60
_LONGEST_TABLE = 5000  # rows held in memory to measure the columns


class ListOptions(NamedTuple):
    database: str | None
    wanted: GameFilter
    limit: int | None = None
    page: int | None = None
    every: bool = False
    as_json: bool = False


def list_games(options: ListOptions) -> None:
    page = _page(options)
    with opened_store(options.database) as store:
        owner = current_owner(store)
        wanted = options.wanted.in_profile(owner)
        games = listing.list_games(store, wanted, page)
        if options.as_json:
            print_json(games, owner)
            return
        print_table(games, owner)
        count = listing.count_games(store, wanted)
    if not count:
        print(
            _("No game has been saved yet.") if options.wanted.is_empty else _("No game matches.")
        )
    elif page and (count > page.size or page.number > 1):
        warn(_page_note(page.number, page.size, count))


def _page(options: ListOptions) -> Page | None:
    """None for every game, which is the default of JSON."""
    if options.every or (options.as_json and not (options.limit or options.page)):
        return None
    return Page(options.page or 1, options.limit or _PAGE_SIZE)


def print_table(games: Iterable[GameSummary], owner: int = CONSOLE) -> None:
    """Nothing if there are no games. A very long list is printed as several tables.

    The cells are padded here: rich's Table takes a millisecond a row, too slow for `--all`.
    """
    remaining = iter(games)
    while rows := [_cells(game, owner) for game in islice(remaining, _LONGEST_TABLE)]:
        names = [_("Date"), _("White"), _("Black"), _("Result"), _("Moves"), _("Opening")]
        table = [["ID", *names, ""], *rows]
        widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
        if on_terminal():
            room = shutil.get_terminal_size().columns - 1
            if _width(widths) > room and all(cells[-1] == _("imported") for cells in rows):
                table, widths = [cells[:-1] for cells in table], widths[:-1]  # room for the names
            _narrow(widths, room)
        heading, *lines = (_line(cells, widths) for cells in table)
        print(f"\x1b[1m{heading}\x1b[0m" if colour_wanted() else heading, *lines, sep="\n")


def _page_note(page: int, size: int, count: int) -> str:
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


def print_json(games: Iterable[GameSummary], owner: int = CONSOLE) -> None:
    """One game a line, written as they come."""
    separator = "["
    for game in games:
        line = json.dumps(_json_object(game, owner), ensure_ascii=not _is_printable(game))
        sys.stdout.write(f"{separator}\n{line}")
        separator = ","
    print("[]" if separator == "[" else "\n]")


def _json_object(game: GameSummary, owner: int) -> dict[str, object]:
    return {
        "id": game.id,
        "white": game.white.pgn_name,
        "black": game.black.pgn_name,
        "result": game.result,
        "fen": game.fen,
        "rules": game.rules,
        "plies": game.plies,
        "eco": game.eco,
        "opening": game.opening,
        "date": game.date,
        "imported": game.imported,
        "source": game.source,
        "mine": game.owner == owner,
        "updated": datetime.fromtimestamp(game.updated_at, UTC).isoformat(timespec="seconds"),
    }


def _is_printable(game: GameSummary) -> bool:
    """JSON escapes only the first 32 controls, and a terminal obeys others too."""
    return f"{game.white.pgn_name}{game.black.pgn_name}{game.date}{game.opening}".isprintable()


def _cells(game: GameSummary, owner: int) -> list[str]:
    opening = Opening(game.eco, game.opening) if game.eco and game.opening else None
    kind = _("imported") if game.imported else _(_RULES[game.rules])
    return [
        str(game.id),
        short_date(game.date),
        fitted(player_name(game.white), _WIDEST_NAME),
        fitted(player_name(game.black), _WIDEST_NAME),
        game.result,
        str((game.plies + 1) // 2),
        fitted(family_label(opening) or "", _WIDEST_NAME),
        kind if game.owner == owner else _("{kind}, a visitor's", kind=kind),
    ]


def _width(widths: Sequence[int]) -> int:
    return sum(widths) + len(_GAP) * (len(widths) - 1)


def _narrow(widths: list[int], room: int) -> None:
    while _width(widths) > room:
        widest = max(_NAME_COLUMNS, key=widths.__getitem__)
        if widths[widest] <= _NARROWEST_NAME:
            return
        widths[widest] -= 1


def _line(cells: Sequence[str], widths: Sequence[int]) -> str:
    return _GAP.join(
        padded(fitted(cell, width), width, right=column in _NUMBER_COLUMNS)
        for column, (cell, width) in enumerate(zip(cells, widths, strict=True))
    ).rstrip()
