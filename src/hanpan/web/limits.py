"""How much the server does for whom. `hanpan serve --limit NAME=N` changes any of it."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from hanpan.processors import usable_processors

LONGEST_PLAYER_NAME = 40
# Scripts on the server's own machine get this many times what one address gets.
LOOPBACK_FACTOR = 10

Limit = Annotated[int, Field(ge=1, le=10**9)]


class Limits(BaseModel):
    """A class often shares one address, so the limits of an address leave room for one."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    body_bytes: Limit = Field(default=65_536, description="The body of a request.")
    pgn_bytes: Limit = Field(default=200_000_000, description="An uploaded PGN file.")
    pgn_unpacked_bytes: Limit = Field(default=200_000_000, description="An upload, unpacked.")
    pgn_games: Limit = Field(default=50_000, description="Games in one upload.")
    pgn_bytes_per_hour: Limit = Field(default=10**9, description="Uploads from one address.")
    pgn_seconds: Limit = Field(default=3_600, description="For the body of an upload to arrive.")
    pgn_game_characters: Limit = Field(default=200_000, description="One game, with its notes.")
    message_bytes: Limit = Field(default=1_024, description="A WebSocket message.")
    arrival_seconds: Limit = Field(
        default=30, description="For a request's headers, for its body, and for a socket's hello."
    )
    race_cars: Limit = Field(default=10_000, description="Lanes in a race.")
    race_rounds: Limit = Field(default=1_000, description="Rounds in a race.")
    race_dice: Limit = Field(default=1_000_000, description="Lanes times rounds.")
    draw_bytes: Limit = Field(default=10_000_000, description="A draw, or a result to verify.")
    list_bytes: Limit = Field(default=5_000_000, description="A list, or a race or group with one.")
    list_cells: Limit = Field(default=1_000_000, description="Cells in a list's workbook.")
    lists_per_minute: Limit = Field(
        default=1_200,
        description="From one address. Every 50,000 bytes are one more, and chances are five.",
    )
    game_plies: Limit = Field(default=2_000, description="Half-moves in a game.")
    requests_per_minute: Limit = Field(default=12_000, description="From one address.")
    creations_per_hour: Limit = Field(
        default=2_000, description="New games, races, visitors and invitations from one address."
    )
    analyses_per_minute: Limit = Field(
        default=120, description="Hints and reviews from one address."
    )
    coaching_per_minute: Limit = Field(
        default=1_200, description="Questions to the coach from one address: two a move."
    )
    wrong_codes_per_minute: Limit = Field(default=10, description="Class codes, from one visitor.")
    wrong_codes_per_hour: Limit = Field(
        default=300, description="From one address, beyond each visitor's first three."
    )
    messages_per_minute: Limit = Field(default=1_200, description="On one WebSocket.")
    connections: Limit = Field(default=10_000, description="Open connections in all.")
    sockets_per_address: Limit = Field(default=400, description="Open WebSockets.")
    sockets_per_game: Limit = Field(default=200, description="Watchers of one game.")
    searches: Limit = Field(
        default_factory=usable_processors, description="Engine searches that run at once."
    )
    search_ms: Limit = Field(default=2_000, description="The longest search.")
    waiting_searches: Limit = Field(
        default=100, description="Searches in line before hints and computer games are refused."
    )
    reviews: Limit = Field(default=300, description="Reviews that are running or queued.")
    analysis_boards: Limit = Field(default=200, description="Those using the engine at once.")
    analysis_ms: Limit = Field(default=20_000, description="An analysis board's search.")
    analysis_moves: Limit = Field(default=5_000, description="Half-moves in an analysis.")
    analysis_bytes: Limit = Field(default=1_000_000, description="A request with an analysis.")
    analysis_requests_per_minute: Limit = Field(
        default=3_000, description="From one address. Every 1,000 characters count as one more."
    )
    review_ms: Limit = Field(default=100, description="A review's search of a position.")
    review_plies: Limit = Field(default=600, description="Half-moves in a reviewed game.")
