"""The race as plain text, round by round."""

import sys
from collections.abc import Iterable

from hanpan.console.layout import columns
from hanpan.locale import _
from hanpan.phrases.race import picked_line, winners_line
from hanpan.race import Race, RaceError

LARGEST_TRACE = 10**9  # bytes


class TraceTooLargeError(RaceError):
    """Printing every round would pass `LARGEST_TRACE`."""


def check_trace_size(names: tuple[str, ...], rounds: int, pick: int | None) -> None:
    """Refuse by the expected size: a car has gone 0.6 steps for each round so far."""
    rounds += (pick or 0).bit_length()  # each tie-break about halves a tie
    labels = len("".join(names).encode()) + len(" : \n") * len(names) + 1
    dashes = 0.6 * len(names) * rounds * (rounds + 1) / 2
    if labels * rounds + dashes > LARGEST_TRACE:
        raise TraceTooLargeError


def print_race(race: Race) -> None:
    for standing in race.standings():
        _print_cars(zip(race.names, standing.positions, strict=True))
    print(winners_line(race))
    if race.pick:
        print()
        _print_tie_breaks(race)
        _print_picked(race)


def print_result(race: Race, most_winners: int | None = None, width: int | None = None) -> None:
    """Given a `width`, a finishing order stands in as many columns as fit."""
    print(winners_line(race, most_winners))
    if race.pick:
        _print_picked(race, width)


def _print_tie_breaks(race: Race) -> None:
    for round, place, cars in race.tie_breaks():
        heading = _(
            "Extra round {round}, for places {first} to {last}",
            round=round,
            first=place,
            last=place + len(cars) - 1,
        )
        print(heading)
        _print_cars(cars)


def _print_picked(race: Race, width: int | None = None) -> None:
    if len(race.picked) < len(race.names):
        print(picked_line(race))
        return
    print(_("Finishing order"))
    places = [f"{place}. {name}" for place, name in enumerate(race.picked, 1)]
    print(*(columns(places, width) if width else places), sep="\n")


def _print_cars(cars: Iterable[tuple[str, int]]) -> None:
    sys.stdout.write("".join([f"{name} : {'-' * position}\n" for name, position in cars]) + "\n")
