"""Homework."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field, StrictInt

from hanpan.app.classes.homework.content import MOST_PUZZLES, MOVES_TO_HOLD
from hanpan.app.classes.roles import Role
from hanpan.chess import Color, Rules
from hanpan.formats.puzzles import HIGHEST_RATING
from hanpan.learn.lesson_fields import MAX_MOVES, MAX_TEXT
from hanpan.store.homework import AssignmentKind
from hanpan.web.models.base import Body
from hanpan.web.models.lessons import ExerciseState, ExerciseView, MoveText, Picture

LONGEST_TITLE = 80


class NewHomework(Body):
    due: date | None = Field(default=None, description="Late work is still accepted.")


class NewLesson(NewHomework):
    kind: Literal["lesson"]
    lesson: str = Field(max_length=40, description="An `id` from `GET /api/lessons`.")


class NewPuzzles(NewHomework):
    """Every pupil gets the same ones."""

    kind: Literal["puzzles"]
    theme: str = Field(default="", max_length=40, description="From `GET /api/puzzles/themes`.")
    rating: StrictInt = Field(default=800, ge=0, le=HIGHEST_RATING)
    count: StrictInt = Field(default=5, ge=1, le=MOST_PUZZLES)


class NewPosition(NewHomework):
    """The pupil plays the side that is to move."""

    kind: Literal["position"]
    title: str = Field(max_length=LONGEST_TITLE)
    fen: str = Field(max_length=200)
    rules: Rules = Rules.STANDARD
    goal: Literal["line", "mate", "win", "hold"] = Field(
        default="line",
        description="Find `solution`, force mate, beat the computer, or keep a draw against it for"
        f" {MOVES_TO_HOLD} moves.",
    )
    solution: list[MoveText] = Field(
        default=[], max_length=MAX_MOVES, description="The moves of both sides, in UCI or SAN."
    )
    task: str = Field(default="", max_length=MAX_TEXT, description="In place of the usual words.")


class HomeworkSummary(BaseModel):
    id: int
    kind: AssignmentKind
    title: str
    set_on: date
    due: date | None
    exercises: int
    solved: int = Field(description="By the caller.")


class HomeworkList(BaseModel):
    name: str = Field(description="The class's.")
    role: Role
    homework: list[HomeworkSummary] = Field(description="What is left to do comes first.")


class HomeworkExercise(ExerciseView):
    resumed: ExerciseState | None = Field(description="How far the pupil has come, if part way.")


class HomeworkView(BaseModel):
    id: int
    title: str
    text: str = Field(description="Empty unless it is a lesson.")
    diagram: Picture | None
    exercises: list[HomeworkExercise]
    next: HomeworkSummary | None = Field(description="The next that is unfinished.")


class Cell(BaseModel):
    """One pupil's work on one column."""

    exercises: int
    begun: int
    solved: int
    wrong: int = Field(description="Different wrong answers.")
    hinted: int = Field(description="The exercises in which a hint was taken.")


class PupilRow(BaseModel):
    name: str
    cells: list[Cell]


class ColumnSummary(BaseModel):
    homework: int
    exercise: str | None = Field(description="Its name; null for a whole piece of homework.")
    title: str
    set_on: date
    due: date | None
    finished: int = Field(description="Pupils.")
    troubled: int = Field(description="The pupils who gave a wrong answer or took a hint.")
    mistake: str | None = Field(description="The commonest kind.")


class HardExercise(BaseModel):
    homework: int
    exercise: str
    title: str
    side: Color
    picture: Picture
    lines: list[str]


class MistakeSummary(BaseModel):
    kind: str
    title: str
    advice: str
    pupils: int
    times: int
    text: str = Field(description="Those two numbers in words.")


class HomeworkReport(BaseModel):
    columns: list[ColumnSummary]
    pupils: list[PupilRow]
    hardest: list[HardExercise] = Field(description="By how many pupils they troubled.")
    mistakes: list[MistakeSummary] = Field(description="By how many pupils made them.")
    has_older: bool = Field(description="Whether the next `page` has any homework.")
