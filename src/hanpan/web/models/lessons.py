"""The course, a lesson, and the board of an exercise."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from hanpan.app.learn.exercise import HINT_STEPS
from hanpan.chess import Color
from hanpan.learn.goal import Goal
from hanpan.learn.lesson_fields import MAX_MOVES
from hanpan.web.models.base import Body

MoveText = Annotated[str, Field(max_length=40)]


class LessonSummary(BaseModel):
    id: str
    title: str
    exercises: int
    solved: int


class ChapterSummary(BaseModel):
    title: str
    lessons: list[LessonSummary]


class CourseSummary(BaseModel):
    chapters: list[ChapterSummary]
    next: LessonSummary | None = Field(description="Where to go on; null when all is done.")


class Shape(BaseModel):
    squares: str = Field(description="One square for a circle, or two for an arrow.")
    color: Literal["blue", "green", "red"]


class Picture(BaseModel):
    """A board to look at."""

    pieces: dict[str, str]
    last: str | None = Field(default=None, description="The last move, in UCI.")
    check: str | None = None
    stars: list[str] = []
    shapes: list[Shape] = []


class ExerciseState(BaseModel):
    picture: Picture
    played: list[str] = Field(description="The moves of both sides. Send them with each request.")
    legal: list[str]
    count: str = Field(description="The moves made and allowed, in words; may be empty.")


class ExerciseView(BaseModel):
    id: str
    name: str
    goal: Goal
    side: Color
    task: str
    solved: bool = Field(description="Whether this learner has ever solved it.")
    start: ExerciseState


class LessonView(BaseModel):
    id: str
    title: str
    text: str
    diagram: Picture | None
    exercises: list[ExerciseView]
    next: LessonSummary | None = Field(description="The next unfinished lesson.")


class Try(Body):
    played: list[MoveText] = Field(default=[], max_length=10 * MAX_MOVES)


class NewAnswer(Try):
    answer: MoveText = Field(description="A move, or a square if the goal asks for one.")


class HintRequest(Try):
    step: int = Field(default=1, ge=1, le=HINT_STEPS)


class Judged(BaseModel):
    verdict: Literal["solved", "right", "wrong", "illegal"]
    text: str
    picture: Picture = Field(description="After the learner's move, with the reason drawn on it.")
    state: ExerciseState = Field(description="After the reply; unchanged if wrong or illegal.")


class HintView(BaseModel):
    text: str
    shapes: list[Shape]
