"""`hanpan race --list`, `--replay` and `--delete`."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from hanpan.cli.options import database_location
from hanpan.console.race.export import json_text
from hanpan.console.race.history import print_summaries, summary_dict
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.store import describe_store_error
from hanpan.race import Race
from hanpan.store import StoreError, open_store
from hanpan.store.races import Races

LATEST = 7  # as many as fit on a screen


def list_races(limit: int | None, as_json: bool) -> None:
    with _saved_races() as races:
        if as_json:
            print(json_text([summary_dict(summary) for summary in races.list(limit=limit)]))
            return
        limit = limit or LATEST
        print_summaries(races.list(limit=limit))
        count = races.count()
    if not count:
        print(_("No race has been saved yet."))
    elif count > limit:
        warn(
            _("The latest {limit:,} of {count:,}; --limit N shows more.", limit=limit, count=count)
        )


def load_race(race_id: int) -> Race:
    with _saved_races() as races:
        return races.load(race_id)


def delete_race(race_id: int) -> None:
    with _saved_races(read_only=False) as races:
        races.delete(race_id)
    print(_("Race {id} is deleted.", id=race_id))


@contextmanager
def _saved_races(read_only: bool = True) -> Iterator[Races]:
    try:
        with open_store(database_location(), read_only=read_only) as store:
            yield store.races
    except StoreError as error:
        raise click.ClickException(describe_store_error(error)) from error
