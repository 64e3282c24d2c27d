"""A game to review, with what is known about it."""

from typing import NamedTuple

from hanpan.chess import Color, Game
from hanpan.chess.notation.pgn import PgnGame
from hanpan.engine.review import Review
from hanpan.locale import _
from hanpan.phrases.chess import rules_name, side_name
from hanpan.store import SavedGame
from hanpan.text.safety import excerpt

_LONGEST_NAME = 30


class Subject(NamedTuple):
    """`number` is a saved game's ID, or a game's place in its file."""

    number: int
    game: Game
    names: dict[Color, str]
    result: str
    record: PgnGame
    saved: SavedGame | None = None
    player: Color | None = None  # the side to learn from, if not both

    def name(self, color: Color) -> str:
        """A name that is safe to show, or the side if there is none."""
        name = self.names[color].strip()
        return side_name(color) if name in ("", "?") else excerpt(name, _LONGEST_NAME)

    def title(self) -> str:
        title = f"{self.name(Color.WHITE)} - {self.name(Color.BLACK)}"
        return title if self.result == "*" else f"{title}  {self.result}"

    def caption(self, review: Review) -> str:
        return _(
            "Game {number}, {rules}. Reviewed by {engine} at {time} ms a move.",
            number=self.number,
            rules=rules_name(self.game.start.rules),
            engine=excerpt(review.engine),
            time=review.movetime_ms,
        )
