"""Public draws. Times are in seconds since 1970."""

from pydantic import BaseModel, Field, StrictInt

from hanpan.race.draw.beacon import LAST_ROUND
from hanpan.web.models.base import Body, Items
from hanpan.web.models.races import ChanceTable, NewPrize, RaceResult, RaceTerms

LONGEST_TITLE = 100
LONGEST_DELAY = 366 * 86_400


class NewDraw(RaceTerms):
    """Give either `in_seconds` or `beacon_round`."""

    title: str = Field(default="", max_length=LONGEST_TITLE, description="No part of the ticket.")
    without: Items[str] = Field(default=[], description="These are left off the ticket.")
    in_seconds: StrictInt | None = Field(default=None, ge=1, le=LONGEST_DELAY)
    beacon_round: StrictInt | None = Field(
        default=None, ge=1, le=LAST_ROUND, description="A past one makes a rehearsal."
    )
    key: str | None = Field(
        default=None,
        pattern=r"^[A-Za-z0-9_-]{1,64}$",
        description="A later request with the same key gets this draw, and makes no other.",
    )


class DrawTicket(BaseModel):
    """What the fingerprint covers, beside the people and their tickets."""

    fingerprint: str
    rounds: int
    pick: int
    last: bool
    prizes: list[NewPrize]
    teams: int | None
    beacon_round: int
    draws_at: int = Field(description="When that round appears.")
    rehearsal: bool = Field(description="Whether it had appeared before the ticket.")


class DrawStatus(BaseModel):
    now: float = Field(description="By the server's clock.")
    starts_at: float | None = Field(description="When screens start the race; null with no beacon.")
    has_relay: bool = Field(description="If not, someone has to post the beacon.")
    problems: list[str] = Field(description="Why the relays have not given the beacon.")
    mine: bool = Field(description="Whether the caller announced the draw.")
    slide: int = Field(description="The step of the prizes' reveal that the host has reached.")
    absent: list[str] = Field(description="The winners whom the host has replaced.")


class Slide(Body):
    slide: StrictInt = Field(ge=0, le=10**9)


class Draw(DrawTicket):
    id: str
    title: str
    chances: ChanceTable = Field(description="The people, in the order of the ticket.")
    url: str
    qr: str = Field(description="The URL as a QR code: an SVG image in a data: URL.")
    beacon_url: str = Field(description="Where a person with internet finds the beacon.")
    beacon_qr: str = Field(description="That address as a QR code.")


class ListedDraw(BaseModel):
    id: str
    title: str
    draws_at: int
    drawn: bool


class DrawList(BaseModel):
    draws: list[ListedDraw] = Field(description="The caller's latest, newest first.")
    has_relay: bool


class VerifiedDraw(DrawTicket):
    race: RaceResult
    guessed_encoding: str | None = Field(description="If the file was in a legacy encoding.")
