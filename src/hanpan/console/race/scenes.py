"""What an animation shows: a few dozen scenes of a few cars, however large the race."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hanpan.race import Race

_MOST_SCENES = 40
MOVED, STAYED = ">", "."  # MOVED sorts after STAYED, so the better trail is the greater


class Runner(NamedTuple):
    lane: int
    position: int
    trail: str = ""  # a mark for each extra round that the car has run


class Scene(NamedTuple):
    round: int
    lead: int  # the position of the car in front
    runners: list[Runner]


class Step(NamedTuple):
    """One step of the podium."""

    place: int
    names: list[str]


class Storyboard:
    """A race cut to `rows` cars: all of them if they fit, else the leaders (or the last)."""

    def __init__(self, race: Race, rows: int) -> None:
        self.race, self._rows = race, rows
        self._trails = [""] * len(race.names)
        self.scenes = [self._scene(0, [0] * len(race.names))]
        for round, positions in race.standings(every=-(-race.rounds // _MOST_SCENES)):
            self.scenes.append(self._scene(round, positions))
        self._finish = [car.position for car in race.cars]
        self.extra_scenes = list(self._extra_scenes())

    def podium(self) -> list[Step]:
        """The first three places. Cars that never had to race on share theirs."""
        standing = list(zip(self._finish, self._trails, strict=True)).__getitem__
        order = sorted(range(len(self._finish)), key=standing, reverse=True)
        steps, place = [], 1
        for _standing, lanes in groupby(order, standing):
            if place > 3:
                break
            steps.append(Step(place, [self.race.names[lane] for lane in lanes]))
            place += len(steps[-1].names)
        return steps

    def _extra_scenes(self) -> Iterator[Scene]:
        lanes = {name: lane for lane, name in enumerate(self.race.names)}
        reached = list(self._finish)
        for round, ties in groupby(self.race.tie_breaks(), lambda tie: tie.round):
            for tie in ties:
                for name, position in tie.cars:
                    lane = lanes[name]
                    self._trails[lane] += MOVED if position > reached[lane] else STAYED
                    reached[lane] = position
            yield self._scene(round, self._finish)

    def _scene(self, round: int, positions: Sequence[int]) -> Scene:
        lanes: Sequence[int] = range(len(positions))
        if len(lanes) > self._rows:
            standing = list(zip(positions, self._trails, strict=True)).__getitem__
            choose = heapq.nsmallest if self.race.last else heapq.nlargest
            lanes = sorted(choose(self._rows, lanes, key=standing), key=standing, reverse=True)
        runners = [Runner(lane, positions[lane], self._trails[lane]) for lane in lanes]
        return Scene(round, max(positions), runners)
