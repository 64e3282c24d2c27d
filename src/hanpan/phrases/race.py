"""The race in words."""

from collections.abc import Iterable

from hanpan.locale import N_, _, ngettext
from hanpan.race import Race, RaceError, errors, limits
from hanpan.race.errors import BadName, NameFault
from hanpan.text.safety import excerpt

_FAULTS = {
    NameFault.EMPTY: N_("A name is empty: a comma has nothing before it."),
    NameFault.UNDECODABLE: N_("The name '{name}' has bytes that could not be read as text."),
    NameFault.CONTROL: N_("The name '{name}' has a control character in it."),
    NameFault.INVISIBLE: N_("A name has no character that can be seen."),
}


def describe_race_error(error: RaceError) -> list[str]:
    """Why a race is refused: one sentence, or one for each bad name."""
    if isinstance(error, errors.NamesError):
        return [_describe_with_line(bad, error.max_name) for bad in error.bad_names]
    if isinstance(error, errors.TicketsError):
        return [_at_line(error.line, _describe_tickets(error))]
    return [_describe(error)]


def describe_remedies(error: RaceError) -> list[str]:
    """What to type differently on the command line, if names are too long."""
    if not isinstance(error, errors.NamesError):
        return []
    too_long = [bad for bad in error.bad_names if bad.fault is NameFault.TOO_LONG]
    remedies = []
    if any(bad.line is None and _may_be_several(bad.name, error.max_name) for bad in too_long):
        remedies.append(_("If these are several names, put commas between them."))
    if too_long:
        remedies.append(_max_name_needed([bad.name for bad in too_long]))
    return remedies


def winners_line(race: Race, most: int | None = None) -> str:
    return chosen_line(race.winners, picked=False, last=False, most=most)


def picked_line(race: Race) -> str:
    return chosen_line(race.picked, picked=True, last=race.last)


def outcome_lines(race: Race) -> list[str]:
    """A line for each prize or team, or one for those picked."""
    if race.prizes:
        return [f"{prize} : {listed(names)}" for prize, names in race.awards]
    if race.teams:
        return [f"{team_name(n)} : {listed(team)}" for n, team in enumerate(race.teams, 1)]
    return [picked_line(race) if race.pick else winners_line(race)]


def result_notes(race: Race) -> list[str]:
    """Why the picks are not simply those in front."""
    notes = [
        _("{absent} was absent, and {reserve} came next.", absent=absent, reserve=reserve)
        for absent, reserve in race.replacements
    ]
    if not race.due:
        return notes
    due = _("Last to wait for a turn, so picked before the others: {names}", names=listed(race.due))
    return [due, *notes]


def team_name(number: int) -> str:
    return _("Team {number}", number=number)


def chosen_line(chosen: tuple[str, ...], picked: bool, last: bool, most: int | None = None) -> str:
    """The winners or the picked; past `most` names, the number of the rest."""
    names = some_names(chosen, most)
    if not picked:
        return _("Winners : {names}", names=names)
    if last:
        return _("Picked from the back : {names}", names=names)
    return _("Picked : {names}", names=names)


def some_names(names: tuple[str, ...], most: int | None) -> str:
    """Past `most` names, the number of the rest."""
    if more := len(names) - len(names[:most]):
        return _("{names} and {more:,} more", names=listed(names[:most]), more=more)
    return listed(names)


def listed(names: Iterable[str]) -> str:
    """A name from a spreadsheet may have a comma of its own, and must not read as two."""
    return ", ".join(f'"{name}"' if "," in name else name for name in names)


def _may_be_several(name: str, max_name: int) -> bool:
    words = name.split()
    return len(words) > 1 and all(len(word) <= max_name for word in words)


def _max_name_needed(names: list[str]) -> str:
    from hanpan.race.characters import length

    if any(len(name) > limits.MAX_NAME_CODE_POINTS for name in names):
        return _("Even with --max-name, the limit is {limit:,}.", limit=limits.MAX_NAME_CODE_POINTS)
    return _("--max-name {length} allows names that long.", length=max(map(length, names)))


def _describe_with_line(bad: BadName, max_name: int) -> str:
    return _at_line(bad.line, _describe_bad_name(bad, max_name))


def _at_line(line: int | None, cause: str) -> str:
    return cause if line is None else _("Line {line}: {cause}", line=line, cause=cause)


