"""The screen of a terminal: one board that stays in place, with the latest answer beneath it."""

import os
import shutil
from collections.abc import Sequence
from functools import partial

from hanpan.chess import Move, Square
from hanpan.console.chess import completion, reports
from hanpan.console.chess.layout import columns, rows_taken, wrapped
from hanpan.console.chess.panel import draw_panel, heading
from hanpan.console.chess.prompt import hold_prompt
from hanpan.console.chess.screen import Screen
from hanpan.console.chess.style import ALERT, BOLD, Style
from hanpan.console.chess.table import Table
from hanpan.locale import _
from hanpan.phrases.chess import describe_move, side_name
from hanpan.text.safety import printable

_BOARD_ROWS = 12  # with the heading, and the empty line below
_PROMPT_ROWS = 2
SMALLEST = os.terminal_size((40, _BOARD_ROWS + _PROMPT_ROWS + 3))

_HOME, _CLEAR_LINE, _CLEAR_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"
_SAVE_CURSOR, _RESTORE_CURSOR = "\x1b7", "\x1b8"
_CUT_LONG_LINES, _WRAP_LONG_LINES = "\x1b[?7l", "\x1b[?7h"


class TerminalScreen(Screen):
    """Gathers what is said, and paints it all over the last picture when it is time to wait."""

    style: Style

    def __init__(self, table: Table, style: Style) -> None:
        super().__init__(table, style)
        self._caption: list[str] = []  # about the position, until something else is said
        self._answer: list[str] = []
        self._marked: set[Square] = set()
        self._painted_board = ""  # empty while the board is not at the top of the screen
        self._size = shutil.get_terminal_size()
        self._thinking = False

    def read(self) -> str | None:
        self._paint()
        hold_prompt(self.prompt())
        from hanpan.console.chess.editor import RedrawError, edit_line

        game, typed = self.table.game, ""
        choices = partial(completion.candidates, game.position)
        while True:
            try:
                timed = game.control is not None
                line = edit_line(
                    self.prompt(), choices, typed=typed, watch=self._watch, ticking=timed
                )
            except RedrawError as disturbance:
                typed, self._painted_board = disturbance.typed, ""
            except TimeoutError:
                self._forget_answer()
                raise
            else:
                self._forget_answer()
                if line != "" or self._painted_board:  # else Enter asks for the board
                    return line
            self._paint()

    def show_board(self) -> None:
        game = self.table.game
        if game.moves:
            self._caption = [describe_move(game.positions[-2], game.moves[-1])]
        else:
            self._caption = []
        if len(game.moves) < 2 and not (game.outcome or self.table.computers_turn):
            self._caption.append(
                _(
                    "Type a move, like '{example}'. Tab completes; 'help' lists the commands.",
                    example=reports.example_move(game.position),
                )
            )

    def show_move(self) -> None:
        self.show_board()

    def show_options(self, moves: Sequence[Move], lines: Sequence[str]) -> None:
        self._marked = _squares_of(moves)
        self.say(*columns(lines, self._size.columns))

    def show_history(self) -> None:
        self.say(*columns(reports.history(self.table.game), self._size.columns))

    def show_undo(self) -> None:
        turn = side_name(self.table.game.position.turn)
        self._caption = [_("Taken back. {side} to move.", side=turn)]

    def show_final_board(self) -> None:
        self._caption = []

    def show_ending(self, scores: Sequence[str], result: str) -> None:
        last_move = [part for line in self._caption for part in wrapped(line, self._size.columns)]
        self.say(*last_move, *scores, self.style.paint(result, BOLD))

    def show_thinking(self) -> None:
        if self._thinking:
            self._repaint_board()
        else:
            self._caption = [*self._caption[:1], _("The computer is thinking...")]
            self._paint()
            self._thinking = True

    def say(self, *lines: str) -> None:
        self._answer += lines

    def refuse(self, reason: str) -> None:
        first, *rest = wrapped(f"[ERROR] {printable(reason)}", self._size.columns)
        self.say(*(self.style.paint(line, ALERT) for line in (first, *rest)))

    def notify(self, message: str) -> None:
        self.say(*wrapped(printable(message), self._size.columns))

    def close(self) -> None:
        self._caption = []
        self._paint(waiting=False)

    def _forget_answer(self) -> None:
        self._answer, self._marked = [], set()

    def _watch(self, typed: str) -> None:
        from hanpan.console.chess.editor import RedrawError

        if self.table.seconds_to_flag() == 0:
            raise TimeoutError
        if shutil.get_terminal_size() != self._size:
            raise RedrawError(typed)
        self._repaint_board(_squares_of(completion.moves_begun(self.table.game.position, typed)))

    def _paint(self, waiting: bool = True) -> None:
        width, height = self._size = shutil.get_terminal_size()
        lines = self._answer or [part for line in self._caption for part in wrapped(line, width)]
        fits = _BOARD_ROWS + rows_taken(lines, width) + _PROMPT_ROWS <= height
        if waiting and not fits:
            lines = [*lines, _("Press Enter to see the board again.")]
        # Whatever else is on the screen is scrolled away, not wiped, so it can still be read.
        room = "" if self._painted_board else "\n" * height
        board = self._board(self._marked)
        text = "".join(f"{line}\n" for line in lines)
        print(room, board, _CLEAR_BELOW, text, sep="", end="", flush=True)
        self._painted_board = board if fits else ""
        self._thinking = False

    def _repaint_board(self, marked: set[Square] | None = None) -> None:
        """Bring the clocks and marks up to date, leaving the cursor where it is."""
        board = self._board(marked or self._marked)
        if self._painted_board not in ("", board):
            print(_SAVE_CURSOR, board, _RESTORE_CURSOR, sep="", end="", flush=True)
            self._painted_board = board

    def _board(self, marked: set[Square]) -> str:
        beside = zip(self.board_lines(marked), draw_panel(self.table, self.style), strict=True)
        lines = [heading(self.table), *(f"{rank}  {facts}" for rank, facts in beside), ""]
        text = "".join(f"{line}{_CLEAR_LINE}\n" for line in lines)
        return _HOME + _CUT_LONG_LINES + text + _WRAP_LONG_LINES


def _squares_of(moves: Sequence[Move]) -> set[Square]:
    """Where moves lead; and where they begin, if it is one piece that makes them."""
    origins = {move.origin for move in moves}
    return {move.target for move in moves} | (origins if len(origins) == 1 else set())
