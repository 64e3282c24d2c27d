"""A place in a game's tree of moves."""

from typing import NamedTuple

from hanpan.chess import PgnGame, PgnNode, Position


class _Place(NamedTuple):
    line: list[PgnNode]
    played: int
    branch: int = 0  # which variation of its parent's move the line is, from 1


class Cursor:
    def __init__(self, game: PgnGame, ply: int = 0) -> None:
        self.game = game
        self._path = [_Place(game.main_line, ply)]  # the main line, and each variation entered

    @property
    def line(self) -> list[PgnNode]:
        return self._path[-1].line

    @property
    def played(self) -> int:
        """How many moves of the line have been played."""
        return self._path[-1].played

    @property
    def in_variation(self) -> bool:
        return len(self._path) > 1

    @property
    def node(self) -> PgnNode | None:
        """The move just played."""
        return self.line[self.played - 1] if self.played else None

    @property
    def position(self) -> Position:
        return self.node.position if self.node else self.game.start

    def step(self, plies: int) -> None:
        """Go forward or back. Going back past the start of a variation leaves it."""
        target = self.played + plies
        while target < 1 and self.in_variation:
            self._path.pop()
            target += self.played - 1
        self._path[-1] = self._path[-1]._replace(played=max(0, min(target, len(self.line))))

    def to_start(self) -> None:
        self._path = [_Place(self.game.main_line, 0)]

    def to_end(self) -> None:
        self.step(len(self.line))

    def alternatives(self) -> list[PgnNode]:
        """The moves that `next_variation` would put in the place of this one, in turn."""
        parent = self._path[-2] if self._just_branched() else self._path[-1]
        if not parent.played:
            return []
        tried = self._path[-1].branch if self._just_branched() else 0
        return [line[0] for line in _variations(parent)[tried:]]

    def next_variation(self) -> None:
        if self.alternatives():
            tried = self._path.pop().branch if self._just_branched() else 0
            self._path.append(_Place(_variations(self._path[-1])[tried], 1, tried + 1))

    def leave_variation(self) -> None:
        if self.in_variation:
            self._path.pop()

    def _just_branched(self) -> bool:
        return self.in_variation and self.played == 1


def _variations(place: _Place) -> list[list[PgnNode]]:
    """The lines that replace a move, with those that a file hangs on their first moves."""
    lines = list(filter(None, place.line[place.played - 1].variations))
    for line in lines:
        lines += filter(None, line[0].variations)
    return lines
