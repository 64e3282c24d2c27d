"""What the web server keeps beside games: links, seats, offers and invitations.

Secrets arrive here already hashed.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from hanpan.chess import Color
from hanpan.store.database import Database, Row, assignments, marks
from hanpan.store.errors import NotFoundError
from hanpan.store.games import Games
from hanpan.store.ownership import ANONYMOUS, owners_for
from hanpan.store.paging import rows_with_ids
from hanpan.store.records import Player, SavedGame
from hanpan.store.rows import now, player_columns, stored_tags, to_seconds
from hanpan.store.search import EVERY_GAME, Condition, GameFilter, Source, matching
from hanpan.store.visitors import Visitor

OPEN_INVITATIONS = 100  # for one game; the oldest lapses first

_LISTED_TABLES = (
    "games LEFT JOIN game_links ON game_links.game_id = id"
    " LEFT JOIN imports ON imports.game_id = id"
)
_LISTED_COLUMNS = "id, link, updated_at, date, source, substr(pgn, 1, 1000) AS pgn_start"


class Mode(StrEnum):
    """Who plays: `local` is two people at one screen, and `imported` a game that is only read."""

    FRIEND = "friend"
    COMPUTER = "computer"
    LOCAL = "local"
    IMPORTED = "imported"


class Seat(NamedTuple):
    token_hash: bytes
    visitor_id: int | None = None


class InClass(NamedTuple):
    """What a game between pupils takes from their class."""

    class_id: int
    link: str
    """The class's."""
    in_tournament: bool
    paused: bool


@dataclass(eq=False)
class HostedGame:
    """A saved game that has a link."""

    saved: SavedGame
    link: str
    mode: Mode | None = None
    """How it was begun in the browser; None if it was begun in the console, or imported."""
    seats: dict[Color, Seat] = field(default_factory=dict)
    rematch_offer: Color | None = None
    rematch: str | None = None
    """The link of the game that followed."""
    owner: int = ANONYMOUS
    """See `ownership`."""
    in_class: InClass | None = None

    @property
    def paused(self) -> bool:
        return self.in_class is not None and self.in_class.paused and not self.saved.finished

    @property
    def id(self) -> int:
        if self.saved.id is None:
            raise ValueError("the game has not been saved")
        return self.saved.id


class Listed(NamedTuple):
    game_id: int
    link: str | None
    updated_at: float
    date: str
    event: str
    source: Source


