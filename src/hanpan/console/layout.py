"""Fitting sentences and lists to a terminal, where a Korean letter takes two columns.

The width libraries take as long to import as all else at start, and break Korean inside words.
"""

import re
from collections.abc import Sequence
from unicodedata import east_asian_width


def wrapped(text: str, width: int) -> list[str]:
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if _width(f"{lines[-1]} {word}") < width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def columns(items: Sequence[str], width: int) -> list[str]:
    """The items in as many columns as fit, read downwards."""
    column_width = max(map(_width, items)) + 3
    rows = -(-len(items) // max(1, width // column_width))
    padded = [item + " " * (column_width - _width(item)) for item in items]
    return ["".join(padded[row::rows]).rstrip() for row in range(rows)]


def rows_taken(lines: Sequence[str], width: int) -> int:
    return sum(max(1, -(-_width(line) // width)) for line in lines)


def _width(text: str) -> int:
    uncoloured = re.sub(r"\x1b\[[0-9;]*m", "", text)
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in uncoloured)
