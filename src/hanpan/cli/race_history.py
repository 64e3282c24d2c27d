"""`hanpan race --list`, `--replay` and `--delete`."""

from hanpan.cli.opening import opened_store
from hanpan.console.race.export import json_text
from hanpan.console.race.history import print_summaries, summary_dict
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.race import Race

LATEST = 7  # as many as fit on a screen


def list_races(limit: int | None, as_json: bool) -> None:
    with opened_store() as store:
        races = store.races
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
    with opened_store() as store:
        return store.races.load(race_id)


def delete_race(race_id: int) -> None:
    with opened_store(read_only=False) as store:
        store.races.delete(race_id)
    print(_("Race {id} is deleted.", id=race_id))
