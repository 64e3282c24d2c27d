"""The race on a track, in a few seconds whatever its length."""

import sys
import time
from collections.abc import Iterator

from rich.console import Console
from rich.live import Live
from rich.segment import Segment, Segments
from rich.style import Style

from hanpan.console.race.keys import key_listener
from hanpan.console.race.plain import fitted, result_lines
from hanpan.console.race.scenes import Scene, Storyboard
from hanpan.console.race.track import Track, draw_podium
from hanpan.locale import _
from hanpan.race import Race

# In seconds.
_FRAME = 0.05
_LONGEST_SCENE, _LONGEST_RACE, _LONGEST_TIE_BREAK = 0.5, 3.0, 1.5
_ROWS_AROUND_TRACK = 3  # its heading, the hint and the cursor
_ROWS_FOR_RESULT = 10  # the podium and the lines after it
_ROWS_AROUND_FINISH = 14  # its heading, the podium, the notes after the result and the prompt
_FEWEST_ROWS = 3


def animate(race: Race, speed: float) -> None:
    console = Console(highlight=False)
    rows = console.height - _ROWS_AROUND_TRACK
    if len(race.names) > rows:  # then the leaders must not scroll away at the finish
        rows = max(rows - _ROWS_FOR_RESULT, min(rows - 1, _FEWEST_ROWS), 1)
    story = Storyboard(race, rows)
    track = Track(story, console.width)
    hint = Segment(_("Press any key to skip."), Style(dim=True))
    with key_listener() as pause, Live(console=console, auto_refresh=False, transient=True) as live:
        due = time.monotonic()
        for scene, share, seconds in _frames(story, speed):
            live.update(Segments([*track.draw(scene, share), hint]), refresh=True)
            due += seconds
            if pause(max(due - time.monotonic(), 0)):
                break
    # Many winners or a long finishing order must not scroll the first picks off the screen.
    width = console.width if len(race.picked) > _ROWS_FOR_RESULT else None
    result = fitted(result_lines(race, rows if race.pick else None, width), sys.stdout)
    finish = story.finish(max(console.height - _ROWS_AROUND_FINISH - len(result), _FEWEST_ROWS))
    console.print(Segments([*track.draw(finish), Segment.line()]), end="")
    console.print(Segments([*draw_podium(story.podium(), console.width), Segment.line()]), end="")
    print(*result, sep="\n")


def _frames(story: Storyboard, speed: float) -> Iterator[tuple[Scene, float, float]]:
    """Each frame's scene, the share of the remaining way that cars move, and its seconds."""
    for scenes, longest in (story.scenes, _LONGEST_RACE), (story.extra_scenes, _LONGEST_TIE_BREAK):
        for scene in scenes:
            seconds = min(_LONGEST_SCENE, longest / len(scenes)) / speed
            frames = max(1, round(seconds / _FRAME))
            for left in range(frames, 0, -1):
                yield scene, 1 / left, seconds / frames
