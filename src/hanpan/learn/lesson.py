"""A lesson and its exercises, as their files state them. docs/lessons.md describes the format."""

import re
from collections import Counter
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hanpan.chess import (
    ChessError,
    Color,
    Game,
    Kind,
    Move,
    Piece,
    Position,
    Rules,
    Square,
    practice_board,
)
from hanpan.chess.motifs.geometry import between
from hanpan.learn.errors import Flaw, FlawError
from hanpan.learn.goal import COLLECTING_GOALS, SQUARE_GOALS, Goal
from hanpan.learn.lesson_fields import MAX_MOVES, Arrows, Paragraph, Squares, Words, read_square

MAX_EXERCISES = 50
MAX_FORCED_MOVES = 3  # of a goal that is proved against every defence
ID_PATTERN = re.compile(r"\w[\w-]{0,39}")

# The fields that only some goals have: those that a goal needs, and those that it may have.
_GOAL_FIELDS: dict[Goal, tuple[set[str], set[str]]] = {
    Goal.NAME: ({"answers"}, set()),
    Goal.SQUARE: ({"answers"}, {"wrong"}),
    Goal.STARS: ({"stars", "moves"}, set()),
    Goal.CAPTURE: ({"moves"}, set()),
    Goal.MOVE: ({"answers"}, {"before", "wrong"}),
    Goal.LINE: ({"line"}, {"before", "wrong"}),
    Goal.SAFE: (set(), {"before"}),
    Goal.CHECK: (set(), {"before"}),
    Goal.STALEMATE: (set(), {"before"}),
    Goal.GAIN: ({"gain"}, {"before", "moves", "line"}),
    Goal.MATE: (set(), {"before", "moves", "line"}),
    Goal.WIN: (set(), {"before", "moves", "level", "wrong"}),
    Goal.PROMOTE: (set(), {"before", "moves", "wrong"}),
    Goal.HOLD: ({"moves"}, {"before", "wrong"}),
}
_SPECIAL_FIELDS = {name for fields in _GOAL_FIELDS.values() for name in set.union(*fields)}
_CASTLING = {"K": {"e1", "h1"}, "Q": {"e1", "a1"}, "k": {"e8", "h8"}, "q": {"e8", "a8"}}
_KINDS = {"": Kind.PAWN} | {kind.letter: kind for kind in Kind}


