"""`hanpan race --list`, `--replay` and `--delete`."""

import time
from datetime import UTC, datetime
from typing import TextIO

from hanpan.app.races.absence import mark_absent
from hanpan.app.races.history import delete_race, list_races, replay_race
from hanpan.console.database import opened_store
from hanpan.console.race.display import check_output_size, race_outputs
from hanpan.console.race.errors import as_usage_error
from hanpan.console.race.files import race_output
from hanpan.console.race.groups import opened_groups
from hanpan.console.race.options import HistoryOptions
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.race import chosen_line
from hanpan.store import Store
from hanpan.store.races import RaceSummary
from hanpan.text.json_output import json_text
from hanpan.text.safety import excerpt

_DEFAULT_LIMIT = 7  # as many as fit on a screen


def run_history(options: HistoryOptions) -> None:
    if options.delete is not None:
        with opened_store(options.database, read_only=False) as store:
            delete_race(store, options.delete)
        print(_("Race {id} is deleted.", id=options.delete))
    elif options.replay is not None:
        _replay(options.replay, options)
    else:
        write = _write_json if options.display.form == "json" else _write_text
        with (
            opened_store(options.database) as store,
            race_output(options.output, options.database) as stream,
        ):
            write(store, options.limit, stream)


def _replay(race_id: int, options: HistoryOptions) -> None:
    with race_outputs(options) as show, as_usage_error():
        with opened_store(options.database) as store:
            race = replay_race(store, race_id)
        check_output_size(options.display, race.names, race.rounds, race.pick)
        if options.absent or options.present:
            with opened_groups(options.database, read_only=False) as store:
                race = mark_absent(store, race_id, options.absent, options.present, time.time())
        show(race)


def _write_json(store: Store, limit: int | None, stream: TextIO) -> None:
    print(json_text([_as_dict(summary) for summary in list_races(store, limit).races]), file=stream)


def _write_text(store: Store, limit: int | None, stream: TextIO) -> None:
    limit = limit or _DEFAULT_LIMIT
    races, count = list_races(store, limit)
    for summary in races:
        print(*_as_lines(summary), sep="\n", file=stream)
    if not count:
        print(_("No race has been saved yet."), file=stream)
    elif count > limit:
        warn(
            _("The latest {limit:,} of {count:,}; --limit N shows more.", limit=limit, count=count)
        )


def _as_dict(summary: RaceSummary) -> dict[str, object]:
    return {
        "id": summary.id,
        "time": datetime.fromtimestamp(summary.run_at, UTC).isoformat(timespec="seconds"),
        "seed": summary.seed,
        "rounds": summary.rounds,
        "cars": summary.cars,
        "picked" if summary.pick else "winners": summary.chosen,
    }


def _as_lines(summary: RaceSummary) -> list[str]:
    facts = _(
        "{when}  cars: {cars:,}  rounds: {rounds:,}",
        when=time.strftime("%Y-%m-%d %H:%M", time.localtime(summary.run_at)),
        cars=summary.cars,
        rounds=summary.rounds,
    )
    chosen = chosen_line(summary.chosen, bool(summary.pick), summary.last, most=5)
    return [
        f"{summary.id:>4}  {facts}",
        f"      {excerpt(chosen, 70)}",
        "      " + _("Seed : {seed}", seed=excerpt(summary.seed, 64)),
    ]
