"""Showing a race in the form that was asked for."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from hanpan.console.race import plain
from hanpan.console.race.files import export_kind, race_output
from hanpan.console.race.options import DisplayOptions, HistoryOptions, RaceOptions
from hanpan.race import Race


def check_output_size(
    display: DisplayOptions, names: tuple[str, ...], rounds: int, pick: int | None
) -> None:
    """Raises TraceTooLargeError."""
    if display.form == "plain":
        plain.check_trace_size(names, rounds, pick)


@contextmanager
def race_outputs(
    options: RaceOptions | HistoryOptions, names_file: str | None = None
) -> Iterator[Callable[[Race], None]]:
    """Open `--output` and `--export`, and give a function that writes a race to both."""
    with (
        race_output(options.export, options.database, names_file) as export,
        race_output(options.output, options.database, names_file) as stream,
    ):

        def show(race: Race) -> None:
            show_race(race, options.display, stream)
            if kind := export_kind(options.export):
                from hanpan.phrases.standings import standings_file

                export.buffer.write(standings_file(race, kind))

        yield show


def show_race(race: Race, display: DisplayOptions, stream: TextIO) -> None:
    """An animation always goes to the terminal."""
    if display.form == "plain":
        plain.print_race(race, stream)
    elif display.form == "quiet":
        plain.print_result(race, stream)
    elif display.form == "animated":
        from hanpan.console.race.animation import animate

        animate(race, display.speed)
    elif display.form == "json":
        from hanpan.text.json_output import json_text

        print(json_text(race.to_dict()), file=stream)
    else:
        from hanpan.formats.race_results import write_csv

        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(newline="")
        write_csv(race, stream, byte_order_mark=not stream.isatty())
