"""An event: who is on the list, who of them races, and with what chance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hanpan.app.races.picking import RULES_LIMITS, Pick, RaceLimits, set_up_race
from hanpan.race import Race, errors
from hanpan.race.entrants import Entrants
from hanpan.race.limits import MAX_NAME_CODE_POINTS
from hanpan.race.names import PADDING, appearance_of, split_line

_SPARE_NAMES = 1_000  # so that a name given twice is forgiven, and a misspelt one is pointed out


class LineUp(NamedTuple):
    tickets: dict[str, int]
    """Those who race, in the order of the list."""
    due: tuple[str, ...]
    """Those who are picked for certain, since too few are waiting for their turn."""
    picks: int | None
    """How many are picked."""


@dataclass(frozen=True)
class Event:
    entrants: Entrants
    pick: Pick
    weighted: bool = False
    """Whether the result states tickets even if everyone has one."""
    without: tuple[str, ...] = ()
    """Those who sit out, as typed."""
    had_turn: frozenset[str] = frozenset()

    @property
    def sitting_out(self) -> tuple[str, ...]:
        return find_names(self.without, self.entrants.names)

    def line_up(self) -> LineUp:
        """Raises RaceError."""
        away = set(self.sitting_out)
        present = {name: n for name, n in zip(*self.entrants, strict=True) if name not in away}
        if not present:
            raise errors.NobodyPresentError
        count = self.pick.count_among(len(present))
        if self.pick.ranks_everyone:
            return LineUp(present, (), count)
        waiting = {name: n for name, n in present.items() if name not in self.had_turn}
        if len(waiting) < (count or 1):
            return LineUp(present, tuple(waiting), count)
        return LineUp(waiting, (), count)

    def race(self, rounds: int, seed: str | None, limits: RaceLimits = RULES_LIMITS) -> Race:
        """Raises RaceError."""
        tickets, due, _count = self.line_up()
        weighted = self.weighted or max(self.entrants.tickets) > 1
        return set_up_race(
            list(tickets),
            rounds,
            self.pick,
            tickets=list(tickets.values()) if weighted else None,
            due=due,
            seed=seed,
            max_name=MAX_NAME_CODE_POINTS,
            limits=limits,
        )


def find_names(typed: Iterable[str], names: Sequence[str]) -> tuple[str, ...]:
    """The listed names that are meant. A text is one name or, failing that, several with commas.

    Raises UnknownNameError and TooManyNamedError.
    """
    if not (texts := list(typed)):
        return ()
    most = len(names) + _SPARE_NAMES
    if len(texts) > most:
        raise errors.TooManyNamedError(len(names))
    known = {appearance_of(name): name for name in names}
    found = []
    for text in texts:
        for part in [text] if appearance_of(text) in known else split_line(text):
            if (name := known.get(appearance_of(part))) is None:
                raise errors.UnknownNameError(part.strip(PADDING))
            found.append(name)
            if len(found) > most:
                raise errors.TooManyNamedError(len(names))
    return tuple(dict.fromkeys(found))
