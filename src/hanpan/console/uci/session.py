"""The conversation with a GUI. Commands are read while searches run, in turn, in another thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from hanpan import __version__
from hanpan.chess import COMPILED, ChessError, Position, Rules
from hanpan.console.streams import read_line
from hanpan.console.uci import options
from hanpan.console.uci.parsing import read_go, read_number, read_position, split_at
from hanpan.console.uci.thinking import Thinking, send
from hanpan.engine import LEVELS, Computer, Engine, Limits
from hanpan.locale import _
from hanpan.phrases.chess import describe_error
from hanpan.text.safety import printable


class Session:
    def __init__(self) -> None:
        self._settings = {spin: spin.default for spin in options.SPINS.values()}
        self._rules = Rules.STANDARD
        self._positions = [Position.start()]
        self._player: Engine | Computer | None = None
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._searches: dict[Future[None], Thinking] = {}
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "uci": self._introduce,
            "isready": self._get_ready,
            "setoption": self._set_option,
            "ucinewgame": self._forget,
            "position": self._set_position,
            "go": self._go,
            "stop": self._stop,
            "ponderhit": self._ponderhit,
        }

    def run(self) -> None:
        """Serve until `quit`. At the end of input, a search that has a limit may finish."""
        try:
            while (line := read_line()) is not None:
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

    def _introduce(self, _words: list[str]) -> None:
        send(f"id name hanpan {__version__}", "id author the hanpan project", *options.DECLARATIONS)
        if not COMPILED:
            _tell(_("The engine is not compiled here, so it is slower and weaker."))
        send("uciok")

    def _get_ready(self, _words: list[str]) -> None:
        self._prepared_player()
        send("readyok")

    def _prepared_player(self) -> Engine | Computer:
        if self._player is None:
            level = self._settings[options.LEVEL]
            if level == LEVELS[-1]:
                self._player = self._new_engine()
            else:
                self._player = Computer(level, self._settings[options.SEED] or None)
        return self._player

    def _new_engine(self) -> Engine:
        """An engine that already holds its memory, so that no clock runs while it gets it."""
        engine = Engine(self._settings[options.HASH])
        try:
            engine.analyse(Position.start(self._rules), Limits(nodes=1))
        except MemoryError:
            _tell(_("There is not enough memory for that Hash, so the default is used."))
            return Engine(options.HASH.default)
        return engine

    def _forget(self, _words: list[str]) -> None:
        self._player = None

    def _set_option(self, words: list[str]) -> None:
        named, given = split_at(words, "value")
        name, value = " ".join(split_at(named, "name")[1]).lower(), " ".join(given).lower()
        number = read_number(value)
        if (spin := options.SPINS.get(name)) and number is not None:
            self._set_spin(spin, number)
        elif name == "rules" and value in list(Rules):
            self._set_rules(Rules(value))
        elif name == "clear hash":
            self._player = None
        elif name != "ponder":  # which only tells the GUI that it may ask for pondering
            _tell(_("No such option or value: {setting}", setting=" ".join(words)[:80]))

    def _set_spin(self, spin: options.Spin, number: int) -> None:
        self._settings[spin] = allowed = max(spin.least, min(spin.most, number))
        if allowed != number:
            _tell(_("Out of range, so {name} is set to {number}.", name=spin.name, number=allowed))
        if spin in (options.HASH, options.LEVEL, options.SEED):
            self._player = None

    def _set_rules(self, rules: Rules) -> None:
        if rules is not self._rules:
            self._rules, self._player = rules, None
            self._positions = [Position.start(rules)]

    def _set_position(self, words: list[str]) -> None:
        try:
            self._positions = read_position(words, self._rules)
        except ChessError as error:
            _tell(describe_error(error))

    def _go(self, words: list[str]) -> None:
        self._stop_endless_searches()
        for search in [search for search in self._searches if search.done()]:
            del self._searches[search]
            search.result()  # raises here what went wrong there, such as a closed pipe
        go = read_go(words, self._positions[-1], self._settings[options.MOVE_OVERHEAD])
        multipv = self._settings[options.MULTIPV]
        thinking = Thinking(self._prepared_player(), self._positions, go, multipv)
        self._searches[self._thread.submit(thinking.run)] = thinking

    def _stop(self, _words: list[str]) -> None:
        for thinking in self._searches.values():
            thinking.stop()

    def _stop_endless_searches(self) -> None:
        for thinking in self._searches.values():
            if thinking.endless:
                thinking.stop()

    def _ponderhit(self, _words: list[str]) -> None:
        for thinking in self._searches.values():
            thinking.ponderhit()


def _tell(sentence: str) -> None:
    send(f"info string {printable(sentence)}")
