"""The UCI server: the built-in engine, for a GUI. It takes lines in and gives lines out."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import NamedTuple

from hanpan import __version__
from hanpan.chess import COMPILED, ChessError, Position, Rules
from hanpan.engine import LEVELS, Computer, Engine, Limits
from hanpan.engine.uci import server_options as options
from hanpan.engine.uci.server_protocol import read_go, read_number, read_position, split_at
from hanpan.engine.uci.server_search import SearchTask
from hanpan.text.safety import printable

MOST_MOVES = 20_000  # half-moves in a position; the rules end every game before that
MOST_SEARCHES = 8  # running or waiting; each holds a game, and after `ucinewgame` a hash table


class NotCompiled(NamedTuple):
    """The core runs interpreted."""


class HashTooLarge(NamedTuple):
    """The memory for `Hash` could not be allocated, so the default is used."""


class UnknownOption(NamedTuple):
    setting: str


class OptionClamped(NamedTuple):
    name: str
    value: int


class TooManyMoves(NamedTuple):
    limit: int = MOST_MOVES


Notice = NotCompiled | HashTooLarge | UnknownOption | OptionClamped | TooManyMoves | ChessError


class UciServer:
    """Reads commands while searches run, one after another, in a second thread.

    `write` gets each line of output, from one thread at a time. `describe` gives the text of the
    `info string` that reports a notice.
    """

    def __init__(self, write: Callable[[str], object], describe: Callable[[Notice], str]) -> None:
        self._write, self._describe = write, describe
        self._write_lock = threading.Lock()
        self._settings = {spin: spin.default for spin in options.SPINS.values()}
        self._rules = Rules.STANDARD
        self._positions = [Position.start()]
        self._player: Engine | Computer | None = None
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._searches: dict[Future[None], SearchTask] = {}
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "uci": self._uci,
            "isready": self._is_ready,
            "setoption": self._set_option,
            "ucinewgame": self._new_game,
            "position": self._set_position,
            "go": self._go,
            "stop": self._stop,
            "ponderhit": self._ponderhit,
        }

    def run(self, lines: Iterable[str]) -> None:
        """Serve until `quit`. At the end of input, a search that has a limit may finish."""
        try:
            for line in lines:
                words = line.split()
                # The protocol says to skip unknown words, and to read on from a known one.
                known = (word for word in words if word in self._commands or word == "quit")
                if (command := next(known, None)) == "quit":
                    return
                if command:
                    self._commands[command](split_at(words, command)[1])
            self._stop_endless_searches()
            for search in self._searches:
                search.result()
        finally:
            self._stop([])
            self._thread.shutdown()

    def _uci(self, _words: list[str]) -> None:
        self._send(
            f"id name hanpan {__version__}", "id author the hanpan project", *options.DECLARATIONS
        )
        if not COMPILED:
            self._notify(NotCompiled())
        self._send("uciok")

    def _is_ready(self, _words: list[str]) -> None:
        self._prepared_player()
        self._send("readyok")

    def _prepared_player(self) -> Engine | Computer:
        if self._player is None:
            level = self._settings[options.LEVEL]
            if level == LEVELS[-1]:
                self._player = self._new_engine()
            else:
                self._player = Computer(level, self._settings[options.SEED] or None)
        return self._player

    def _new_engine(self) -> Engine:
        """An engine with its hash table allocated now, while no clock is running."""
        engine = Engine(self._settings[options.HASH], self._settings[options.THREADS])
        try:
            engine.analyse(Position.start(self._rules), Limits(nodes=1))
        except MemoryError:
            self._notify(HashTooLarge())
            return Engine(options.HASH.default)
        return engine

    def _new_game(self, _words: list[str]) -> None:
        self._player = None

    def _set_option(self, words: list[str]) -> None:
        named, given = split_at(words, "value")
        name, value = " ".join(split_at(named, "name")[1]).lower(), " ".join(given).lower()
        number = read_number(value)
        if (spin := options.SPINS.get(name)) and number is not None:
            self._set_spin(spin, number)
        elif name == "rules" and value in list(Rules):
            self._set_rules(Rules(value))
        elif name == "uci_chess960" and value in ("true", "false"):
            self._set_chess960(value == "true")
        elif name == "clear hash":
            self._player = None
        elif name != "ponder":  # which only tells the GUI that it may ask for pondering
            self._notify(UnknownOption(" ".join(words)[:80]))

    def _set_spin(self, spin: options.Spin, number: int) -> None:
        self._settings[spin] = allowed = max(spin.minimum, min(spin.maximum, number))
        if allowed != number:
            self._notify(OptionClamped(spin.name, allowed))
        if spin in (options.HASH, options.THREADS, options.LEVEL, options.SEED):
            self._player = None

    def _set_chess960(self, on: bool) -> None:
        """A GUI may send `false` at any time, so that must not undo the `Rules` option."""
        if on or self._rules is Rules.CHESS960:
            self._set_rules(Rules.CHESS960 if on else Rules.STANDARD)

    def _set_rules(self, rules: Rules) -> None:
        if rules is not self._rules:
            self._rules, self._player = rules, None
            self._positions = [Position.start(rules)]

    def _set_position(self, words: list[str]) -> None:
        if len(split_at(words, "moves")[1]) > MOST_MOVES:
            self._notify(TooManyMoves())
            return
        try:
            self._positions = read_position(words, self._rules)
        except ChessError as error:
            self._notify(error)

    def _go(self, words: list[str]) -> None:
        self._stop_endless_searches()
        if len(self._searches) >= MOST_SEARCHES:
            wait([next(iter(self._searches))])
        for search in [search for search in self._searches if search.done()]:
            del self._searches[search]
            search.result()  # raises here what went wrong there, such as a closed pipe
        go = read_go(words, self._positions[-1], self._settings[options.MOVE_OVERHEAD])
        multipv = self._settings[options.MULTIPV]
        task = SearchTask(self._prepared_player(), self._positions, go, multipv, self._send)
        self._searches[self._thread.submit(task.run)] = task

    def _stop(self, _words: list[str]) -> None:
        for task in self._searches.values():
            task.stop()

    def _stop_endless_searches(self) -> None:
        for task in self._searches.values():
            if task.endless:
                task.stop()

    def _ponderhit(self, _words: list[str]) -> None:
        for task in self._searches.values():
            task.ponderhit()

    def _notify(self, notice: Notice) -> None:
        self._send(f"info string {printable(self._describe(notice))}")

    def _send(self, *lines: str) -> None:
        with self._write_lock:
            for line in lines:
                self._write(line)
