"""Finding and reordering the variations of a game.

PGN hangs a variation on the move that it replaces. Editing is simpler from the position before
that move, where all the lines that go on from it are siblings.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanpan.chess.move import Move
from hanpan.chess.notation.pgn.node import PgnNode, line_of
from hanpan.chess.position import Position

Line = list[PgnNode]


class Branching(NamedTuple):
    """The position after `played` moves of a line, from which any number of lines go on."""

    line: Line
    played: int

    def lines(self) -> list[Line]:
        """The rest of the line itself, as a copy, and then its variations."""
        return self._with_variations(self.line[self.played :])

    def choices(self) -> list[Line]:
        """Like `lines`, with only the next move of the line itself, so that a walk is linear."""
        return self._with_variations(self.line[self.played : self.played + 1])

    @staticmethod
    def _with_variations(first: Line) -> list[Line]:
        lines = [first] if first else []
        for line in lines:
            lines += filter(None, line[0].variations)
        return lines

    def set_lines(self, lines: list[Line]) -> None:
        for line in lines:
            line[0].variations.clear()
        self.line[self.played :] = lines[0] if lines else []
        if lines:
            lines[0][0].variations.extend(lines[1:])


class Step(NamedTuple):
    """A move, as the first of line number `choice` from a position."""

    branching: Branching
    choice: int
    line: Line

    @property
    def node(self) -> PgnNode:
        return self.line[0]

    def after(self) -> Branching:
        """The position after this move."""
        if self.choice:
            return Branching(self.line, 1)
        return Branching(self.branching.line, self.branching.played + 1)

    def move_to(self, place: int) -> None:
        """Give the line another place among its siblings."""
        lines = self.branching.lines()
        lines.insert(max(0, place), lines.pop(self.choice))
        self.branching.set_lines(lines)

    def remove(self) -> None:
        lines = self.branching.lines()
        del lines[self.choice]
        self.branching.set_lines(lines)


def walk(main_line: Line) -> Iterator[tuple[int, Step]]:
    """Each move with the number of moves before it, depth first and without recursion."""
    unvisited = [(0, step) for step in reversed(_steps_from(Branching(main_line, 0)))]
    while unvisited:
        depth, step = unvisited.pop()
        yield depth, step
        following = _steps_from(step.after())
        unvisited += [(depth + 1, next_step) for next_step in reversed(following)]


def steps_to(main_line: Line, node: PgnNode) -> list[Step]:
    """The moves from the start to a node. Raises ValueError if the game doesn't have it."""
    path: list[Step] = []
    for depth, step in walk(main_line):
        path[depth:] = [step]
        if step.node is node:
            return path
    raise ValueError(f"{node!r} is not a move of this game")


def branching_after(main_line: Line, node: PgnNode | None) -> Branching:
    if node is None:
        return Branching(main_line, 0)
    return steps_to(main_line, node)[-1].after()


def merge(branching: Branching, position: Position, moves: Iterable[Move | str]) -> Line:
    """Follow the moves that are there, and add the rest. Raises MoveError and adds none."""
    nodes = line_of(position, moves)
    for index, new in enumerate(nodes):
        known = (step for step in _steps_from(branching) if step.node.move == new.move)
        if (step := next(known, None)) is None:
            branching.set_lines([*branching.lines(), nodes[index:]])
            break
        nodes[index], branching = step.node, step.after()
    return nodes


def _steps_from(branching: Branching) -> list[Step]:
    return [Step(branching, choice, line) for choice, line in enumerate(branching.choices())]
