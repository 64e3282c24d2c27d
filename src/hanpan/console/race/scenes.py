"""What an animation shows: a few dozen scenes of a few cars, however large the race."""

import heapq
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanpan.app.races.playback import finish_of
from hanpan.race import Race

_MAX_SCENES = 40
MOVED, STAYED = ">", "."  # MOVED sorts after STAYED, so the better trail is the greater


class Runner(NamedTuple):
    lane: int
    position: int
    trail: str = ""  # a mark for each extra round that the car has run


class Scene(NamedTuple):
    round: int
    lead: int  # the position of the car in front
    runners: list[Runner]


class PodiumStep(NamedTuple):
    place: int
    names: list[str]


class Storyboard:
    """A race cut to `rows` cars: all of them if they fit, else the leaders (or the last)."""

    def __init__(self, race: Race, rows: int) -> None:
        self.race, self._rows = race, rows
        self._trails = [""] * len(race.names)
        self.scenes = [self._scene(0, [0] * len(race.names))]
        for round, positions in race.standings(every=-(-race.rounds // _MAX_SCENES)):
            self.scenes.append(self._scene(round, positions))
        self._finish = finish_of(race)
        self.extra_scenes = list(self._extra_scenes())

    def finish(self, rows: int) -> Scene:
        """The last scene. If it leaves cars out anyway, it is cut to `rows`."""
        scene = (self.extra_scenes or self.scenes)[-1]
        if len(scene.runners) == len(self.race.names):
            return scene
        kept = scene.runners[-rows:] if self.race.last else scene.runners[:rows]
        return scene._replace(runners=kept)

    def podium(self) -> list[PodiumStep]:
        """The first three places. Cars that never had to race on share theirs."""
        steps: dict[int, list[str]] = {}
        for name, place in zip(self.race.names, self._finish.places, strict=True):
            if place <= 3:
                steps.setdefault(place, []).append(name)
        return [PodiumStep(place, steps[place]) for place in sorted(steps)]

    def _extra_scenes(self) -> Iterator[Scene]:
        positions = [car.position for car in self.race.cars]
        for round, steps in self._finish.extra_rounds:
            for lane, step in steps.items():
                self._trails[lane] += MOVED if step else STAYED
            yield self._scene(round, positions)

    def _scene(self, round: int, positions: Sequence[int]) -> Scene:
        lanes: Sequence[int] = range(len(positions))
        if len(lanes) > self._rows:
            standing = list(zip(positions, self._trails, strict=True)).__getitem__
            choose = heapq.nsmallest if self.race.last else heapq.nlargest
            lanes = sorted(choose(self._rows, lanes, key=standing), key=standing, reverse=True)
        runners = [Runner(lane, positions[lane], self._trails[lane]) for lane in lanes]
        return Scene(round, max(positions), runners)
