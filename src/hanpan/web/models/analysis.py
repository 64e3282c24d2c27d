"""The analysis board. The server keeps no analysis: each request carries it, as PGN."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt

from hanpan.app.analysis.best_lines import MOST_LINES
from hanpan.app.analysis.editing import MARKS
from hanpan.chess import Color, Rules
from hanpan.engine.review import Judgement
from hanpan.web.models.base import Body, Items
from hanpan.web.models.library import MoveTree

Fen = Annotated[str, Field(max_length=200)]
MoveText = Annotated[str, Field(max_length=40)]


class OpenAnalysis(Body):
    """With `text` and `game`, the text is an earlier analysis of that game."""

    text: str | None = Field(default=None, description="A FEN, or the PGN of one game.")
    rules: Rules = Field(default=Rules.STANDARD, description="For a FEN, or the usual start.")
    game: str | None = Field(default=None, max_length=100, description="A stored game's id.")
    ply: StrictInt | None = Field(default=None, ge=0, description="Where in the game to begin.")


class Play(Body):
    action: Literal["play"]
    moves: list[MoveText] = Field(max_length=200, description="UCI or SAN.")


class Rearrange(Body):
    action: Literal["promote", "make_main_line", "delete"]


class Annotate(Body):
    action: Literal["annotate"]
    comment: str | None = Field(default=None, description="Null leaves the comment as it is.")
    mark: StrictInt | None = Field(
        default=None, ge=0, le=MARKS[-1], description="A NAG; 0 for none, and null to leave it."
    )


class AnalysisText(Body):
    pgn: str


class EditAnalysis(AnalysisText):
    node: StrictInt = Field(description="The index of the move to work on.")
    edit: Play | Rearrange | Annotate = Field(discriminator="action")


class AnalysisState(BaseModel):
    pgn: str
    rules: Rules
    tree: MoveTree
    node: int = Field(description="The index of the current move.")
    legal_moves: list[list[str]] = Field(description="For each node, in UCI.")


class SavedAnalysis(BaseModel):
    id: str = Field(description="That of the stored game which holds it.")


class MovesPlayed(Body):
    fen: Fen | None = Field(default=None, description="The start, unless it is the usual one.")
    rules: Rules = Rules.STANDARD
    moves: Items[MoveText] = Field(default=[], description="UCI or SAN; `0000` passes the turn.")


class LinesWanted(MovesPlayed):
    lines: StrictInt = Field(default=3, ge=1, le=MOST_LINES)


class WrittenLine(BaseModel):
    moves: list[str] = Field(description="In UCI.")
    words: list[str] = Field(description="One for each move.", examples=[["12...Nf6", "13.e5"]])


class EngineLine(WrittenLine):
    evaluation: str = Field(description="For White.", examples=["+0.35", "#-2"])
    win_percent: float = Field(description="White's chances.")


class EngineLines(BaseModel):
    depth: int
    lines: list[EngineLine] = Field(description="The best first.")
    ending: str | None = Field(description="A sentence, if the game is over here.")
    done: bool = Field(description="True in the last event.")


class Drawing(BaseModel):
    """What to draw after these moves, which begin in the place of the judged one."""

    moves: list[str]
    arrows: list[str] = Field(examples=[["d5c7"]])
    squares: list[str]


class Verdict(BaseModel):
    judgement: Judgement | None
    heading: str
    text: str
    refutation: WrittenLine = Field(description="It begins with the judged move.")
    better: WrittenLine | None = Field(description="Null if the move is good enough.")
    drawing: Drawing | None


class PositionToCheck(Body):
    fen: Fen | None = Field(default=None, description="Legal or not; null for the usual start.")
    rules: Rules = Rules.STANDARD


class PositionFlaw(BaseModel):
    text: str
    squares: list[str]


class CheckedPosition(BaseModel):
    fen: str
    pieces: dict[str, str]
    turn: Color
    possible_castling: str = Field(examples=["KQq"])
    possible_en_passant: list[str]
    flaws: list[PositionFlaw] = Field(description="Why no game could reach it.")
    playable: bool = Field(description="Whether it can be analysed, whatever its flaws.")
    ending: str | None = Field(description="A sentence, if the game is over here.")
