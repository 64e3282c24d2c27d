"""One EPD line: a position and its operations, read and written."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from hanpan.chess.move import Move
from hanpan.chess.notation.epd.fields import split_line
from hanpan.chess.pieces import Rules
from hanpan.chess.position import Position
from hanpan.text.safety import printable

_ALTERNATIVES = ("am", "bm")
_SINGLE_MOVES = ("pm", "sm")
_VARIATION = "pv"
_TEXT_OPCODE = re.compile("id|eco|nic|[cv][0-9]")
_OPCODE = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
_INTEGER = re.compile(r"[+-]?[0-9]{1,30}")
_FRACTION = re.compile(r"[+-]?[0-9]+\.[0-9]+")
_MOVE_NUMBER = re.compile(r"(?<![0-9])[0-9]++\.+")


@dataclass
class EpdRecord:
    """`operations` has each opcode's operand: text, a number, None, or a list if there are several.

    `bm`, `am` and `pv` are always lists of moves, and `pm` and `sm` are one move.
    """

    position: Position
    operations: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def from_epd(cls, line: str, rules: Rules | str = Rules.STANDARD) -> "EpdRecord":
        """Raises FenError or MoveError."""
        fen, operands = split_line(line)
        position = Position.from_fen(fen, rules)
        return cls(position, {op: _read(position, op, words) for op, words in operands.items()})

    def epd(self) -> str:
        """The line, with no line end. Raises ValueError for what EPD can't hold."""
        counters = {"hmvc": self.position.halfmove_clock, "fmvn": self.position.fullmove_number}
        operations = dict(self.operations)
        for (opcode, count), default in zip(counters.items(), (0, 1), strict=True):
            if count != default or opcode in operations:
                operations[opcode] = count
        written = (_write(self.position, opcode, value) for opcode, value in operations.items())
        return " ".join([*self.position.fen().split()[:4], *written])

    def __str__(self) -> str:
        return self.epd()


def _read(position: Position, opcode: str, words: list[str]) -> object:
    if opcode in (*_ALTERNATIVES, *_SINGLE_MOVES, _VARIATION):
        moves = _read_moves(position, " ".join(map(_unquoted, words)), opcode == _VARIATION)
        return next(iter(moves), None) if opcode in _SINGLE_MOVES else moves
    if words and _TEXT_OPCODE.fullmatch(opcode):
        return " ".join(map(_unquoted, words))
    values = [_read_operand(word) for word in words]
    return values if len(values) > 1 else next(iter(values), None)


def _read_moves(position: Position, text: str, in_a_row: bool) -> list[Move]:
    """Suites also put commas between alternatives, and move numbers in variations."""
    moves = []
    for word in _MOVE_NUMBER.sub(" ", text).replace(",", " ").split():
        moves.append(position.parse_move(word))
        if in_a_row:
            position = position.play(moves[-1])
    return moves


def _read_operand(word: str) -> str | float:
    if _INTEGER.fullmatch(word):
        return int(word)
    return float(word) if _FRACTION.fullmatch(word) else _unquoted(word)


def _unquoted(word: str) -> str:
    if len(word) > 1 and word[0] == word[-1] == '"':
        return re.sub(r'\\(["\\])', r"\1", word[1:-1])
    return word


def _write(position: Position, opcode: str, value: Any) -> str:
    if not _OPCODE.fullmatch(opcode):
        raise ValueError(f"not an EPD opcode: {opcode!r}")
    values = value if isinstance(value, list | tuple) else [] if value is None else [value]
    if opcode == _VARIATION:
        words = list(_sans_in_a_row(position, values))
    elif opcode in (*_ALTERNATIVES, *_SINGLE_MOVES):
        words = [position.san(move) for move in values]
    else:
        words = [_write_operand(position, operand) for operand in values]
    return " ".join([opcode, *words]) + ";"


def _sans_in_a_row(position: Position, moves: Iterable[Move | str]) -> Iterator[str]:
    for move in moves:
        yield position.san(move)
        position = position.play(move)


def _write_operand(position: Position, operand: object) -> str:
    if isinstance(operand, Move):
        return position.san(operand)
    if isinstance(operand, int | float):
        return str(operand)
    one_line = printable(re.sub(r"[\t\r\n]+", " ", str(operand)))
    return '"' + re.sub(r'(["\\])', r"\\\1", one_line) + '"'