class Hosting:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._games = Games(database)

    def add(self, hosted: HostedGame, *, waiting: bool = False) -> None:
        """Store a new game with its link and seats."""
        with self._database.transaction():
            self._games.save(hosted.saved, hosted.owner, Source.BROWSER)
            self._database.run(
                "INSERT INTO game_links (game_id, link, mode, revision, waiting)"
                " VALUES (?, ?, ?, ?, ?)",
                *(hosted.id, hosted.link, _text(hosted.mode), hosted.saved.revision, int(waiting)),
            )
            for color in hosted.seats:
                self.add_seat(hosted, color)

    def save(self, hosted: HostedGame, *, waiting: bool = False) -> None:
        """Store a change, inside a transaction. Raises ConflictError.

        A game is `waiting` if the server has to act unasked: to watch a clock, or to move.
        """
        self._games.save(hosted.saved)
        self._database.run(
            "UPDATE game_links SET revision = ?, waiting = ?, takeback_offer = ?,"
            " rematch_offer = ?, rematch = ? WHERE game_id = ?",
            *(hosted.saved.revision, int(waiting), _text(hosted.saved.takeback_offer)),
            *(_text(hosted.rematch_offer), hosted.rematch, hosted.id),
        )

    def add_seat(self, hosted: HostedGame, color: Color) -> None:
        self._database.run(
            "INSERT INTO seats (game_id, color, token_hash, visitor_id) VALUES (?, ?, ?, ?)",
            *(hosted.id, color.value, *hosted.seats[color]),
        )

    def is_seat(self, token_hash: bytes) -> bool:
        return bool(self._database.row("SELECT 1 FROM seats WHERE token_hash = ?", token_hash))

    def load(self, link: str) -> HostedGame | None:
        """If the console saved the game last, the server's clock and offers have lapsed."""
        while row := self._database.row(
            "SELECT game_links.*, games.revision AS game_revision, owner_id"
            " FROM game_links JOIN games ON games.id = game_id WHERE link = ?",
            link,
        ):
            seats = self._database.rows("SELECT * FROM seats WHERE game_id = ?", row["game_id"])
            in_class = self.class_of(link) if row["owner_id"] == ANONYMOUS else None
            try:
                saved = self._games.load(row["game_id"])
            except NotFoundError:
                break
            if saved.revision == row["game_revision"]:  # else it changed between the statements
                with self._database.decoding(f"game {saved.id}"):
                    return replace(_hosted(saved, row, seats), in_class=in_class)
        return None

    def load_for_update(self, link: str) -> HostedGame | None:
        """Inside a transaction, until whose end nobody else saves the game."""
        self._database.run("UPDATE games SET revision = revision WHERE id = ?", self.game_id(link))
        return self.load(link)

    def class_of(self, link: str) -> InClass | None:
        row = self._database.row(
            "SELECT id, classes.link, in_tournament, paused FROM game_links"
            " JOIN class_games USING (game_id) JOIN classes ON id = class_id"
            " WHERE game_links.link = ?",
            link,
        )
        if row is None:
            return None
        return InClass(row["id"], row["link"], bool(row["in_tournament"]), bool(row["paused"]))

    def mark_changed(self, game_id: int) -> None:
        """A new revision makes every server load an open game again, with its seats."""
        database = self._database
        database.run("UPDATE games SET revision = revision + 1 WHERE id = ?", game_id)
        database.run("UPDATE game_links SET revision = revision + 1 WHERE game_id = ?", game_id)
        revision = database.value("SELECT revision FROM games WHERE id = ?", game_id)
        database.announce(game_id, revision or 0)

    def rename_player(self, game_id: int, color: Color, player: Player) -> None:
        """Inside a transaction. The game keeps its place in lists."""
        self.mark_changed(game_id)
        saved = self._games.load(game_id)
        saved.set_player(color, player)
        columns = player_columns(saved.white, saved.black)
        sql = f"UPDATE games SET {assignments(columns)} WHERE id = ?"
        self._database.run(sql, *columns.values(), game_id)

    def link_game(self, game_id: int, link: str) -> str | None:
        """Give a game a link unless it has one, and return its link; None if it is deleted."""
        self._database.run(
            "INSERT INTO game_links (game_id, link, revision, waiting)"
            " SELECT id, ?, 0, 0 FROM games WHERE id = ? ON CONFLICT (game_id) DO NOTHING",
            *(link, game_id),
        )
        sql = "SELECT link FROM game_links WHERE game_id = ?"
        found: str | None = self._database.value(sql, game_id)
        return found

    def games_of(
        self, visitor: Visitor, limit: int, skip: int = 0, wanted: GameFilter = EVERY_GAME
    ) -> list[Listed]:
        """The games that a visitor owns or has a seat in, the last played first."""
        found, values = _games_of(visitor, wanted)
        sql = f"{found} ORDER BY updated_at DESC, id DESC LIMIT ? OFFSET ?"
        return self.listed([row["id"] for row in self._database.rows(sql, *values, limit, skip)])

    def listed(self, game_ids: list[int]) -> list[Listed]:
        """Those of these few games that still exist, in the same order."""
        found = rows_with_ids(self._database, _LISTED_TABLES, _LISTED_COLUMNS, sorted(game_ids))
        by_id = {row["id"]: _listed(row) for row in found}
        return [by_id[game_id] for game_id in game_ids if game_id in by_id]

    def game_ids_of(self, visitor: Visitor, wanted: GameFilter = EVERY_GAME) -> list[int]:
        found, values = _games_of(visitor, wanted)
        return sorted(row["id"] for row in self._database.rows(found, *values))

    def game_id(self, link: str) -> int | None:
        sql = "SELECT game_id FROM game_links WHERE link = ?"
        found: int | None = self._database.value(sql, link)
        return found

    def count_games_of(self, visitor: Visitor, wanted: GameFilter = EVERY_GAME) -> int:
        found, values = _games_of(visitor, wanted)
        return int(self._database.value(f"SELECT count(*) FROM ({found}) AS found", *values))

    def waiting(self) -> list[str]:
        """The links of the games in which a server has to act unasked."""
        found = self._database.rows(
            "SELECT link FROM game_links JOIN games ON games.id = game_id"
            " WHERE waiting = 1 AND games.revision = game_links.revision ORDER BY game_id"
        )
        return [row["link"] for row in found]

    def invite(self, game_id: int, invite_hash: bytes) -> None:
        database = self._database
        database.run(
            "INSERT INTO invitations (invite_hash, game_id, created_at)"
            " SELECT ?, id, ? FROM games WHERE id = ?",
            *(invite_hash, now(), game_id),
        )
        database.run(
            "DELETE FROM invitations WHERE game_id = ? AND created_at < (SELECT created_at"
            " FROM invitations WHERE game_id = ? ORDER BY created_at DESC LIMIT 1 OFFSET ?)",
            *(game_id, game_id, OPEN_INVITATIONS - 1),
        )

    def use_invitation(self, game_id: int, invite_hash: bytes) -> bool:
        """End all of a game's invitations, if this is one of them."""
        return bool(
            self._database.run(
                "DELETE FROM invitations WHERE game_id = ?"
                " AND game_id = (SELECT game_id FROM invitations WHERE invite_hash = ?)",
                *(game_id, invite_hash),
            )
        )


def _games_of(visitor: Visitor, wanted: GameFilter) -> Condition:
    """A query of `id` and `updated_at`. Unlike with OR, each of its parts follows one index."""
    condition, values = matching(wanted)
    owners = owners_for(visitor)
    select = f"SELECT id, updated_at FROM games WHERE {condition} AND"
    owned = [f"{select} owner_id = ?"] * len(owners)
    seated = (
        f"{select} owner_id NOT IN ({marks(len(owners))})"
        " AND id IN (SELECT game_id FROM seats WHERE visitor_id = ?)"
    )
    owned_values = [value for owner in owners for value in (*values, owner)]
    return " UNION ALL ".join([*owned, seated]), [*owned_values, *values, *owners, visitor.id]


def _listed(row: Row) -> Listed:
    event = stored_tags(str(row["pgn_start"])).get("Event", "").strip("?")
    updated_at = to_seconds(row["updated_at"])
    return Listed(
        row["id"], row["link"], updated_at, str(row["date"]), event, Source(row["source"])
    )


def _hosted(saved: SavedGame, row: Row, seats: list[Row]) -> HostedGame:
    mode = Mode(row["mode"]) if row["mode"] else None
    hosted = HostedGame(saved, row["link"], mode, rematch=row["rematch"], owner=row["owner_id"])
    for seat in seats:
        hosted.seats[Color(seat["color"])] = Seat(bytes(seat["token_hash"]), seat["visitor_id"])
    if row["revision"] == saved.revision:
        saved.takeback_offer = _color(row["takeback_offer"])
        hosted.rematch_offer = _color(row["rematch_offer"])
    else:
        saved.turn_began_at = None
    return hosted


def _text(member: StrEnum | None) -> str | None:
    return member.value if member else None


def _color(text: str | None) -> Color | None:
    return Color(text) if text else None
