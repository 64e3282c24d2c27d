"""Tournaments. A state carries all that the page shows, so that the page needs no rules."""

from pydantic import BaseModel, Field

from hanpan.app.tournaments.entries import Attendance
from hanpan.chess import Rules
from hanpan.tournament.model import MAX_PLAYERS, MAX_ROUNDS, Result, System
from hanpan.tournament.tiebreaks import TieBreak
from hanpan.web.models.base import Body


class NewTournament(Body):
    name: str = Field(default="", max_length=1_000, description="By default, the class's.")
    system: System = System.SWISS
    rounds: int | None = Field(
        default=None, ge=1, le=MAX_ROUNDS, description="By default, enough to find a winner."
    )
    rules: Rules = Rules.CAPTURE
    clock: str | None = Field(default=None, max_length=40, examples=["5+3"])
    on_screens: bool = Field(default=True, description="False for wooden boards.")
    pupils: list[int] | None = Field(
        default=None,
        max_length=MAX_PLAYERS,
        description="Their IDs, the strongest first. By default, the whole roster.",
    )


class TournamentSummary(BaseModel):
    id: str
    name: str
    system: System
    progress: str = Field(description="In words.")
    finished: bool


class TournamentList(BaseModel):
    tournaments: list[TournamentSummary] = Field(description="Newest first.")


class NextRound(Body):
    round: int | None = Field(
        default=None, ge=1, description="The round that is meant. Any other is refused."
    )
    rematches: bool = Field(default=False, description="Let players meet again, if need be.")


class RoundCount(Body):
    rounds: int = Field(ge=1, le=MAX_ROUNDS)


class BoardResult(Body):
    result: Result | None = Field(description="`+-`, `-+` and `--` are forfeits; null clears it.")


class Latecomer(Body):
    name: str = Field(max_length=1_000, description="A pupil's.")


class PlayerChange(Body):
    status: Attendance
    name: str | None = Field(
        default=None, max_length=1_000, description="If given, the number must still be theirs."
    )


class Board(BaseModel):
    id: str | None = Field(description="The game's; null on a wooden board, or if nobody came.")
    board: int
    white: str
    black: str
    result: Result | None


class RoundState(BaseModel):
    round: int
    games: list[Board]
    bye: str | None = Field(description="Who is left without an opponent, and gets a point.")
    notes: list[str] = Field(description="Every bye that is worth points, in words.")


class StandingRow(BaseModel):
    rank: int
    number: int = Field(description="The starting number.")
    name: str
    points: float
    tie_breaks: dict[TieBreak, float]
    rounds: list[str] = Field(description="As in a crosstable, such as `7w1`.")
    status: Attendance
    explanation: list[str] = Field(description="Why the player has this place, for a child.")


class TieBreakInfo(BaseModel):
    code: TieBreak
    name: str
    meaning: str


class TournamentState(TournamentSummary):
    class_id: str
    class_name: str
    teacher: bool = Field(description="Whether the caller may change it.")
    own_name: str | None = Field(description="The pupil that the caller is.")
    rules: Rules
    clock: str | None
    on_screens: bool
    planned_rounds: int
    round_is_on: bool
    rounds: list[RoundState]
    standings: list[StandingRow] = Field(description="Best first.")
    tie_breaks: list[TieBreakInfo] = Field(description="In the order in which they apply.")
    crosstable_key: str
    not_entered: list[str] = Field(description="For the teacher: the other pupils of the class.")
    not_joined: list[int] = Field(
        description="For the teacher: the numbers of those due to play on a screen who have none."
    )
