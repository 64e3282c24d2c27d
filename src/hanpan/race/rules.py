"""The race itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, zip_longest
from operator import add
from typing import Any, NamedTuple

from hanpan.race.dice import Dice, SeededDice
from hanpan.race.errors import DiceError, NoReserveError, NotPickedError
from hanpan.race.lanes import Lanes, check_tickets
from hanpan.race.limits import DEFAULT_MAX_NAME, MAX_NAME_CODE_POINTS
from hanpan.race.names import check_names
from hanpan.race.picking import Ranking
from hanpan.race.prizes import Award, Prize, award, check_prizes, deal, places_to_settle
from hanpan.race.rounds import check_rounds

MOVES_FROM = 4

_NOT_A_DIGIT = 2
_STEP_FOR_DIGIT = bytes(digit >= MOVES_FROM for digit in range(10)) + bytes([_NOT_A_DIGIT]) * 246
_BATCH = 255  # rounds whose steps add up within one byte


class Car(NamedTuple):
    name: str
    position: int


class Standing(NamedTuple):
    """Where the cars are after a round, in the order entered."""

    round: int
    positions: tuple[int, ...]


class TieBreak(NamedTuple):
    """One extra round for one group of level cars, and where it leaves them."""

    round: int
    place: int  # the best that these cars can still get, from 1
    cars: tuple[Car, ...]


class Race:
    """A race, checked when it is made and run when it is first asked for a result.

    `pick` asks for that many cars from the front, or with `last` from the back. `prizes` pick from
    the front, and `teams` deals out the whole order.

    `tickets` gives each name that many lanes. Its car is then its best lane, or with `last` its
    worst. The names in `due` are picked before all others. Each name in `absent`, in turn, gives
    up its pick to the next in the order.
    """

    def __init__(
        self,
        names: Iterable[str],
        rounds: int,
        dice: Dice | None = None,
        *,
        pick: int | None = None,
        last: bool = False,
        max_name: int = DEFAULT_MAX_NAME,
        tickets: Sequence[int] | None = None,
        prizes: Iterable[Prize] = (),
        teams: int | None = None,
        due: Iterable[str] = (),
        absent: Iterable[str] = (),
    ) -> None:
        if isinstance(names, str):
            raise TypeError("names must be a list of names; parse_names() makes one from text")
        self.names = check_names(((None, name) for name in names), max_name)
        self.tickets = None if tickets is None else check_tickets(self.names, tickets)
        self.lanes = sum(self.tickets) if self.tickets else len(self.names)
        check_rounds(rounds, self.lanes)
        self.rounds = rounds
        self.dice = SeededDice() if dice is None else dice
        self.prizes, self.team_count, self.last = check_prizes(prizes), teams, last
        self.pick = places_to_settle(len(self.names), pick, last, self.prizes, teams)
        self.due, self.absent = tuple(due), tuple(absent)
        self._people = Lanes(self.tickets, worst=last) if self.tickets else None
        self._finish: tuple[int, ...] = ()  # by lane
        self.replacements = self._replace_absent() if self.absent else ()
        """Each absent name, and the one that took its pick. Everyone else keeps theirs."""

    @property
    def seed(self) -> str | None:
        """What replays this race; None if it has dice of the caller's own."""
        return self.dice.seed if isinstance(self.dice, SeededDice) else None

    def standings(self, every: int = 1) -> Iterator[Standing]:
        """The positions after each round; or after every so many, and after the last."""
        if every < 1:
            raise ValueError("every must be 1 or more")
        positions = (0,) * self.lanes
        for done in range(0, self.rounds, every):
            round = min(done + every, self.rounds)
            positions = self._advance(positions, range(done + 1, round + 1))
            if round == self.rounds:
                self._finish = positions
            yield Standing(round, self._by_car(positions))

    @cached_property
    def cars(self) -> tuple[Car, ...]:
        """Every car at the finish, in the order entered."""
        return tuple(map(Car, self.names, self._final_positions()))

    @cached_property
    def winners(self) -> tuple[str, ...]:
        """All that got furthest, in the order entered."""
        positions = self._final_positions()
        furthest = max(positions)
        return tuple(compress(self.names, (position == furthest for position in positions)))

    @cached_property
    def picked(self) -> tuple[str, ...]:
        """The names in the picked places, best first; none if nothing is picked."""
        picked = self._picks_and_reserves()[0]
        for absent, reserve in self.replacements:
            picked[picked.index(absent)] = reserve
        return tuple(picked)

    @property
    def places(self) -> tuple[int, ...]:
        """Each car's place from 1, after the extra rounds. Cars that are still level share one."""
        return self._final_ranking.places

    @property
    def awards(self) -> tuple[Award, ...]:
        return award(self.prizes, self.picked) if self.prizes else ()

    @property
    def teams(self) -> tuple[tuple[str, ...], ...]:
        return deal(self.team_count, self.picked) if self.team_count else ()

    @property
    def picked_places(self) -> range:
        """The place of each name in `picked`, from 1."""
        count = self.pick or 0
        first = len(self.names) - count + 1 if self.last else 1
        return range(first, first + count)

    def with_absent(self, absent: Iterable[str]) -> "Race":
        """The same race, in which these are replaced. Raises RaceError if they can't be."""
        return Race(
            self.names,
            self.rounds,
            self.dice,
            pick=self.pick,
            last=self.last,
            max_name=MAX_NAME_CODE_POINTS,
            tickets=self.tickets,
            prizes=self.prizes,
            teams=self.team_count,
            due=self.due,
            absent=absent,
        )

    def tie_breaks(self) -> Iterator[TieBreak]:
        """The extra rounds that settle the picked places. Only cars that are level run them."""
        for round, steps, ties in self._ranking().break_ties(self._extra_steps(), self.rounds):
            for tie in ties:
                cars = (Car(self.names[lane], tie.position + steps[lane]) for lane in tie.lanes)
                yield TieBreak(round, tie.start + 1, tuple(cars))

    def to_dict(self) -> dict[str, Any]:
        """The result as `hanpan race --json` prints it."""
        cars = [{"name": name, "position": position} for name, position in self.cars]
        for car, tickets in zip(cars, self.tickets or (), strict=False):
            car["tickets"] = tickets
        result = {
            "seed": self.seed,
            "rounds": self.rounds,
            "cars": cars,
            "winners": list(self.winners),
        }
        if_any = {
            "picked": list(self.picked) if self.pick else [],
            "prizes": [{"prize": prize, "names": list(names)} for prize, names in self.awards],
            "teams": [list(team) for team in self.teams],
            "absent": list(self.absent),
        }
        return result | {key: value for key, value in if_any.items() if value}

    def _by_car(self, positions: tuple[int, ...]) -> tuple[int, ...]:
        return self._people.positions(positions) if self._people else positions

    def _final_lanes(self) -> tuple[int, ...]:
        if not self._finish:
            next(self.standings(every=self.rounds))
        return self._finish

    def _final_positions(self) -> tuple[int, ...]:
        return self._by_car(self._final_lanes())

    def _ranking(self) -> Ranking:
        cars, count = len(self.names), (self.pick or 0) + len(self.absent)
        wanted = range(max(cars - count, 0), cars) if self.last else range(count)
        due = set(self.due)
        tiers = [(name in due) != self.last for name in self.names] if due else []
        return Ranking(self._final_positions(), wanted, tiers)

    @cached_property
    def _final_ranking(self) -> Ranking:
        ranking = self._ranking()
        for _round in ranking.break_ties(self._extra_steps(), self.rounds):
            pass
        return ranking

    def _picks_and_reserves(self) -> tuple[list[str], list[str]]:
        """Those picked if nobody is absent, best first; and the next in line, nearest first."""
        names = [self.names[car] for car in self._final_ranking.picked]
        count = self.pick or 0
        if self.last:
            return names[-count:], names[:-count][::-1]
        return names[:count], names[count:]

    def _replace_absent(self) -> tuple[tuple[str, str], ...]:
        picks, reserves = self._picks_and_reserves()
        picked = set(picks)
        for absent, reserve in zip_longest(self.absent, reserves):
            if absent not in picked:
                raise NotPickedError(absent)
            if reserve is None:
                raise NoReserveError(absent)
            picked ^= {absent, reserve}
        return tuple(zip(self.absent, reserves, strict=True))

    def _extra_steps(self) -> Callable[[int], bytes]:
        if self._people is None:
            return self._steps
        return self._people.racing_on(self._final_lanes(), self._steps)

    def _advance(self, positions: tuple[int, ...], rounds: range) -> tuple[int, ...]:
        """Read as one integer with a byte for each lane, a round's steps add up all at once."""
        for start in range(0, len(rounds), _BATCH):
            batch = map(self._steps, rounds[start : start + _BATCH])
            gains = sum(map(int.from_bytes, batch)).to_bytes(len(positions))
            positions = tuple(map(add, positions, gains))
        return positions

    def _steps(self, round: int) -> bytes:
        """For each lane, 1 if its car moves in this round and 0 if it stays."""
        digits = self.dice(round, self.lanes)
        try:
            steps = bytes(digits).translate(_STEP_FOR_DIGIT)
        except ValueError:
            raise DiceError(round) from None
        if len(steps) != self.lanes or _NOT_A_DIGIT in steps:
            raise DiceError(round)
        return steps
