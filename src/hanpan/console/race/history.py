"""Races that are kept: saving one, and listing them."""

import time
from collections.abc import Iterable
from datetime import UTC, datetime

from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.race import chosen_line
from hanpan.phrases.store import describe_store_error
from hanpan.race import Race
from hanpan.store import StoreError, open_store
from hanpan.store.races import RaceSummary
from hanpan.text.safety import excerpt


def keep(race: Race, database: str | None) -> int | None:
    """Save a race and return its ID. A race that can't be saved is still a race."""
    try:
        with open_store(database) as store:
            return store.races.save(race)
    except StoreError as error:
        warn(_("The race was not saved. {cause}", cause=describe_store_error(error)))
        return None


def summary_dict(summary: RaceSummary) -> dict[str, object]:
    return {
        "id": summary.id,
        "time": datetime.fromtimestamp(summary.run_at, UTC).isoformat(timespec="seconds"),
        "seed": summary.seed,
        "rounds": summary.rounds,
        "cars": summary.cars,
        "picked" if summary.pick else "winners": summary.chosen,
    }


def print_summaries(summaries: Iterable[RaceSummary]) -> None:
    for summary in summaries:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(summary.run_at))
        facts = _(
            "{when}  cars: {cars:,}  rounds: {rounds:,}",
            when=when,
            cars=summary.cars,
            rounds=summary.rounds,
        )
        chosen = chosen_line(summary.chosen, bool(summary.pick), summary.last, most=5)
        print(f"{summary.id:>4}  {facts}")
        print(f"      {excerpt(chosen, 70)}")
        print("      " + _("Seed : {seed}", seed=excerpt(summary.seed, 64)))
