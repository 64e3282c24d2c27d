"""Splitting an EPD line into its FEN and the words of its operations."""

import re
from typing import NamedTuple

# An escaped quote opens no string; else each of them would search the rest of the line for an end.
_STRING = r'(?<!\\)"(?:[^"\\]++|\\.)*+"'
_LINE = re.compile(
    r"\s*(?P<fields>(?:[^\s;]++\s++){3}[^\s;]++)"
    r"(?P<counters>(?:\s++[0-9]++(?![^\s;])){0,2})"  # no part of EPD, but many suites have them
    r"(?P<operations>.*)",
    re.DOTALL,
)
_OPERATION = re.compile(rf"(?:{_STRING}|[^;])++")
_WORD = re.compile(rf"{_STRING}|\S+")
# People leave out the last semicolon. Only a standard opcode then tells EPD from a bad counter.
_COMMON_OPCODE = re.compile(r"\s*(?:[abps]m|ac[dns]|c[0-9e]|dm|eco|fmvn|hmvc|id|pv)\s")


class Fields(NamedTuple):
    fen: str
    """With `hmvc` and `fmvn` as its counters."""
    operands: dict[str, list[str]]
    """By opcode. A string keeps its quotes."""


def split_line(line: str) -> Fields:
    """Text that has no operations is left whole, for the FEN reader to judge."""
    match = _LINE.fullmatch(line.strip())
    rest = match["operations"] if match else ""
    if not match or "\n" in rest or not (";" in rest or _COMMON_OPCODE.match(rest)):
        return Fields(line, {})
    operations = filter(None, map(_WORD.findall, _OPERATION.findall(rest)))
    operands = {opcode: words for opcode, *words in operations}
    counters = match["counters"].split()
    counters += ["0", "1"][len(counters) :]
    for index, opcode in enumerate(("hmvc", "fmvn")):
        if opcode in operands:
            counters[index] = ",".join(operands[opcode]).strip('"') or ";"  # refused by name if bad
    return Fields(" ".join([match["fields"], *counters]), operands)


def fen_of(line: str) -> str:
    """The FEN of an EPD line. Other text is kept."""
    return split_line(line).fen
