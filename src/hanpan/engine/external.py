"""Any UCI engine, behind the same `analyse` as the built-in one."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from time import monotonic
from typing import Self

from hanpan.chess import Move, Position, Rules
from hanpan.engine import external_protocol as protocol
from hanpan.engine.external_process import ExternalEngineError, Fault, Process
from hanpan.engine.limits import Limits
from hanpan.engine.lines import Line
from hanpan.engine.search.state import StopSignal

__all__ = ["ExternalEngine", "ExternalEngineError", "Fault"]

_POLL_SECONDS = 0.05
_NO_MOVE = ("(none)", "0000", "a1a1", "none", "null", "")


class ExternalEngine:
    """A running engine, for the standard rules. Close it, or use it in a `with` block.

    `program` is a name or a path, perhaps with arguments. It has `patience` seconds to answer.
    Any method may raise ExternalEngineError, and then the process has been ended.
    """

    def __init__(self, program: str, patience: float = 10) -> None:
        self.name = ""
        self._patience = patience
        self._options: set[str] = set()
        self._multipv = 1
        self._process = Process(program)
        with self._process.ended_on_failure():
            self._process.send("uci")
            self._await("uciok", Fault.NOT_UCI)
            self.reset()

    @property
    def command(self) -> str:
        """The program with its full path, which starts the same engine from any folder."""
        return self._process.command_line()

    def reset(self) -> None:
        """Forget earlier searches."""
        with self._process.ended_on_failure():
            self._process.send("ucinewgame")
            self._process.send("isready")
            self._await("readyok", Fault.SILENT)

    def analyse(
        self,
        positions: Position | Sequence[Position],
        limits: Limits,
        *,
        multipv: int = 1,
        searchmoves: Iterable[Move] | None = None,
        on_info: Callable[[list[Line]], object] | None = None,
        stop: StopSignal | None = None,
    ) -> list[Line]:
        """The best lines, the engine's move first; none only if the game is over.

        An engine without MultiPV gives one line. One that reports nothing scores 0 at depth 0.
        """
        past = [positions] if isinstance(positions, Position) else positions
        position = past[-1]
        wanted = None if searchmoves is None else set(searchmoves)
        moves = [move for move in position.legal_moves() if wanted is None or move in wanted]
        with self._process.ended_on_failure():
            if position.rules is not Rules.STANDARD:
                raise self._error(Fault.WRONG_RULES)
            if not moves:
                return []
            if multipv != self._multipv and "multipv" in self._options:
                self._process.send(f"setoption name MultiPV value {multipv}")
                self._multipv = multipv
            self._process.send(protocol.position_command(past))
            self._process.send(protocol.go_command(limits, () if wanted is None else moves))
            answer, reports = self._search(position, limits, on_info, stop)
            if answer.lower() in _NO_MOVE and _may_be_over(past):
                return []
            best = protocol.legal_move(position, answer)
            if best is None:
                raise self._error(Fault.ILLEGAL_MOVE, answer)
        return reports.led_by(best)[:multipv]

    def close(self) -> None:
        self._process.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _await(self, reply: str, fault: Fault) -> None:
        deadline = monotonic() + self._patience
        while monotonic() < deadline:
            match self._process.receive(_POLL_SECONDS):
                case ["id", "name", *name]:
                    self.name = " ".join(name)
                case ["option", "name", option, "type", *_rest]:
                    self._options.add(option.lower())
                case [word] if word == reply:
                    return
        raise self._error(fault)

    def _search(
        self,
        position: Position,
        limits: Limits,
        on_info: Callable[[list[Line]], object] | None,
        stop: StopSignal | None,
    ) -> tuple[str, protocol.Reports]:
        """The engine's move as it wrote it, and the lines that it reported."""
        reports = protocol.Reports(position)
        allowed = min(
            time for time in (limits.movetime_ms, limits.clock_ms, inf) if time is not None
        )
        grace = self._patience / 4
        heard_at = monotonic()
        stop_at, give_up_at, pinged = heard_at + allowed / 1000 + grace, inf, False
        while (now := monotonic()) < give_up_at:
            overdue = now > stop_at or now > heard_at + self._patience
            if give_up_at == inf and (overdue or (stop and stop.stopped)):
                self._process.send("stop")
                give_up_at = now + grace
            elif not pinged and now > heard_at + self._patience / 2:
                self._process.send("isready")  # one that is only thinking answers at once
                pinged = True
            if words := self._process.receive(_POLL_SECONDS):
                heard_at, pinged = monotonic(), False
                if words[0] == "bestmove":
                    return "".join(words[1:2]), reports
                if reports.read(words) and on_info:
                    on_info(reports.lines())
        raise self._error(Fault.SILENT)

    def _error(self, fault: Fault, detail: str = "") -> ExternalEngineError:
        return ExternalEngineError(fault, self._process.program, detail)


def _may_be_over(past: Sequence[Position]) -> bool:
    """Engines also count a draw that could be claimed as the end."""
    position = past[-1]
    repetitions = sum(earlier.repetition_key == position.repetition_key for earlier in past)
    return bool(position.outcome()) or position.halfmove_clock >= 100 or repetitions >= 3
