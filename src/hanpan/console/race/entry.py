"""The names that are given on the command line or in a file."""

from hanpan.console.race.options import EntryOptions
from hanpan.race.entrants import Entrants, parse_entrants


def given_entrants(entry: EntryOptions, fills_screen: bool = False) -> Entrants | None:
    """Raises RaceError for bad names on the command line, and CommandError for a bad file."""
    if entry.names_file is not None:
        from hanpan.console.race.names_file import read_names_file

        return read_names_file(entry.names_file, entry, fills_screen)
    return None if entry.names is None else typed_entrants(entry.names, entry)


def typed_entrants(text: str, entry: EntryOptions) -> Entrants:
    """Typed names, which must be enough for the pick. Raises RaceError."""
    entrants = parse_entrants(
        text, max_name=entry.max_name, weights=entry.weights, repeats=entry.repeats
    )
    entry.pick.count_among(len(entrants.names))
    return entrants
