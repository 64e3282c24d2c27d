"""The profiles of a browser."""

from pydantic import BaseModel, Field

from hanpan.web.models.base import Body


class Profile(BaseModel):
    id: int
    name: str | None = Field(description="The default profile has none until it is given one.")
    default: bool


class ListedProfile(Profile):
    games: int
    classes: list[str] = Field(description="The names of those that are deleted with it.")


class Profiles(BaseModel):
    profiles: list[ListedProfile] = Field(description="The default profile comes first.")
    current: int = Field(description="The ID of the one that this token uses.")


class ProfileName(Body):
    name: str
