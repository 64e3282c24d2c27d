"""The chess engine, for both rule sets: analysis, and an opponent with ten levels.

>>> from hanpan.chess import Position
>>> position = Position.from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
>>> best = Engine().analyse(position, Limits(depth=3))[0]
>>> position.san(best.move), best.score.mate
('Ra8#', 1)
"""

from hanpan.engine.analysis import Engine
from hanpan.engine.computer import Computer
from hanpan.engine.levels import LEVELS
from hanpan.engine.limits import Limits
from hanpan.engine.lines import Line, Score
from hanpan.engine.search.state import StopSignal

__all__ = ["LEVELS", "Computer", "Engine", "Limits", "Line", "Score", "StopSignal"]
