"""Saved groups, in which everyone gets a turn before anyone gets two."""

from pydantic import BaseModel, Field, StrictInt

from hanpan.web.models.base import Body, Items
from hanpan.web.models.races import EventTerms


class NewGroup(Body):
    name: str
    names: Items[str]
    tickets: Items[StrictInt] | None = Field(default=None, description="One each if left out.")


class GroupChanges(Body):
    name: str | None = None
    names: Items[str] | None = Field(default=None, description="All members, after the change.")
    tickets: Items[StrictInt] | None = Field(default=None, description="Goes with `names`.")
    done: Items[str] = Field(default=[], description="These count as having had their turn.")
    waiting: Items[str] = Field(default=[], description="These count as not having had it.")


class GroupRace(EventTerms):
    """Whoever is picked has had a turn. An order or teams take in everyone, and use no turn."""


class Undo(Body):
    pick: StrictInt = Field(description="The group's `last_pick`, so that a repeat undoes no more.")


class Member(BaseModel):
    name: str
    tickets: int
    had_turn: bool


class HistoryLine(BaseModel):
    time: float = Field(description="Seconds since 1970.")
    action: str
    sentence: str
    undone: bool = Field(description="Whether this is a pick that was undone later.")
    race: str | None = Field(description="The ID of the race, if the browser can replay it.")


class GroupName(BaseModel):
    id: int
    name: str


class Group(GroupName):
    members: list[Member]
    cycle: int
    sentence: str = Field(description="How far the cycle has got.")
    last_pick: int | None = Field(description="Stands for the pick that can be undone.")
    history: list[HistoryLine] = Field(description="Newest first.")


class Groups(BaseModel):
    groups: list[GroupName]