def _describe_tickets(error: errors.TicketsError) -> str:
    name = excerpt(error.name)
    if not error.given:
        return _("'{name}' has no number of tickets.", name=name)
    return _(
        "The tickets of '{name}' must be a whole number from 1 up, not '{given}'.",
        name=name,
        given=excerpt(error.given),
    )


def _describe_bad_name(bad: BadName, max_name: int) -> str:
    name = excerpt(bad.name)
    if bad.fault is NameFault.TOO_LONG:
        return ngettext(
            "The name '{name}' is longer than {count} character.",
            "The name '{name}' is longer than {count} characters.",
            max_name,
            name=name,
        )
    if bad.fault is not NameFault.REPEATED:
        return _(_FAULTS[bad.fault], name=name)
    if bad.first_line == bad.line:
        return _("The name '{name}' occurs twice.", name=name)
    return _("The name '{name}' is already on line {line}.", name=name, line=bad.first_line)


def _describe(error: RaceError) -> str:
    match error:
        case errors.NoNamesError():
            return _("There are no names. Give at least one, as in: pobi,woni,jun")
        case errors.TooManyLanesError(limit):
            return _("Each ticket is a lane, and a race has at most {limit:,} lanes.", limit=limit)
        case errors.TooManyCarsError(limit):
            return _("A race has at most {limit:,} cars.", limit=limit)
        case errors.TooManyNamedError(count):
            return _("More people are named than the {count:,} on the list.", count=count)
        case errors.RoundsError(""):
            return _("The number of rounds is missing. Give a whole number from 1 up.")
        case errors.RoundsError(given):
            return _(
                "The number of rounds must be a whole number from 1 up, in digits, not '{given}'.",
                given=excerpt(given),
            )
        case errors.TooManyRoundsError(limit):
            return _("A race has at most {limit:,} rounds.", limit=limit)
        case errors.TooManyDiceError(cars, limit=limit):
            return _(
                "A race throws at most {limit:,} dice, so {cars:,} cars can run {most:,} rounds.",
                limit=limit,
                cars=cars,
                most=limit // cars,
            )
        case errors.PickError(pick, cars):
            return _(
                "The number to pick must be from 1 to the number of cars, {cars:,}, not {pick}.",
                cars=cars,
                pick=pick,
            )
        case errors.OrderWithPickError():
            return _("A full order settles every place, so there is nothing more to pick.")
        case errors.SeedError():
            return _(
                "The seed must be readable text of at most {limit:,} characters.",
                limit=limits.MAX_SEED_LENGTH,
            )
    return _describe_event_error(error)


def _describe_event_error(error: RaceError) -> str:
    match error:
        case errors.TicketListError():
            return _("There must be one number of tickets for each name.")
        case errors.PrizeNameError(name):
            return _(
                "A prize needs a name of 1 to {limit} visible characters, not '{name}'.",
                limit=limits.MAX_PRIZE_NAME,
                name=excerpt(name),
            )
        case errors.PrizeCountError(given):
            return _(
                "The prize '{given}' must end in a number of winners from 1 up, as in Mug:3.",
                given=excerpt(given),
            )
        case errors.TooManyPrizesError(limit):
            return _("A race has at most {limit} kinds of prize.", limit=limit)
        case errors.PrizesError(prizes, cars):
            return _(
                "There are more prizes ({prizes:,}) than people ({cars:,}), and nobody wins twice.",
                prizes=prizes,
                cars=cars,
            )
        case errors.PrizesWithPickError():
            return _("Prizes already say how many are picked, and go to those in front.")
        case errors.TeamsError(teams, cars):
            return _(
                "The number of teams must be from 1 to that of people, {cars:,}, not {teams}.",
                cars=cars,
                teams=teams,
            )
        case errors.TeamsWithPickError():
            return _("Teams take in everyone, so there is nothing more to pick.")
        case errors.UnknownNameError(name):
            return _("The name '{name}' is not on the list.", name=excerpt(name))
        case errors.NobodyPresentError():
            return _("Everyone is sitting out, so there is nobody to race.")
        case errors.NotPickedError(name):
            return _("'{name}' is not among those picked in this race.", name=excerpt(name))
        case errors.NoReserveError(name):
            return _("Nobody in this race is left to replace '{name}'.", name=excerpt(name))
        case errors.NotHostError():
            return _("Only whoever ran this race can change it.")
    return str(error)
