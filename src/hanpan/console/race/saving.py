"""Saving a finished race."""

from hanpan.app.races.history import save_race
from hanpan.console.database import current_owner
from hanpan.console.follow_up import command_line
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.store import describe_store_error
from hanpan.race import Race
from hanpan.store import StoreError, open_store


def save_or_warn(race: Race, database: str | None) -> int | None:
    """The saved race's ID. A failure to save is only a warning, since the race has been run."""
    try:
        with open_store(database) as store:
            return save_race(store, race, owner=current_owner(store))
    except StoreError as error:
        warn(_("The race was not saved. {cause}", cause=describe_store_error(error)))
        return None


def say_where_saved(race: Race, race_id: int, database: str | None) -> None:
    replay = command_line("race", "--replay", race_id, database=database)
    warn(_("To replay it: {command}", command=replay))
    if race.prizes:
        warn(_("If a winner is not here, add: --absent NAME"))
