"""`hanpan race`."""

from typing import Any

import click

from hanpan.cli.options import common_options
from hanpan.cli.race_options import (
    EntryOptions,
    chosen_display,
    display_options,
    entry_options,
    reported,
)
from hanpan.console.race.dialogue import ask_names, ask_rounds
from hanpan.console.race.display import Display
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.race import Race, SeededDice
from hanpan.race.rounds import parse_rounds


@click.command(
    "race",
    help=_(
        "Race named cars, or pick someone fairly. In each round each car throws a digit from 0 to"
        " 9, and moves on 4 or more. NAMES have commas between them; without them, you are asked."
    ),
    epilog=_("Example: hanpan race pobi,woni,jun --rounds 5 --pick 1"),
)
@entry_options
@click.option("--seed", metavar="TEXT", help=_("The same seed always gives the same race."))
@display_options
@common_options
def command(seed: str | None, **options: Any) -> None:
    entry = EntryOptions.among(options)
    is_the_classic_game = not (entry.names or entry.names_file or entry.pick)
    display = chosen_display(options, not is_the_classic_game or entry.last or entry.order)
    try:
        with reported():
            race = _set_up(entry, SeededDice(seed), display)
    except EOFError:
        raise click.ClickException(_("The input ended before the race could start.")) from None
    display.show(race)
    if seed is None and not display.for_programs:
        warn(_("To replay this race: --seed {seed}", seed=race.seed))


def _set_up(entry: EntryOptions, dice: SeededDice, display: Display) -> Race:
    """The race that the options describe, after asking for what they leave out."""
    if entry.rounds is not None:
        parse_rounds(entry.rounds)  # before the user is made to type the names
    names = entry.given_names()
    if names is None or entry.rounds is None:
        if display.for_programs or entry.names_file == "-":
            raise click.UsageError(_("Give both the names and --rounds N: nothing can be asked."))
        names = names or ask_names(entry.parse_names, entry.max_name)

    def over(rounds: str) -> Race:
        pick, last, max_name = entry.pick_among(names), entry.last, entry.max_name
        race = Race(names, parse_rounds(rounds), dice, pick=pick, last=last, max_name=max_name)
        display.check(race.names, race.rounds, race.pick)
        return race

    if entry.rounds is not None:
        return over(entry.rounds)
    race = ask_rounds(over)
    print()
    return race
