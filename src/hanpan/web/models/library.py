"""A visitor's collection: searches, uploads, and the tree of a game's moves."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from hanpan.store.search import LONGEST_SEARCHED, Source
from hanpan.web.models.games import Board, GameSummary

Text = Annotated[str | None, Field(max_length=LONGEST_SEARCHED)]
ResultWord = Literal["1-0", "0-1", "1/2-1/2", "*", "white", "black", "draw", "unfinished"]
SourceWord = Literal["played", "console", "browser", "imported", "lichess", "chess.com", "file"]


class Search(BaseModel):
    """A game must match every field that is given."""

    player: Text = Field(default=None, description="Any part of either name, in any letter case.")
    event: Text = Field(default=None, description="Any part of the Event tag, likewise.")
    opening: Text = Field(default=None, examples=["najdorf", "시실리안", "B90", "B20-B99"])
    result: ResultWord | None = None
    date: Text = Field(default=None, examples=["2024", "2024-03", "2024-03-09"])
    since: Text = Field(default=None, description="Like `date`: in that period or later.")
    until: Text = Field(default=None, description="Like `date`: in that period or earlier.")
    source: SourceWord | None = None


class StrictSearch(Search):
    """For deleting, where a misspelt filter must not match every game."""

    model_config = ConfigDict(extra="forbid")


class PagedSearch(Search):
    offset: int = Field(default=0, ge=0)
    limit: int = Field(default=50, ge=1, le=100)


class ListedGame(GameSummary):
    date: str = Field(description="As in PGN, with question marks for what is not known.")
    event: str = Field(description="Empty unless an imported game names one.")
    source: Source


class GameList(BaseModel):
    games: list[ListedGame] = Field(description="The last played or imported first.")
    more: bool = Field(description="Whether a greater `offset` gives more.")
    total: int = Field(description="The games that match, on all pages.")


class UploadReport(BaseModel):
    stage: Literal["reading", "saving", "done", "stopped"]
    progress: float = Field(description="Through this stage, from 0 to 1.")
    stopped: str | None = Field(description="Why the rest of the file was not imported.")
    added: int
    already_saved: int
    refused: int
    problems: list[str] = Field(description="Why games were left out; the first 1,000 reasons.")
    warnings: list[str] = Field(description="Likewise, about games that were imported.")
    guessed_encodings: list[str] = Field(
        description="Empty unless an encoding was guessed. The parameter `encoding` overrules it."
    )


class Imported(UploadReport):
    games: list[GameSummary] = Field(description="The first 200 in saving order, new or not.")


class Deleted(BaseModel):
    deleted: int = Field(description="The number of games.")


class Glyph(BaseModel):
    nag: int = Field(description="Its number in PGN.")
    sign: str = Field(examples=["?!", "+-"])
    meaning: str


class TreeBoard(Board):
    parent: int | None
    children: list[int] = Field(description="The first goes on; the others begin variations.")
    comment_before: str
    comment: str
    glyphs: list[Glyph]


class MoveTree(BaseModel):
    tags: dict[str, str]
    nodes: list[TreeBoard] = Field(description="The start, the main line, then the variations.")
    complete: bool = Field(description="False if some variations were too many to send.")
