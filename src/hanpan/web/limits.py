"""How much the server does for whom. `hanpan serve --limit NAME=N` changes any of it."""

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

LONGEST_PLAYER_NAME = 40
# Scripts on the server's own machine get this many times what one address gets.
LOOPBACK_FACTOR = 10


class Limits(BaseModel):
    """A class often shares one address, so the limits of an address leave room for one."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    body_bytes: PositiveInt = Field(default=65_536, description="The body of a request.")
    pgn_bytes: PositiveInt = Field(default=1_048_576, description="An uploaded PGN file.")
    pgn_games: PositiveInt = Field(default=200, description="Games in one upload.")
    message_bytes: PositiveInt = Field(default=1_024, description="A WebSocket message.")
    race_cars: PositiveInt = Field(default=500, description="Cars in a race.")
    race_rounds: PositiveInt = Field(default=1_000, description="Rounds in a race.")
    race_dice: PositiveInt = Field(default=100_000, description="Cars times rounds.")
    game_plies: PositiveInt = Field(default=2_000, description="Half-moves in a game.")
    requests_per_minute: PositiveInt = Field(default=12_000, description="From one address.")
    creations_per_hour: PositiveInt = Field(
        default=2_000, description="New games, races, visitors and invitations from one address."
    )
    analyses_per_minute: PositiveInt = Field(
        default=120, description="Hints and reviews from one address."
    )
    messages_per_minute: PositiveInt = Field(default=1_200, description="On one WebSocket.")
    connections: PositiveInt = Field(default=10_000, description="Open connections in all.")
    sockets_per_address: PositiveInt = Field(default=400, description="Open WebSockets.")
    sockets_per_game: PositiveInt = Field(default=200, description="Watchers of one game.")
    searches: PositiveInt = Field(default=2, description="Engine searches that run at once.")
    search_ms: PositiveInt = Field(default=2_000, description="The longest search.")
    waiting_searches: PositiveInt = Field(
        default=100, description="Searches in line before hints and computer games are refused."
    )
    reviews: PositiveInt = Field(default=8, description="Reviews that are under way at once.")
    review_ms: PositiveInt = Field(default=100, description="A review's search of a position.")
    review_plies: PositiveInt = Field(default=600, description="Half-moves in a reviewed game.")