def _castling_rights(pieces: dict[Square, Piece]) -> str:
    """As in a FEN: for each king and rook that stand where a game begins."""
    start = Position.start().pieces()
    at_home = {str(square) for square, piece in pieces.items() if start.get(square) == piece}
    return "".join(right for right, squares in _CASTLING.items() if squares <= at_home) or "-"


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Text(Model):
    """Words in either language or both. A plain string serves for both."""

    en: Paragraph = ""
    ko: Paragraph = ""

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, value: object) -> object:
        return {"en": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if not (self.en or self.ko):
            raise FlawError(Flaw.MISSING)
        return self

    def translated(self, language: str) -> str:
        return self.ko or self.en if language == "ko" else self.en or self.ko


class Setup(Model):
    """A board: as a FEN, as the pieces of each side, or with neither the usual start."""

    fen: str | None = None
    white: Words | None = None
    black: Words | None = None
    turn: Color = Color.WHITE
    stars: Squares = ()

    def _fen(self) -> str:
        if self.white is None and self.black is None:
            return self.fen or Position.start().fen().replace(" w ", f" {self.turn[0]} ")
        if self.fen:
            raise FlawError(Flaw.TWO_BOARDS)
        pieces: dict[Square, Piece] = {}
        for color, words in ((Color.WHITE, self.white), (Color.BLACK, self.black)):
            for word in words or ():
                kind = _KINDS.get(word[:-2].upper())
                if kind is None or read_square(word[-2:]) in pieces:
                    raise FlawError(Flaw.BAD_PIECE, text=word)
                pieces[read_square(word[-2:])] = Piece(color, kind)
        return f"{practice_board.placement(pieces)} {self.turn[0]} {_castling_rights(pieces)} -"


class Diagram(Setup):
    """The picture beside a lesson's text."""

    arrows: Arrows = ()
    marks: Squares = ()

    @cached_property
    def position(self) -> Position:
        return practice_board.from_fen(self._fen())

    @property
    def squares_shown(self) -> set[Square]:
        """The marks and the paths of the arrows, for a board that can't draw arrows."""
        paths = [[*between(origin, target), target] for origin, target in self.arrows]
        return set(self.marks).union(*paths)

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        try:
            self.position.fen()
        except ChessError as error:
            raise FlawError(Flaw.BAD_CHESS, error=error) from None
        return self


class Exercise(Setup):
    goal: Goal
    name: Annotated[str, Field(pattern=rf"^{ID_PATTERN.pattern}$")]
    """Part of its ID. The lesson fills in its number, if the file gives none."""
    rules: Rules = Rules.STANDARD
    before: Words = ()
    """Moves played on the board before the learner's turn."""
    text: Text | None = None
    hint: Text | None = None
    wrong: Text | None = None
    praise: Text | None = None
    answers: Words = ()
    moves: Annotated[int | None, Field(ge=1, le=MAX_MOVES)] = None
    """The fewest that reach the goal or, against the engine, the most that are played."""
    gain: Annotated[int, Field(ge=1, le=50)] = 0
    line: Words = ()
    """The main line, which hints and replies follow."""
    level: Annotated[int | None, Field(ge=1, le=9)] = None
    """Of the opponent. Without one, the engine does its best."""

    @property
    def on_practice_board(self) -> bool:
        return self.goal in SQUARE_GOALS + COLLECTING_GOALS

    @cached_property
    def _opening(self) -> tuple[Position, Move | None]:
        if self.on_practice_board:
            return practice_board.from_fen(self._fen()), None
        game = Game.restore(Position.from_fen(self._fen(), self.rules), self.before)
        return game.position, game.moves[-1] if game.moves else None

    @property
    def start(self) -> Position:
        """The learner plays the side that is to move here."""
        return self._opening[0]

    @property
    def last_move(self) -> Move | None:
        """The move that led to `start`."""
        return self._opening[1]

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        """The answers of a goal that asks for a square."""
        return tuple(map(read_square, self.answers)) if self.goal in SQUARE_GOALS else ()

    @cached_property
    def accepted(self) -> tuple[Move, ...]:
        """The answers of a goal that asks for a move."""
        return tuple(map(self.start.parse_move, self.answers)) if self.goal is Goal.MOVE else ()

    @cached_property
    def main_line(self) -> tuple[Move, ...]:
        return tuple(Game.restore(self.start, self.line).moves)

    @model_validator(mode="after")
    def _has_the_fields_of_its_goal(self) -> Self:
        needed, allowed = _GOAL_FIELDS[self.goal]
        if self.goal in (Goal.SQUARE, Goal.MOVE):
            needed = needed | {"text"}
        for field in sorted(needed):
            if not getattr(self, field):
                raise FlawError(Flaw.NEEDS_FIELD, goal=self.goal, field=field)
        if needless := self.model_fields_set & _SPECIAL_FIELDS - needed - allowed:
            raise FlawError(Flaw.NEEDLESS_FIELD, goal=self.goal, field=min(needless))
        if self.goal in (Goal.GAIN, Goal.MATE) and (self.moves or 1) > MAX_FORCED_MOVES:
            raise FlawError(Flaw.OUT_OF_RANGE, limit=f"moves ≤ {MAX_FORCED_MOVES}")
        return self

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        try:
            _ = self.start, self.squares, self.accepted, self.main_line
        except ChessError as error:
            raise FlawError(Flaw.BAD_CHESS, error=error) from None
        if self.goal in (Goal.CHECK, Goal.STALEMATE) and not self.start.rule_set.has_check:
            raise FlawError(Flaw.NEEDS_STANDARD_RULES, goal=self.goal)
        if not self.on_practice_board and self.start.outcome():
            raise FlawError(Flaw.GAME_OVER)
        return self


class Lesson(Model):
    id: str
    """The name of its file, without the ending."""
    title: Text
    text: Text
    rules: Rules = Rules.STANDARD
    """Of the exercises that don't state their own."""
    themes: Words = ()
    """What it teaches: the names of motifs, and of the causes that a review finds."""
    diagram: Diagram | None = None
    exercises: Annotated[
        tuple[Exercise, ...], Field(alias="exercise", min_length=1, max_length=MAX_EXERCISES)
    ]

    @model_validator(mode="before")
    @classmethod
    def _fill_in_exercises(cls, lesson: dict[str, Any]) -> dict[str, Any]:
        exercises = lesson.get("exercise")
        if not isinstance(exercises, list) or not all(isinstance(it, dict) for it in exercises):
            return lesson
        rules = {"rules": lesson["rules"]} if lesson.get("rules") in tuple(Rules) else {}
        named = [{"name": str(number)} | rules | it for number, it in enumerate(exercises, 1)]
        return lesson | {"exercise": named}

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        name, count = Counter(exercise.name for exercise in self.exercises).most_common(1)[0]
        if count > 1:
            raise FlawError(Flaw.REPEATED_NAME, name=name)
        return self

    def exercise_id(self, exercise: Exercise) -> str:
        """Such as "rook/3". Progress is stored under it."""
        return f"{self.id}/{exercise.name}"
