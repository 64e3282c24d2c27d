"""Races. The server runs them; a page only plays the steps back."""

from pydantic import BaseModel, Field, StrictBool, StrictInt

from hanpan.app.races.chances import Part
from hanpan.race.limits import DEFAULT_MAX_NAME
from hanpan.web.limits import LONGEST_PLAYER_NAME
from hanpan.web.models.base import Body, Items


class NewPrize(Body):
    prize: str
    count: StrictInt = Field(default=1, description="How many people get one.")


class PickTerms(Body):
    rounds: StrictInt
    pick: StrictInt | None = Field(default=None, description="How many places to settle.")
    last: StrictBool = Field(default=False, description="Pick from the back.")
    order: StrictBool = Field(default=False, description="Settle every place.")
    prizes: Items[NewPrize] = Field(default=[], description="Picked from the front, in this order.")
    teams: StrictInt | None = Field(default=None, description="Deal the order out to so many.")


class RaceTerms(PickTerms):
    """What a race and a public draw have in common."""

    names: str | Items[str] = Field(description="A list, or text with commas or line ends.")
    tickets: Items[StrictInt] | None = Field(default=None, description="Lanes for each name.")
    max_name: StrictInt = Field(default=DEFAULT_MAX_NAME, ge=1, le=LONGEST_PLAYER_NAME)


class EventTerms(PickTerms):
    without: Items[str] = Field(default=[], description="These sit the race out.")
    seed: str | None = Field(default=None, max_length=200, description="Fresh if left out.")


class NewRace(RaceTerms, EventTerms):
    """A race of a list of names."""


class Absences(Body):
    absent: Items[str] = Field(default=[], description="Picked, but not here.")
    present: Items[str] = Field(default=[], description="Marked absent by mistake.")


class Chance(BaseModel):
    name: str
    tickets: int
    part: Part
    first: float = Field(description="Of the first pick; with `last`, that is the last place.")
    picked: float | None = Field(description="Of any of several picks, if it was worked out.")
    cells: list[str] = Field(description="The chances in words, under the `headings`.")


class ChanceTable(BaseModel):
    people: list[Chance]
    headings: list[str]
    note: str | None


class RacedCar(BaseModel):
    """A person. With several tickets, their best lane; or their worst, if `last`."""

    name: str
    tickets: int
    position: int = Field(description="After the regular rounds.")
    place: int = Field(description="From 1, after any extra rounds. Cars still level share one.")
    outcome: str = Field(description="The prize, the team or the like, in words; else empty.")


class ExtraRound(BaseModel):
    round: int
    steps: str = Field(description="As in `steps`, with `-` for a car that does not race on.")


class AwardedPrize(BaseModel):
    prize: str
    names: list[str]


class RaceResult(BaseModel):
    id: str
    seed: str
    rounds: int
    pick: int | None
    last: bool
    cars: list[RacedCar] = Field(description="In the order entered.")
    steps: list[str] = Field(
        description="For each round, a character a car: `1` if the car moves, `0` if it stays."
    )
    extra_rounds: list[ExtraRound] = Field(description="Run by level cars, to settle the pick.")
    winners: list[str]
    picked: list[str] = Field(description="Best first; empty if nothing is picked.")
    prizes: list[AwardedPrize] = Field(description="In the order given; empty if there are none.")
    teams: list[list[str]] = Field(description="Empty if no teams were asked for.")
    absent: list[str] = Field(description="Picked, and then replaced by the next in the race.")
    reserves: list[str] = Field(description="For each of `absent`, who took the pick.")
    sentence: str = Field(description="Who won or was picked.")
    notes: list[str] = Field(description="Why the picks differ from the order, if they do.")
    text: str = Field(description="The whole result in finishing order, for copying.")
    mine: bool = Field(description="Whether the caller ran it, and so may mark people absent.")
    group: int | None = Field(description="The caller's group, if this gave out one of its turns.")
