"""Results for other programs: JSON, and CSV for spreadsheets."""

import csv
import io
import json
import re
import sys

from hanpan.race import Race

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r\n]")
_NUMBER_OR_DATE = re.compile(
    rf"[$(.]?\d[-+\d.,/:%e )]*([ap]m)?|{_MONTH}[- ]?\d+|\d+[- ]?{_MONTH}", re.IGNORECASE
)
_SHOWN_AS_IT_IS = re.compile("0|[1-9][0-9]{0,10}")


def json_text(document: object) -> str:
    return json.dumps(document, ensure_ascii=False)


def print_csv(race: Race) -> None:
    """A row for each car, in the order entered."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")  # the writer ends its own lines
    if not sys.stdout.isatty():
        sys.stdout.write("\ufeff")  # without the mark, Excel does not take the file for UTF-8
    winners = set(race.winners)
    places = dict(zip(race.picked, race.picked_places, strict=True))
    seed = as_text(race.seed or "")
    table = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(["name", "position", "winner", "picked_place", "rounds", "seed"])
    for name, position in race.cars:
        winner = "yes" if name in winners else "no"
        table.writerow([as_text(name), position, winner, places.get(name, ""), race.rounds, seed])


def as_text(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula, or rewrite."""
    rewritten = _NUMBER_OR_DATE.fullmatch(cell) and not _SHOWN_AS_IT_IS.fullmatch(cell)
    return f"'{cell}" if rewritten or _FORMULA.match(cell) else cell
