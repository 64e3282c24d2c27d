"""The options of `hanpan race` and `hanpan draw`."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from hanpan.app.races.picking import Pick
from hanpan.race.entrants import Repeats

Form = Literal["plain", "animated", "quiet", "json", "csv"]


@dataclass(frozen=True)
class EntryOptions:
    """Who races, for how many rounds, and what is picked. Names and rounds are as typed."""

    names: str | None
    rounds: str | None
    pick: Pick
    max_name: int
    names_file: str | None
    column: str | None
    skip: int | None
    sheet: str | None
    encoding: str | None
    weights: bool = False
    weight_column: str | None = None
    repeats: Repeats | None = None
    tell_apart: str | None = None
    names_only: bool = False
    """For a command that has no tickets and no `--max-name`, so that neither is advised."""

    @property
    def weighted(self) -> bool:
        """Whether people may have more tickets than one."""
        return self.weights or bool(self.weight_column) or self.repeats is Repeats.TICKETS


@dataclass(frozen=True)
class DisplayOptions:
    form: Form
    speed: float = 1.0

    @property
    def machine_readable(self) -> bool:
        """Whether the output must hold the result and nothing else."""
        return self.form in ("json", "csv")


@dataclass(frozen=True)
class RaceOptions:
    entry: EntryOptions
    seed: str | None
    without: tuple[str, ...]
    group: str | None
    chances: bool
    display: DisplayOptions
    output: str | None
    export: str | None
    save: bool
    database: str | None


@dataclass(frozen=True)
class HistoryOptions:
    """For `--list`, `--replay` and `--delete`. With neither ID, races are listed."""

    replay: int | None
    delete: int | None
    limit: int | None
    absent: tuple[str, ...]
    present: tuple[str, ...]
    display: DisplayOptions
    output: str | None
    export: str | None
    database: str | None


@dataclass(frozen=True)
class AnnounceOptions:
    entry: EntryOptions
    without: tuple[str, ...]
    when: timedelta | int
    """A delay, or the number of a beacon round."""
    output: str | None


@dataclass(frozen=True)
class DrawOptions:
    ticket_file: str
    encoding: str | None
    beacon_file: str | None
    relays: tuple[str, ...]
    display: DisplayOptions
    output: str | None
    save: bool
    database: str | None


@dataclass(frozen=True)
class VerifyOptions:
    result_file: str
    encoding: str | None
    fingerprint: str | None
