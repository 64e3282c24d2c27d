"""`hanpan race`."""

from typing import Any

import click

from hanpan.cli.options import common_options, database_location, whole_number
from hanpan.cli.race_options import (
    EntryOptions,
    NamesCommand,
    chosen_display,
    display_options,
    entry_options,
    given,
    refuse_together,
    reported,
    save_unless_told_not_to,
)
from hanpan.console.follow_up import command_line
from hanpan.console.race.dialogue import ask_names, ask_rounds
from hanpan.console.race.display import Display
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.race import Race, SeededDice
from hanpan.race.rounds import parse_rounds

_ON_SAVED_RACES = ("--list", "--replay", "--delete")
_ON_A_NEW_RACE = ("NAMES", "--names-file", "--rounds", "--pick", "--last", "--order", "--seed")


@click.command(
    "race",
    cls=NamesCommand,
    help=_(
        "Race named cars, or pick someone fairly. In each round each car throws a digit from 0 to"
        " 9, and moves on 4 or more. NAMES have commas between them; without them, you are asked."
    ),
    epilog=_("Example: hanpan race pobi,woni,jun --rounds 5 --pick 1"),
)
@entry_options
@click.option("--seed", metavar="TEXT", help=_("The same seed always gives the same race."))
@display_options
@click.option("--list", is_flag=True, help=_("List the saved races."))
@click.option("--limit", type=whole_number(1), metavar="N", help=_("List the latest N races."))
@click.option("--replay", type=whole_number(1), metavar="ID", help=_("Run a saved race again."))
@click.option("--delete", type=whole_number(1), metavar="ID", help=_("Delete a saved race."))
@common_options
def command(**options: Any) -> None:
    if given("--limit") and not given("--list"):
        raise click.UsageError(_("{flag} goes with {other}.", flag="--limit", other="--list"))
    if given(*_ON_SAVED_RACES):
        _use_saved_races(options)
    else:
        _run_new_race(options)


def _run_new_race(options: dict[str, Any]) -> None:
    entry = EntryOptions.among(options)
    is_more_than_the_game = given("NAMES", "--names-file", "--pick", "--last", "--order")
    display = chosen_display(options, animate=bool(is_more_than_the_game))
    try:
        with reported():
            race = _set_up(entry, SeededDice(options["seed"]), display)
    except EOFError:
        raise click.ClickException(_("The input ended before the race could start.")) from None
    display.show(race)
    race_id = save_unless_told_not_to(race, options)
    if options["seed"] is None and not display.for_programs:
        if race_id is None:
            warn(_("To replay it, add --seed {seed}", seed=race.seed))
        else:
            replay = command_line("race", "--replay", race_id, database=database_location())
            warn(_("Seed : {seed}", seed=race.seed))
            warn(_("To replay it: {command}", command=replay))


def _use_saved_races(options: dict[str, Any]) -> None:
    from hanpan.cli.race_history import delete_race, list_races, load_race

    flag, *others = given(*_ON_SAVED_RACES)
    refuse_together(flag, *others, *_ON_A_NEW_RACE)
    refuse_together("--list", "--csv")
    if options["list"]:
        list_races(options["limit"], options["json"])
    elif options["delete"]:
        delete_race(options["delete"])
    else:
        display, race = chosen_display(options), load_race(options["replay"])
        with reported():
            display.check(race.names, race.rounds, race.pick)
        display.show(race)


def _set_up(entry: EntryOptions, dice: SeededDice, display: Display) -> Race:
    """The race that the options describe, after asking for what they leave out."""
    if entry.rounds is not None:
        parse_rounds(entry.rounds)  # before the user is made to type the names
    names = entry.given_names()
    if names is None or entry.rounds is None:
        if display.for_programs or entry.names_file == "-":
            raise click.UsageError(
                _(
                    "Give both the names and --rounds N: with --json, --csv or --names-file -,"
                    " nothing is asked."
                )
            )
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
