"""The line editor of a terminal, with history and Tab completion."""

import os
import signal
import sys
from collections.abc import Callable, Iterable
from functools import cache

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import ColorDepth, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

from hanpan.console.streams import colour_wanted

Candidates = Callable[[list[str]], Iterable[str]]
"""Given the words typed so far, the last of them unfinished, what that one could be."""

_TICK_SECONDS = 0.1
_MENU_IN_THEME_COLOURS = {
    "completion-menu": "bg:default fg:default",
    "completion-menu.completion.current": "bg:default fg:default reverse",
}


class RedrawError(Exception):
    """The screen has been disturbed, and the line must be asked for again beneath a new one."""

    def __init__(self, typed: str) -> None:
        super().__init__(typed)
        self.typed = typed


def edit_line(
    prompt: str,
    candidates: Candidates,
    *,
    typed: str = "",
    watch: Callable[[str], None] | None = None,
    ticking: bool = False,
) -> str | None:
    """The next line, or None after Ctrl-D.

    `watch` is given the text after each key, and ten times a second when `ticking`. It may end
    the wait with TimeoutError or RedrawError, as Ctrl-L and Ctrl-Z do while it watches.
    """
    session = _session()

    def after_render(_sender: object) -> None:
        if watch and session.app.is_running and not session.app.is_done:
            try:
                watch(session.default_buffer.text)
            except (TimeoutError, RedrawError) as error:
                session.app.exit(exception=error)

    session.app.after_render += after_render
    try:
        return session.prompt(
            prompt,
            default=typed,
            completer=_Words(candidates),
            key_bindings=_redrawing_keys() if watch else KeyBindings(),
            refresh_interval=_TICK_SECONDS if ticking else 0,
        )
    except EOFError:
        return None
    finally:
        session.app.after_render -= after_render


class _Words(Completer):
    def __init__(self, candidates: Candidates) -> None:
        self._candidates = candidates

    def get_completions(self, document: Document, _event: CompleteEvent) -> Iterable[Completion]:
        begun = document.get_word_before_cursor(WORD=True)
        finished = document.text_before_cursor.removesuffix(begun).split()
        return [Completion(word, -len(begun)) for word in self._candidates([*finished, begun])]


@cache
def _session() -> PromptSession[str]:
    output = create_output()
    if isinstance(output, Vt100_Output):
        output.enable_cpr = False  # not every terminal says where its cursor is, and none need to
    return PromptSession(
        output=output,
        complete_while_typing=False,
        complete_style=CompleteStyle.MULTI_COLUMN,
        reserve_space_for_menu=5,
        enable_suspend=True,
        style=Style.from_dict(_MENU_IN_THEME_COLOURS),
        color_depth=ColorDepth.DEPTH_4_BIT if colour_wanted() else ColorDepth.DEPTH_1_BIT,
    )


def _redrawing_keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("c-l")
    def redraw(event: KeyPressEvent) -> None:
        event.app.exit(exception=RedrawError(event.current_buffer.text))

    if sys.platform != "win32":

        @keys.add("c-z")
        def suspend(event: KeyPressEvent) -> None:
            with event.app.input.cooked_mode():
                os.kill(0, signal.SIGTSTP)
            redraw(event)

    return keys
