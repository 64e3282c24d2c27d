"""Taking turns in a group: whoever is picked sits out until everyone has had a turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    """What a group's history records. The values are stored."""

    JOINED = "joined"
    LEFT = "left"
    PICKED = "picked"
    REPLACED = "replaced"
    UNDONE = "undone"
    MARKED_DONE = "marked_done"
    MARKED_WAITING = "marked_waiting"


class Change(NamedTuple):
    """A line of a group's history. With REPLACED, `names` are all who are picked after it."""

    action: Action
    time: float
    names: tuple[str, ...]
    race_id: int | None = None
    absent: tuple[str, ...] = ()


@dataclass(frozen=True)
class Cycle:
    """Whose turn has been. Someone who leaves and rejoins within a cycle gets no second turn."""

    members: frozenset[str] = frozenset()
    had_turn: frozenset[str] = frozenset()
    number: int = 1


class _Turns:
    """A cycle that changes in place, so that a change costs its own names, not all the members."""

    def __init__(self) -> None:
        self.members: set[str] = set()
        self.had_turn: set[str] = set()
        self.number = 1
        self._members_done = 0

    def apply(self, action: Action, names: set[str]) -> None:
        if action is Action.PICKED and (second_turns := names & self.had_turn):
            self._begin_next_cycle()
            names = second_turns
        self._members_done -= len(names & self.members & self.had_turn)
        match action:  # the others change an earlier pick, which `cycle_of` sees to
            case Action.JOINED:
                self.members |= names
            case Action.LEFT:
                self.members -= names
            case Action.PICKED | Action.MARKED_DONE:
                self.had_turn |= names
            case Action.MARKED_WAITING:
                self.had_turn -= names
        self._members_done += len(names & self.members & self.had_turn)
        if self._members_done == len(self.members):
            self._begin_next_cycle()

    def _begin_next_cycle(self) -> None:
        self.had_turn, self._members_done = set(), 0
        self.number += 1


def standing_picks(history: Sequence[Change]) -> dict[int | None, tuple[str, ...]]:
    """Who was picked in each race, oldest first, after replacements and without undone picks."""
    picks = {}
    for change in history:
        if change.action in (Action.PICKED, Action.REPLACED):
            picks[change.race_id] = change.names
        elif change.action is Action.UNDONE:
            del picks[change.race_id]
    return picks


def cycle_of(history: Sequence[Change]) -> Cycle:
    turns, picks = _Turns(), standing_picks(history)
    for action, _time, names, race_id, _absent in history:
        turns.apply(action, set(picks.get(race_id, ()) if action is Action.PICKED else names))
    return Cycle(frozenset(turns.members), frozenset(turns.had_turn), turns.number)
