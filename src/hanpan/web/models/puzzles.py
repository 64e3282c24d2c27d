"""Puzzles, and the day's agenda."""

from typing import Literal

from pydantic import BaseModel, Field

from hanpan.chess import Color
from hanpan.formats.puzzles import HIGHEST_RATING
from hanpan.web.models.base import Body
from hanpan.web.models.lessons import MoveText, Picture


class ThemeSummary(BaseModel):
    id: str = Field(examples=["backRankMate"])
    title: str
    puzzles: int


class PuzzleChoice(Body):
    """It counts only for rated puzzles."""

    theme: str = Field(default="", max_length=40)
    rating: int | None = Field(
        default=None, ge=0, le=HIGHEST_RATING, description="In place of the learner's own."
    )


class PuzzleStep(Body):
    revision: int = Field(description="That of the last answer. Any other is refused with 409.")


class PuzzleMove(PuzzleStep):
    move: MoveText


class Outcome(BaseModel):
    solved: bool
    title: str
    lines: list[str] = Field(description="The solution, its themes, and what follows from it.")


class PuzzleView(BaseModel):
    revision: int
    title: str
    standing: str = Field(description="The rating, the best streak or the cards left, in words.")
    side: Color
    task: str
    last_move: str = Field(description="The opponent's, in words. Empty once the puzzle is done.")
    pictures: list[Picture] = Field(
        description="Before the opponent's first move, and after each move that has been played."
    )
    legal: list[str]
    hint: str | None
    may_skip: bool
    outcome: Outcome | None = Field(description="Null while the puzzle is not done.")


class PuzzleVerdict(BaseModel):
    verdict: Literal["right", "wrong"]
    text: str = Field(description="Why a wrong move fails.")
    picture: Picture = Field(description="After the move, or where its refutation shows.")
    puzzle: PuzzleView


class Suggestion(BaseModel):
    text: str
    lesson: str | None = None
    theme: str | None = None


class DueExercise(BaseModel):
    id: str = Field(examples=["rook/3"])
    title: str


class Today(BaseModel):
    due: int = Field(description="The cards of all kinds.")
    summary: str
    kinds: list[str] = Field(description="How many are due of each kind, in words.")
    later: str | None
    exercises: list[DueExercise]
    lesson: Suggestion | None
    weak_spot: Suggestion | None
    record: str


class KeptBlunders(BaseModel):
    added: int
    text: str
