"""The JSON messages on a game's WebSocket."""

from typing import Literal

from pydantic import BaseModel, Field

from hanpan.web.models.base import Body, Language, Problem, Secret
from hanpan.web.models.games import GameState, NewMove


class Hello(Body):
    """The client's first message. It may be sent again, to change the token or the language."""

    type: Literal["hello"]
    token: Secret | None = Field(default=None, description="Null for a watcher.")
    language: Language | None = None


class MoveMessage(NewMove):
    """Answered with a state once the move is stored, or with an error."""

    type: Literal["move"]


class Ping(Body):
    """Answered with a pong, so that a page can tell a dead connection from a quiet one."""

    type: Literal["ping"]


class Pong(BaseModel):
    type: Literal["pong"] = "pong"


class StateMessage(BaseModel):
    """Sent after a hello with every move, and after each change with the moves that are new."""

    type: Literal["state"] = "state"
    game: GameState


class ErrorMessage(Problem):
    type: Literal["error"] = "error"


ClientMessage = Hello | MoveMessage | Ping
