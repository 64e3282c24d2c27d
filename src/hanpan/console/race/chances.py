"""`hanpan race --chances`."""

from hanpan.app.races.chances import Chance, Chances, chances_in
from hanpan.app.races.events import Event
from hanpan.console.layout import text_width
from hanpan.console.race.files import race_output
from hanpan.console.race.options import RaceOptions
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.chances import chance_cells, chance_headings, chance_note
from hanpan.race.rounds import parse_rounds
from hanpan.text.json_output import json_text


def print_chances(event: Event, options: RaceOptions) -> None:
    rounds = options.entry.rounds
    chances = chances_in(event, None if rounds is None else parse_rounds(rounds))
    with race_output(options.output, options.database, options.entry.names_file) as stream:
        if options.display.form == "json":
            print(json_text(list(map(_as_dict, chances.people))), file=stream)
        else:
            print(*_as_lines(chances, event.pick.last), sep="\n", file=stream)
    if note := chance_note(chances):
        warn(note)


def _as_dict(chance: Chance) -> dict[str, object]:
    picked = None if chance.picked is None else float(chance.picked)
    return {**chance._asdict(), "first": float(chance.first), "picked": picked}


def _as_lines(chances: Chances, last: bool) -> list[str]:
    rows = [[_("Name"), _("Tickets"), *chance_headings(chances, last)]]
    for person, cells in zip(chances.people, chance_cells(chances), strict=True):
        rows.append([person.name, str(person.tickets), *cells])
    widths = [max(map(text_width, column)) + 2 for column in zip(*rows, strict=True)]
    return ["".join(map(_padded, row, widths)).rstrip() for row in rows]


def _padded(cell: str, width: int) -> str:
    return cell + " " * (width - text_width(cell))
