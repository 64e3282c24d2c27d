"""The race as plain text, round by round."""

from collections.abc import Iterable, Sequence
from typing import TextIO

from hanpan.locale import _
from hanpan.phrases.race import outcome_lines, result_notes, winners_line
from hanpan.race import Race, RaceError

MAX_TRACE_SIZE = 10**9  # bytes
_NARROWEST = 40  # columns; in fewer, a line would hold hardly a name


class TraceTooLargeError(RaceError):
    """Printing every round would pass `MAX_TRACE_SIZE`."""


def check_trace_size(names: tuple[str, ...], rounds: int, pick: int | None) -> None:
    """Refuse by the expected size: a car has gone 0.6 steps for each round so far."""
    rounds += (pick or 0).bit_length()  # each tie-break about halves a tie
    labels = len("".join(names).encode()) + len(" : \n") * len(names) + 1
    dashes = 0.6 * len(names) * rounds * (rounds + 1) / 2
    if labels * rounds + dashes > MAX_TRACE_SIZE:
        raise TraceTooLargeError


def car_labels(race: Race) -> Sequence[str]:
    """Someone with several tickets is shown as `ann*3`, by the one lane that counts."""
    if race.tickets is None:
        return race.names
    return [
        f"{name}*{n}" if n > 1 else name for name, n in zip(race.names, race.tickets, strict=True)
    ]


def print_race(race: Race, stream: TextIO) -> None:
    labels = car_labels(race)
    for standing in race.standings():
        _print_cars(zip(labels, standing.positions, strict=True), stream)
    print(winners_line(race), file=stream)
    if race.pick:
        print(file=stream)
        _print_tie_breaks(race, stream)
        print(*_picked_lines(race), sep="\n", file=stream)


def print_result(race: Race, stream: TextIO) -> None:
    print(*fitted(result_lines(race), stream), sep="\n", file=stream)


def result_lines(
    race: Race, most_winners: int | None = None, width: int | None = None
) -> list[str]:
    """Given a `width`, a finishing order is laid out in as many columns as fit."""
    winners = [] if race.prizes or race.teams else [winners_line(race, most_winners)]
    return winners + (_picked_lines(race, width) if race.pick else [])


def fitted(lines: list[str], stream: TextIO) -> list[str]:
    """Wrapped at spaces for a terminal, which would break a line in the middle of a name."""
    if not stream.isatty():
        return lines
    from shutil import get_terminal_size

    from hanpan.console.layout import wrapped

    width = max(get_terminal_size().columns, _NARROWEST)
    return [part for line in lines for part in wrapped(line, width)]


def _print_tie_breaks(race: Race, stream: TextIO) -> None:
    for round, place, cars in race.tie_breaks():
        heading = _(
            "Extra round {round}, for places {first} to {last}",
            round=round,
            first=place,
            last=place + len(cars) - 1,
        )
        print(heading, file=stream)
        _print_cars(cars, stream)


def _picked_lines(race: Race, width: int | None = None) -> list[str]:
    if race.prizes or race.teams or race.due or len(race.picked) < len(race.names):
        return [*outcome_lines(race), *result_notes(race)]
    places = [f"{place}. {name}" for place, name in enumerate(race.picked, 1)]
    if width:
        from hanpan.console.layout import columns

        places = columns(places, width)
    return [_("Finishing order"), *places]


def _print_cars(cars: Iterable[tuple[str, int]], stream: TextIO) -> None:
    stream.write("".join([f"{name} : {'-' * position}\n" for name, position in cars]) + "\n")
