"""A game as PGN records it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from hanpan.chess import equivalents
from hanpan.chess.game import Game
from hanpan.chess.move import Move
from hanpan.chess.notation.pgn import played, variations
from hanpan.chess.notation.pgn.errors import PgnError
from hanpan.chess.notation.pgn.node import PgnNode, line_of
from hanpan.chess.notation.pgn.spellings import standard_result
from hanpan.chess.notation.pgn.tags import Tags, setup_tags, usual_start
from hanpan.chess.notation.pgn.writer import write_game
from hanpan.chess.pieces import Rules
from hanpan.chess.position import Position


class PgnGame:
    """`tags`, an opening `comment`, and the `main_line` of nodes that leads on from `start`.

    `warnings` lists where the text was ambiguous and the reader chose one reading. The methods that
    take a node raise ValueError if it is not in this game, and change no tag.
    """

    def __init__(
        self, start: Position | None = None, tags: Mapping[str, str] | None = None
    ) -> None:
        if start is not None and not isinstance(start, Position):
            raise TypeError(f"a game starts from a Position, not {type(start).__name__}")
        self._start = start or usual_start(Rules.STANDARD)
        self.tags: dict[str, str] = Tags(tags or ())
        self.comment = ""
        self.main_line: list[PgnNode] = []
        self.warnings: list[PgnError] = []

    @classmethod
    def from_game(cls, game: Game, tags: Mapping[str, str] | None = None) -> "PgnGame":
        """The record of a game, with its clocks and its end. `tags` adds names, date and so on."""
        if not isinstance(game, Game):
            raise TypeError(f"a record is made from a Game, not {type(game).__name__}")
        record = cls(game.start, setup_tags(game.start, {**(tags or {}), **played.tags_of(game)}))
        record.add_moves(game.moves)
        for node, time in zip(record.main_line, game.clock_times, strict=False):
            node.clock_ms = time
        return record

    def to_game(self) -> Game:
        """The main line as a Game. It is timed if there is a time control and every clock time."""
        clock_times = [node.clock_ms for node in self.main_line]
        return played.restore(self.start, self.moves, clock_times, self.result, self.tags)

    @property
    def start(self) -> Position:
        return self._start

    @property
    def position(self) -> Position:
        """The end of the main line."""
        return self.main_line[-1].position if self.main_line else self._start

    @property
    def moves(self) -> list[Move]:
        """The moves of the main line."""
        return [node.move for node in self.main_line]

    @property
    def result(self) -> str:
        """What the Result tag says: "1-0", "0-1", "1/2-1/2" or "*"."""
        return standard_result(self.tags.get("Result", "*")) or "*"

    def add_moves(self, moves: Iterable[Move | str]) -> list[PgnNode]:
        """Continue the main line, and return the new nodes. Raises MoveError and adds none."""
        line = line_of(self.position, moves)
        self.main_line += line
        return line

    def walk(self) -> Iterator[PgnNode]:
        """Every node of the main line and the variations. A move comes before those after it."""
        return (step.node for _depth, step in variations.walk(self.main_line))

    def path_to(self, node: PgnNode) -> list[PgnNode]:
        """The moves that lead from the start to a node, ending with it."""
        return [step.node for step in variations.steps_to(self.main_line, node)]

    def continuations(self, after: PgnNode | None = None) -> list[PgnNode]:
        """The moves played after a node, or at the start: that of its line, then the variations."""
        return [line[0] for line in variations.branching_after(self.main_line, after).lines()]

    def add_line(self, moves: Iterable[Move | str], after: PgnNode | None = None) -> list[PgnNode]:
        """Play moves after a node, or from the start, and return their nodes.

        Moves that the game has there are followed. The rest continue the line, or else become its
        last variation. Raises MoveError and adds none.
        """
        branching = variations.branching_after(self.main_line, after)
        return variations.merge(branching, after.position if after else self.start, moves)

    def promote(self, node: PgnNode) -> None:
        """Move the variation that a node is in one place up, above the line before it."""
        steps = variations.steps_to(self.main_line, node)
        if branches := [step for step in steps if step.choice]:
            branches[-1].move_to(branches[-1].choice - 1)

    def promote_to_main(self, node: PgnNode) -> None:
        """Make the line through a node the main line. What it replaces become variations."""
        for step in reversed(variations.steps_to(self.main_line, node)):
            if step.choice:
                step.move_to(0)

    def demote(self, node: PgnNode) -> None:
        """Move the variation that a node is in one place down, below the line after it."""
        steps = variations.steps_to(self.main_line, node)
        if forks := [step for step in steps if len(step.branching.choices()) > 1]:
            forks[-1].move_to(forks[-1].choice + 1)

    def remove(self, node: PgnNode) -> None:
        """Remove a node and all that follows it. The first alternative to it takes its place."""
        variations.steps_to(self.main_line, node)[-1].remove()

    def pgn(self) -> str:
        """The game in export format, with the empty line that separates it from the next one."""
        tags = setup_tags(self.start, self.tags)
        return write_game(tags, self.comment, self.main_line, self.result)

    if not TYPE_CHECKING:
        __getattr__ = equivalents.suggesting(equivalents.PGN_GAME)

    def __str__(self) -> str:
        return self.pgn()

    def __repr__(self) -> str:
        white, black = self.tags.get("White", "?"), self.tags.get("Black", "?")
        return f"<PgnGame {white!r} - {black!r} {self.result}>"
