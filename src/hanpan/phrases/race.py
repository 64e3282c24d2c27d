"""The race in words."""

from collections.abc import Iterable

from hanpan.locale import N_, _, ngettext
from hanpan.race import Race, RaceError, errors, limits
from hanpan.race.errors import BadName, Fault
from hanpan.text.safety import excerpt

_FAULTS = {
    Fault.EMPTY: N_("A name is empty: a comma has nothing before it."),
    Fault.UNDECODABLE: N_("The name '{name}' has bytes that could not be read as text."),
    Fault.CONTROL: N_("The name '{name}' has a control character in it."),
    Fault.INVISIBLE: N_("A name has no character that can be seen."),
}


def refusal(error: RaceError) -> list[str]:
    """Why a race is refused: one sentence, or one for each bad name."""
    if isinstance(error, errors.NamesError):
        return [_located(bad, error.max_name) for bad in error.bad_names]
    return [_cause(error)]


def winners_line(race: Race, most: int | None = None) -> str:
    return chosen_line(race.winners, picked=False, last=False, most=most)


def picked_line(race: Race) -> str:
    return chosen_line(race.picked, picked=True, last=race.last)


def chosen_line(chosen: tuple[str, ...], picked: bool, last: bool, most: int | None = None) -> str:
    """The winners or the picked; past `most` names, the number of the rest."""
    names = listed(chosen[:most])
    if more := len(chosen) - len(chosen[:most]):
        names = _("{names} and {more:,} more", names=names, more=more)
    if not picked:
        return _("Winners : {names}", names=names)
    if last:
        return _("Picked from the back : {names}", names=names)
    return _("Picked : {names}", names=names)


def listed(names: Iterable[str]) -> str:
    """A name from a spreadsheet may have a comma of its own, and must not read as two."""
    return ", ".join(f'"{name}"' if "," in name else name for name in names)


def _located(bad: BadName, max_name: int) -> str:
    cause = _fault(bad, max_name)
    return cause if bad.line is None else _("Line {line}: {cause}", line=bad.line, cause=cause)


def _fault(bad: BadName, max_name: int) -> str:
    name = excerpt(bad.name)
    if bad.fault is Fault.TOO_LONG:
        return ngettext(
            "The name '{name}' is longer than {count} character.",
            "The name '{name}' is longer than {count} characters.",
            max_name,
            name=name,
        )
    if bad.fault is not Fault.REPEATED:
        return _(_FAULTS[bad.fault], name=name)
    if bad.first_line == bad.line:
        return _("The name '{name}' occurs twice.", name=name)
    return _("The name '{name}' is already on line {line}.", name=name, line=bad.first_line)


def _cause(error: RaceError) -> str:
    match error:
        case errors.NoNamesError():
            return _("There are no names. Give at least one, as in: pobi,woni,jun")
        case errors.TooManyCarsError():
            return _("A race has at most {limit:,} cars.", limit=limits.MOST_CARS)
        case errors.RoundsError(""):
            return _("The number of rounds is missing. Give a whole number from 1 up.")
        case errors.RoundsError(given):
            return _(
                "The number of rounds must be a whole number from 1 up, in digits, not '{given}'.",
                given=excerpt(given),
            )
        case errors.TooManyRoundsError():
            return _("A race has at most {limit:,} rounds.", limit=limits.MOST_ROUNDS)
        case errors.TooManyDiceError(cars):
            return _(
                "A race throws at most {limit:,} dice, so {cars:,} cars can run {most:,} rounds.",
                limit=limits.MOST_DICE,
                cars=cars,
                most=limits.MOST_DICE // cars,
            )
        case errors.PickError(pick, cars):
            return _(
                "The number to pick must be from 1 to the number of cars, {cars:,}, not {pick}.",
                cars=cars,
                pick=pick,
            )
        case errors.SeedError():
            return _(
                "The seed must be readable text of at most {limit:,} characters.",
                limit=limits.LONGEST_SEED,
            )
    return str(error)
