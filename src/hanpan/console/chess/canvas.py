"""Painting a terminal from its top, over the last picture, without flicker."""

import shutil
from collections.abc import Sequence

from hanpan.console.layout import rows_taken

_HOME, _CLEAR_LINE, _CLEAR_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"
_SAVE_CURSOR, _RESTORE_CURSOR = "\x1b7", "\x1b8"
_CUT_LONG_LINES, _WRAP_LONG_LINES = "\x1b[?7l", "\x1b[?7h"
_PROMPT_ROWS = 2


class Canvas:
    """A picture, and text beneath it. Long text scrolls the picture out of place."""

    def __init__(self) -> None:
        self._size = shutil.get_terminal_size()
        self._picture: Sequence[str] | None = None

    @property
    def width(self) -> int:
        return shutil.get_terminal_size().columns

    @property
    def in_place(self) -> bool:
        return self._picture is not None

    @property
    def resized(self) -> bool:
        return shutil.get_terminal_size() != self._size

    def fits(self, picture: Sequence[str], text: Sequence[str]) -> bool:
        width, height = shutil.get_terminal_size()
        return len(picture) + rows_taken(text, width) + _PROMPT_ROWS <= height

    def paint(self, picture: Sequence[str], text: Sequence[str]) -> None:
        self._size = shutil.get_terminal_size()
        # Whatever else is on the screen is scrolled away, not wiped, so it can still be read.
        room = "" if self.in_place else "\n" * self._size.lines
        below = "".join(f"{line}\n" for line in text)
        print(room + _from_the_top(picture) + _CLEAR_BELOW + below, end="", flush=True)
        self._picture = picture if self.fits(picture, text) else None

    def touch_up(self, picture: Sequence[str]) -> None:
        """Change the picture alone, leaving the cursor where it is."""
        if self.in_place and picture != self._picture:
            print(_SAVE_CURSOR + _from_the_top(picture) + _RESTORE_CURSOR, end="", flush=True)
            self._picture = picture

    def abandon(self) -> None:
        """Something else has written to the terminal."""
        self._picture = None


def _from_the_top(picture: Sequence[str]) -> str:
    lines = "".join(f"{line}{_CLEAR_LINE}\n" for line in picture)
    return _HOME + _CUT_LONG_LINES + lines + _WRAP_LONG_LINES
