"""Classes."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt

from hanpan.app.classes.roles import Role
from hanpan.app.play.options import GameOptions
from hanpan.chess import Color, Rules
from hanpan.web.models.base import Body, Items, Secret
from hanpan.web.models.games import Clocks, Ending, GameSummary, Sides

Text = Annotated[str, Field(max_length=1_000)]


class NewClass(Body):
    name: Text
    pupils: Items[Text] = Field(default=[], description="`POST /api/lists` reads them from a file.")


class CreatedClass(BaseModel):
    id: str
    code: str = Field(description="Pupils join with it.")


class ClassChange(Body):
    """What is left out stays as it is."""

    name: Text | None = None
    joining_open: StrictBool | None = None
    paused: StrictBool | None = Field(default=None, description="Stops all clocks and moves.")


class Code(Body):
    code: Text


class Claim(Code):
    name: Text


class NewPupils(Body):
    names: Items[Text]


class PupilChange(Body):
    name: Text


class Pupil(BaseModel):
    id: int
    name: str
    joined: bool = Field(description="Whether a device holds the name.")


class Roster(BaseModel):
    id: str
    name: str
    pupils: list[Pupil]
    you: int | None = Field(description="The pupil whose name you hold.")


class ClassView(Roster):
    role: Role
    joining_open: bool
    code: str | None = Field(description="For the teacher alone.")
    playing: list[int] = Field(description="The pupils who have an unfinished game.")


class ListedClass(BaseModel):
    id: str
    name: str
    role: Role


class ClassList(BaseModel):
    classes: list[ListedClass]


class ClassInvitation(BaseModel):
    code: str
    url: str = Field(description="Opens the list of names, with no code to type.")
    qr: str


class NewTeacherLink(Body):
    shut_others_out: StrictBool = False


class TeacherKey(Body):
    key: Secret


class TeacherLink(BaseModel):
    key: str
    url: str
    qr: str


class ClassRace(Body):
    teams: StrictInt | None = Field(default=None, description="If left out, one pupil is picked.")
    away: list[StrictInt] = Field(default=[], description="These pupils don't race.")


class Summons(BaseModel):
    is_pupil: bool = Field(description="Whether you hold a name in any class.")
    game: str | None = Field(description="The class game that you are due to play.")


class ClassGameTerms(Body):
    rules: Rules = Rules.STANDARD
    clock: str | None = Field(default=None, max_length=40, examples=["5+3"])
    fen: str | None = Field(default=None, max_length=4_096, description="A position to start from.")

    def options(self) -> GameOptions:
        fen, clock = ((text or "").strip() or None for text in (self.fen, self.clock))
        return GameOptions(self.rules, fen, clock)


class NewClassGame(ClassGameTerms):
    white: StrictInt = Field(description="A pupil's ID.")
    black: StrictInt


class StartedGames(BaseModel):
    games: list[str]
    left_over: str | None = Field(default=None, description="The pupil who has no opponent.")


class ClassGameList(BaseModel):
    games: list[GameSummary] = Field(description="The last begun first.")
    total: int = Field(description="On all pages.")


class EnteredResult(Body):
    result: Literal["1-0", "0-1", "1/2-1/2"]


class WallBoard(BaseModel):
    id: str
    revision: int
    names: Sides[str]
    pieces: dict[str, str]
    turn: Color
    last_move: str | None = Field(description="In UCI.")
    clocks: Clocks | None
    outcome: Ending | None


class Wall(BaseModel):
    paused: bool
    boards: list[WallBoard] = Field(description="Unfinished games, and each pair's latest.")
    tournament: str | None = Field(description="The ID of one that has a board here.")
