"""Pairings, standings and the crosstable as plain text, for a terminal or a printer."""

import shutil
import sys
from collections.abc import Collection, Sequence

from rich.cells import cell_len

from hanpan.console.games.cells import fitted, padded
from hanpan.console.layout import wrapped
from hanpan.formats.tournaments.crosstable import cells
from hanpan.locale import _
from hanpan.phrases import tournaments as phrases
from hanpan.phrases.tiebreaks import tie_break_meaning, tie_break_name
from hanpan.tournament.model import Result, Tournament
from hanpan.tournament.rounds import round_of
from hanpan.tournament.standings import Standing, standings
from hanpan.tournament.tiebreaks import TieBreak, tie_breaks_for

RESULT_TEXTS = {
    Result.WHITE_WINS: "1-0",
    Result.DRAW: "1/2",
    Result.BLACK_WINS: "0-1",
    Result.BLACK_FORFEITS: "1-0F",
    Result.WHITE_FORFEITS: "0-1F",
    Result.BOTH_FORFEIT: "0-0F",
    None: "-",
}
_NAME_WIDTH = 28
_GAP = 2
_PLACES_REPEATED = 3


def heading(tournament: Tournament) -> list[str]:
    title, progress = phrases.tournament_title(tournament), phrases.describe_progress(tournament)
    return [*prose(f"{title} ({phrases.system_name(tournament.system)}): {progress}"), ""]


def pairing_lines(tournament: Tournament, round_number: int | None) -> list[str]:
    paired = round_of(tournament, round_number)
    rows = [[_("Board"), _("White"), _("Result"), _("Black")]]
    for board, pairing in enumerate(paired.pairings, 1):
        white, black = (name_of(tournament, number) for number in (pairing.white, pairing.black))
        rows.append([str(board), white, RESULT_TEXTS[pairing.result], black])
    title = _("Round {round}", round=round_number or len(tournament.rounds))
    byes = [phrases.describe_bye(name_of(tournament, n), bye) for n, bye in paired.byes.items()]
    lines = [*prose(f"{phrases.tournament_title(tournament)}: {title}"), "", *grid(rows, (1, 2, 3))]
    return [*lines, "", *byes] if byes else lines


def standing_lines(tournament: Tournament) -> list[str]:
    tie_breaks, ranked = tie_breaks_for(tournament.system), standings(tournament)
    rows = [[*_first_headings(), *tie_breaks]]
    for row in ranked:
        rows.append([*_first_cells(row), *(_value(row, name) for name in tie_breaks)])
    key = [f"{name} = {tie_break_name(name)}: {tie_break_meaning(name)}" for name in tie_breaks]
    if any(row.player.withdrawn for row in ranked):
        key.insert(0, _("* has withdrawn."))
    lines = [*heading(tournament), *grid(rows, (2,)), "", *prose(*key)]
    if tournament.finished and _scrolls(lines):
        lines += ["", *prose(*_first_places(tournament, ranked))]
    return lines


def crosstable_lines(tournament: Tournament) -> list[str]:
    """Rounds that do not fit the width go into a further table."""
    ranked, count = standings(tournament), len(tournament.rounds)
    first = [_first_headings(), *map(_first_cells, ranked)]
    games = [[str(n) for n in range(1, count + 1)], *(cells(row.card) for row in ranked)]
    column = _GAP + max((len(text) for row in games for text in row), default=0)
    fitting = max(1, (_width() - 1 - max(map(cell_len, grid(first, ())))) // column)
    lines = heading(tournament)
    for start in range(0, max(1, count), fitting):
        rows = [own + more[start : start + fitting] for own, more in zip(first, games, strict=True)]
        lines += [*grid(rows, (2,)), ""]
    return [*lines, *prose(phrases.crosstable_key())]


def name_of(tournament: Tournament, number: int) -> str:
    return fitted(tournament.player(number).name, _NAME_WIDTH)


def grid(rows: Sequence[Sequence[str]], left: Collection[int]) -> list[str]:
    """The columns are aligned to the right, but for those in `left`."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = ([padded(text, widths[n], n not in left) for n, text in enumerate(row)] for row in rows)
    return [(" " * _GAP).join(line).rstrip() for line in lines]


def prose(*paragraphs: str) -> list[str]:
    return [line for paragraph in paragraphs for line in wrapped(paragraph, _width())]


def _width() -> int:
    return shutil.get_terminal_size().columns


def _scrolls(lines: Sequence[str]) -> bool:
    """Whether the first of these lines would leave the screen."""
    return sys.stdout.isatty() and len(lines) >= shutil.get_terminal_size().lines


def _first_places(tournament: Tournament, ranked: Sequence[Standing]) -> list[str]:
    first = [row for row in ranked if row.rank <= _PLACES_REPEATED]
    return [
        _("Place {place}: {name}", place=row.rank, name=name_of(tournament, row.number))
        for row in first
    ]


def _first_headings() -> list[str]:
    return [_("Ranking"), _("No."), _("Name"), _("Points")]


def _first_cells(row: Standing) -> list[str]:
    name = fitted(row.player.name, _NAME_WIDTH) + (" *" if row.player.withdrawn else "")
    return [str(row.rank), str(row.number), name, f"{row.points:.1f}"]


def _value(row: Standing, tie_break: TieBreak) -> str:
    value = row.values[tie_break]
    return "-" if tie_break is TieBreak.DIRECT_ENCOUNTER and not value else f"{value:g}"
