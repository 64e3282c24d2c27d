"""What a visitor's games say together. Labels and sentences are in the request's language."""

from typing import Annotated

from pydantic import BaseModel, Field

from hanpan.app.insights.mistake_kinds import MistakeKind
from hanpan.chess import Color, Rules
from hanpan.engine.review import Judgement
from hanpan.web.models.games import Player, Sides
from hanpan.web.models.library import Text

TooFew = Annotated[bool, Field(description="Whether it rests on too few games to tell.")]


class PlayerQuery(BaseModel):
    player: Text = Field(default=None, description="Your name in the games, besides the profile's.")


class InsightsQuery(PlayerQuery):
    since: Text = Field(default=None, examples=["2024", "2024-03", "2024-03-09"])
    until: Text = None


class MistakesQuery(InsightsQuery):
    offset: int = Field(default=0, ge=0)
    limit: int = Field(default=6, ge=1, le=20)


class ExplorerQuery(PlayerQuery):
    fen: str = Field(max_length=200)
    rules: Rules = Rules.STANDARD
    side: Color | None = Field(default=None, description="Only the games with you on this side.")


class ResultsRow(BaseModel):
    label: str
    opening: str | None = Field(description="For the `opening` filter of `/api/games`.")
    wins: int
    draws: int
    losses: int
    score: float = Field(description="In percent, with half a point for a draw.")
    too_few: TooFew


class ResultsTable(BaseModel):
    heading: str
    rows: list[ResultsRow]


class AccuracyRow(BaseModel):
    label: str = Field(description="A phase, or the days of a period.")
    mean: float = Field(description="In percent.")
    games: int
    too_few: TooFew


class MistakeCount(BaseModel):
    kind: MistakeKind
    name: str
    count: int


class Insights(BaseModel):
    games: int = Field(description="The finished games in which one side is known to be yours.")
    summary: list[str]
    other_names: list[str] = Field(description="The most frequent in the games left out.")
    advice: list[str]
    results: list[ResultsTable]
    unreviewed: int
    reviewed_note: str
    too_few_note: str
    over_time: list[AccuracyRow] = Field(description="Runs of games, the earliest first.")
    by_phase: list[AccuracyRow] = Field(description="The last is for the whole game.")
    mistakes: list[MistakeCount] = Field(description="The most frequent first.")


class MistakePosition(BaseModel):
    game: str = Field(description="The game's id.")
    ply: int = Field(description="Of the move, from 1.")
    players: Sides[Player]
    side: Color
    pieces: dict[str, str] = Field(description="Before the move.")
    move: str = Field(examples=["12...Nf6??"])
    uci: str
    judgement: Judgement | None
    explanation: str | None


class Mistakes(BaseModel):
    name: str
    advice: str
    theme: str | None = Field(description="Of the puzzles that train it, if any do.")
    total: int
    positions: list[MistakePosition] = Field(description="The latest game first.")


class CollectionReviewState(BaseModel):
    running: bool
    done: int = Field(description="Games, out of `total`, since it was last started.")
    total: int
    status: str | None = Field(description="While it runs: the same in words, with the time left.")


class ExploredMove(BaseModel):
    uci: str
    san: str
    white: int = Field(description="The games that White won after it.")
    draws: int
    black: int


class Exploration(BaseModel):
    moves: list[ExploredMove] = Field(description="The most played first.")
    note: str | None = Field(description="Set if not every game was searched.")
