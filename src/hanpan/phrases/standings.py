"""A result in finishing order: the page's table, the copied text and the saved files alike."""

from typing import Literal, NamedTuple

from hanpan.formats.spreadsheets import BYTE_ORDER_MARK, Rows, csv_text, xlsx_bytes
from hanpan.locale import _, ngettext
from hanpan.phrases.race import result_notes, team_name
from hanpan.race import Race
from hanpan.text.safety import printable

FileKind = Literal["txt", "csv", "xlsx"]


class Line(NamedTuple):
    place: int
    name: str
    position: int
    tickets: int
    outcome: str


def lines_by_car(race: Race) -> list[Line]:
    outcomes, tickets = _outcomes(race), race.tickets or [1] * len(race.names)
    return [
        Line(place, name, steps, count, outcomes.get(name, ""))
        for place, (name, steps), count in zip(race.places, race.cars, tickets, strict=True)
    ]


def standings_text(race: Race) -> str:
    lines = [
        f"{line.place}. {line.name}" + (f" ({line.outcome})" if line.outcome else "")
        for line in _in_finishing_order(race)
    ]
    seed = _("Seed : {seed}", seed=printable(race.seed or ""))
    return "\n".join([*lines, "", *result_notes(race), seed])


def standings_file(race: Race, kind: FileKind) -> bytes:
    if kind == "xlsx":
        return xlsx_bytes(_table(race))
    if kind == "csv":
        return (BYTE_ORDER_MARK + csv_text(_table(race))).encode()
    return f"{standings_text(race)}\n".encode()


def _in_finishing_order(race: Race) -> list[Line]:
    """Cars that share a place stay in the order entered."""
    return sorted(lines_by_car(race), key=lambda line: line.place)


def _table(race: Race) -> Rows:
    headings = (_("Place"), _("Name"), _("Steps"), _("Tickets"), _("Outcome"), _("Seed"))
    seed = printable(race.seed or "")
    return [headings, *((*line, seed) for line in _in_finishing_order(race))]


def _outcomes(race: Race) -> dict[str, str]:
    if race.prizes:
        won = {name: prize for prize, names in race.awards for name in names}
    elif race.teams:
        won = {name: team_name(n) for n, team in enumerate(race.teams, 1) for name in team}
    elif not race.pick:
        won = dict.fromkeys(race.winners, ngettext("Winner", "Winners", 1))
    else:
        won = dict.fromkeys(race.picked if race.pick < len(race.names) else (), _("Picked"))
    return won | dict.fromkeys(race.absent, _("Absent"))
