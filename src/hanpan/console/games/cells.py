"""Users' text in a given number of a terminal's columns."""

import unicodedata

from rich.cells import cell_len, set_cell_size

from hanpan.text.safety import printable

__all__ = ["cell_len", "fitted", "padded"]

_MORE = ".."  # the ellipsis is two columns wide in Korean terminals, and one in others


def fitted(text: str, width: int) -> str:
    """The text made inert, and cut short if it is too wide."""
    shown = printable(unicodedata.normalize("NFC", text[: 8 * width]))
    if cell_len(shown) <= width:
        return shown
    return set_cell_size(shown, max(0, width - len(_MORE))).rstrip() + _MORE


def padded(text: str, width: int, right: bool = False) -> str:
    gap = " " * (width - cell_len(text))
    return gap + text if right else text + gap


def wrapped(text: str, width: int, most_lines: int) -> list[str]:
    """Printable text broken between words, or inside one that is longer than a line."""
    lines: list[str] = []
    while text and len(lines) < most_lines - 1 and cell_len(text[: 8 * width]) > width:
        head = set_cell_size(text[: 8 * width], width)
        line = (head.rpartition(" ")[0] or head).rstrip() or text[0]
        lines.append(line)
        text = text[len(line) :].lstrip()
    return [*lines, fitted(text, width)] if text and most_lines else lines
