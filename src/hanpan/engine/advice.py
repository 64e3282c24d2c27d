"""A quick opinion on a game: for a hint, or to weigh a draw offer."""

from hanpan.chess import Color, Game
from hanpan.engine.analysis import Engine
from hanpan.engine.limits import Limits
from hanpan.engine.lines import Line
from hanpan.engine.search.state import StopSignal

GLANCE_MS = 1000
_GLANCE_NODES = 200_000

# In centipawns: it takes a draw when clearly worse, and when level late in the game.
_CLEARLY_WORSE, _LEVEL, _LATE_MOVE = 100, 25, 30


def glance(game: Game, stop: StopSignal, movetime_ms: int = GLANCE_MS) -> Line:
    """The best line in a game that is not over."""
    return Engine().analyse(game.positions, Limits(movetime_ms, _GLANCE_NODES), stop=stop)[0]


def accepts_draw(game: Game, computer: Color, best: Line) -> bool:
    position = game.position
    behind = best.score.centipawns * (-1 if position.turn is computer else 1)
    return behind >= (-_LEVEL if position.fullmove_number >= _LATE_MOVE else _CLEARLY_WORSE)
