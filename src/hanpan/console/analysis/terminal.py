"""The analysis board on a full screen, where the engine's lines deepen while one types."""

import os
import re
from collections.abc import Callable
from functools import partial

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import DynamicCompleter, WordCompleter
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth

from hanpan.console.analysis.dialogue import Answer, Dialogue
from hanpan.console.analysis.frame import ROWS_ABOVE_ANSWER, Frame
from hanpan.console.chess.prompt import read_plainly
from hanpan.console.chess.style import Style
from hanpan.console.games.cells import fitted
from hanpan.console.layout import text_width
from hanpan.locale import _

SMALLEST = os.terminal_size((60, 20))
_ROWS_BELOW = 2  # the prompt and the keys


class TerminalScreen:
    def __init__(self, dialogue: Dialogue, style: Style) -> None:
        self._dialogue = dialogue
        self._style = style
        self._answer = Answer()
        self._frame: Frame | None = None
        completer = DynamicCompleter(self._completer)
        self._input = Buffer(completer=completer, multiline=False, accept_handler=self._enter)
        prompt = BufferControl(self._input, input_processors=[BeforeInput("> ")])
        windows = [
            Window(FormattedTextControl(self._picture)),
            Window(prompt, height=1),
            Window(FormattedTextControl(self._advice), height=1),
        ]
        self._application: Application[Answer] = Application(
            Layout(HSplit(windows), focused_element=prompt),
            key_bindings=self._keys(),
            full_screen=True,
            color_depth=ColorDepth.DEPTH_8_BIT,  # the board has chosen its colours already
            min_redraw_interval=0.03,
        )

    def run(self, answer: Answer) -> Answer:
        """Show an answer and go on, until one ends the analysis or begins a game."""
        while True:
            self._show(answer)
            answer = self._application.run()
            if answer.ends or answer.game:
                return answer
            print(*answer.lines, sep="\n")  # where the terminal can scroll and copy it
            read_plainly(_("Press Enter to see the board again.") + " ")
            answer = Answer()

    def _enter(self, typed: Buffer) -> bool:
        """Return whether the text stays in the prompt."""
        if typed.text.strip():
            self._carry_out(typed.text)
        return False

    def _carry_out(self, line: str) -> None:
        answer = self._dialogue.answer(line)
        frame = self._show(answer)
        too_wide = answer.verbatim and max(map(text_width, answer.lines)) >= frame.width
        too_long = len(frame.answer) > self._height - ROWS_ABOVE_ANSWER and answer.lines
        if answer.ends or answer.game or too_wide or too_long:
            self._application.exit(result=answer)

    def _show(self, answer: Answer) -> Frame:
        dialogue, self._answer = self._dialogue, answer
        frame = self._frame = Frame(dialogue, self._style, answer, self._width)
        if dialogue.setup:
            dialogue.engine.pause()
        else:
            dialogue.engine.follow(frame.game, self._application.invalidate)
        return frame

    @property
    def _width(self) -> int:
        return max(SMALLEST.columns, self._application.output.get_size().columns) - 1

    @property
    def _height(self) -> int:
        return self._application.output.get_size().rows - _ROWS_BELOW

    def _picture(self) -> ANSI:
        frame = self._frame
        if frame is None or frame.width != self._width:
            frame = self._show(self._answer)
        return ANSI("\n".join(frame.lines(self._height)))

    def _advice(self) -> str:
        if self._dialogue.setup:
            return "put  remove  clear  reset  turn  castling  fen  done  cancel  help"
        advice = _("Left/Right: step   Up/Down: variations   Type a move, why, save, help or end")
        return fitted(advice, self._width)

    def _completer(self) -> WordCompleter:
        position = self._dialogue.analysis.position
        moves = [] if self._dialogue.setup else sorted(map(position.san, position.legal_moves()))
        return WordCompleter([*self._dialogue.commands.uses, *moves], WORD=True)

    def _keys(self) -> KeyBindings:
        analysis, keys = self._dialogue.analysis, KeyBindings()
        idle = Condition(lambda: not self._input.text and not self._dialogue.setup)
        steps: dict[str, Callable[[], None]] = {
            "left": partial(analysis.step, -1),
            "right": partial(analysis.step, 1),
            "pageup": partial(analysis.step, -10),
            "pagedown": partial(analysis.step, 10),
            "home": partial(analysis.go_to_ply, 0),
            "end": lambda: analysis.go_to_ply(len(analysis.line())),
            "down": partial(analysis.switch_variation, 1),
            "up": partial(analysis.switch_variation, -1),
        }
        for key, step in steps.items():
            keys.add(key, filter=idle)(partial(self._step, step))
        keys.add("c-d")(lambda _event: self._carry_out("end"))
        keys.add("c-c")(lambda event: event.app.exit(exception=KeyboardInterrupt))
        keys.add("c-z")(lambda event: event.app.suspend_to_background())
        keys.add(Keys.BracketedPaste)(self._paste)
        return keys

    def _step(self, step: Callable[[], None], _event: KeyPressEvent) -> None:
        step()
        self._show(Answer())

    def _paste(self, event: KeyPressEvent) -> None:
        """Moves that are pasted on several lines are played together."""
        self._input.insert_text(re.sub(r"\s+", " ", event.data))
