"""A race's result for other programs, as CSV with fixed headings."""

from collections.abc import Sequence
from typing import TextIO

from hanpan.formats.spreadsheets import BYTE_ORDER_MARK, csv_text
from hanpan.race import Race
from hanpan.text.safety import printable


def write_csv(race: Race, stream: TextIO, byte_order_mark: bool = True) -> None:
    """A row for each car, in the order entered. The stream must not translate line ends."""
    columns = _columns(race)
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    stream.write(BYTE_ORDER_MARK * byte_order_mark + csv_text(rows))


def _columns(race: Race) -> dict[str, Sequence[str | int]]:
    names, winners = race.names, set(race.winners)
    places = dict(zip(race.picked, race.picked_places, strict=True))
    columns: dict[str, Sequence[str | int]] = {
        "name": names,
        "position": [car.position for car in race.cars],
        "winner": ["yes" if name in winners else "no" for name in names],
        "picked_place": [places.get(name, "") for name in names],
        "rounds": [race.rounds] * len(names),
        "seed": [printable(race.seed or "")] * len(names),
    }
    if race.tickets:
        columns["tickets"] = race.tickets
    if race.prizes:
        prizes = {name: prize for prize, awarded in race.awards for name in awarded}
        columns["prize"] = [prizes.get(name, "") for name in names]
    if race.teams:
        teams = {name: number for number, team in enumerate(race.teams, 1) for name in team}
        columns["team"] = [teams[name] for name in names]
    return columns
