"""`hanpan race`: a new race."""

from hanpan.app.races.events import Event
from hanpan.console.errors import CommandError, UsageError
from hanpan.console.race.dialogue import ask_names, ask_rounds
from hanpan.console.race.display import check_output_size, race_outputs
from hanpan.console.race.entry import given_entrants, typed_entrants
from hanpan.console.race.errors import as_usage_error
from hanpan.console.race.options import RaceOptions
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.race import Race, SeededDice
from hanpan.race.rounds import parse_rounds


def run_race(options: RaceOptions) -> None:
    try:
        with as_usage_error():
            # A bad seed or --rounds is refused before the user is made to type the names.
            seed = SeededDice(options.seed).seed
            if options.entry.rounds is not None:
                parse_rounds(options.entry.rounds)
            event = _event(options)
            if options.chances:
                from hanpan.console.race.chances import print_chances

                print_chances(event, options)
                return
            race = _race(event, seed, options)
    except EOFError:
        raise CommandError(_("The input ended before the race could start.")) from None
    race_id = _show_and_save(event, race, options)
    if options.seed is None and not options.display.machine_readable:
        _say_how_to_replay(race, race_id, options.database)


def _event(options: RaceOptions) -> Event:
    """Who is on the list and who sits out, after asking for the names if none are given."""
    entry = options.entry
    entrants = given_entrants(entry, fills_screen=_animates_at_once(options))
    if options.group is not None:
        from hanpan.console.race.turns import group_event

        return group_event(options, entrants)

    def checked(event: Event) -> Event:
        event.line_up()
        return event

    if entrants is not None:
        return checked(Event(entrants, entry.pick, entry.weighted, options.without))
    _check_dialogue_is_possible(options)
    return ask_names(
        lambda text: checked(
            Event(typed_entrants(text, entry), entry.pick, entry.weighted, options.without)
        ),
        entry.max_name,
    )


def _animates_at_once(options: RaceOptions) -> bool:
    """Without `--rounds`, a question comes first."""
    has_rounds = options.entry.rounds is not None
    return options.display.form == "animated" and has_rounds and not options.chances


def _race(event: Event, seed: str, options: RaceOptions) -> Race:
    def with_rounds(text: str) -> Race:
        race = event.race(parse_rounds(text), seed)
        check_output_size(options.display, race.names, race.rounds, race.pick)
        return race

    if options.entry.rounds is not None:
        return with_rounds(options.entry.rounds)
    _check_dialogue_is_possible(options)
    race = ask_rounds(with_rounds)
    print()
    return race


def _show_and_save(event: Event, race: Race, options: RaceOptions) -> int | None:
    """The ID of the saved race."""
    if options.group is not None:
        from hanpan.console.race.turns import race_for_turn

        return race_for_turn(event, race, options)
    with race_outputs(options, options.entry.names_file) as show:
        show(race)
    if not options.save:
        return None
    from hanpan.console.race.saving import save_or_warn

    return save_or_warn(race, options.database)


def _check_dialogue_is_possible(options: RaceOptions) -> None:
    if options.display.machine_readable or options.entry.names_file == "-":
        raise UsageError(
            _(
                "Give both the names and --rounds N: with --json, --csv or --names-file -,"
                " nothing is asked."
            )
        )


def _say_how_to_replay(race: Race, race_id: int | None, database: str | None) -> None:
    if race_id is None:
        warn(_("To replay it, add --seed {seed}", seed=race.seed))
        return
    from hanpan.console.race.saving import say_where_saved

    warn(_("Seed : {seed}", seed=race.seed))
    say_where_saved(race, race_id, database)
