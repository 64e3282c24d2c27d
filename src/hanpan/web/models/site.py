"""Settings, messages and visitors."""

from typing import Literal

from pydantic import BaseModel, Field

from hanpan.web.limits import Limits
from hanpan.web.models.base import Body, Language, Secret


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Settings(BaseModel):
    version: str
    language: Language = Field(description="From Accept-Language, or else the server's own.")
    languages: list[Language]
    share_url: str = Field(description="The start of links for other people; no final slash.")
    local_only: bool = Field(description="Whether only this machine can open those links.")
    longest_player_name: int
    limits: Limits


class Messages(BaseModel):
    language: Language
    messages: dict[str, str] = Field(description="By English text; a plural by its singular.")


class NewVisitor(BaseModel):
    token: str = Field(description="Send it as the bearer token of every later request.")


class Visitor(BaseModel):
    owner: bool = Field(description="Whether this visitor has opened the owner's private link.")


class OwnerKey(Body):
    key: Secret = Field(description="What follows `#owner=` in the private link.")
