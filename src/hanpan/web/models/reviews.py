"""The review of a game."""

from typing import Literal

from pydantic import BaseModel, Field, StrictInt

from hanpan.chess import Color
from hanpan.web.models.base import Body
from hanpan.web.models.games import Board, Sides


class DrawnMotif(BaseModel):
    step: int = Field(description="How many moves of the line lead to the board that it is on.")
    arrows: list[str] = Field(examples=[["c7a8", "c7e8"]])
    squares: list[str]


class ShownLine(BaseModel):
    """A line from the position before a move, ready to play on a board."""

    boards: list[Board] = Field(description="One after each of its moves.")
    reason: str | None = Field(description="What the line shows, if a cause is known.")
    motif: DrawnMotif | None


class MistakeDetails(BaseModel):
    swing: str = Field(description="The change in the mover's chances, as a sentence.")
    refutation: ShownLine = Field(description="It begins with the move itself.")
    better: ShownLine
    legal_moves: list[str] = Field(description="Before the move, in UCI.")
    hints: list[str] = Field(description="The better move's piece, and then its square.")


class ReviewedMove(BaseModel):
    ply: int = Field(description="From 1: the board of this number shows the move as played.")
    color: Color
    san: str
    uci: str
    best: str | None = Field(description="The engine's choice, in SAN.")
    best_uci: str | None
    line: list[str] = Field(description="How the engine would go on, in SAN, from `best`.")
    judgement: Literal["inaccuracy", "mistake", "blunder"] | None
    win_percent: float = Field(description="White's chances after the move, from 0 to 100.")
    evaluation: str = Field(description="For White, after the move.", examples=["+0.35", "#-2"])
    explanation: str | None = Field(description="Why it was bad, where the engine's line shows.")
    details: MistakeDetails | None = Field(description="Null unless there is a `judgement`.")


class Report(BaseModel):
    accuracy: Sides[float | None] = Field(description="Null for a side that made no move.")
    start_win_percent: float
    moves: list[ReviewedMove]
    turning_points: list[int] = Field(description="The plies of the moves that mattered most.")
    turning_points_by_side: Sides[list[int]]


class ReviewState(BaseModel):
    status: Literal["none", "running", "done"]
    place: int = Field(default=0, description="In the queue, from 1; 0 unless it is waiting.")
    done: int = Field(description="Positions analysed so far, out of `total`.")
    total: int
    report: Report | None


class GuessedSide(BaseModel):
    name: str = Field(description="It is in most of your games, but you have not given it.")
    side: Color


class NewAttempt(Body):
    ply: StrictInt = Field(description="That of a move with a `judgement`.")
    move: str = Field(max_length=40, description="The move to play in its place; UCI or SAN.")


class JudgedAttempt(BaseModel):
    solved: bool
    sentence: str
    evaluation: str = Field(description="For White, after the move.")
    swing: str
    refutation: ShownLine = Field(description="It begins with the move that was tried.")
