"""Tournaments. Each is one JSON document, so that a round is stored whole or not at all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from hanpan.chess import Rules
from hanpan.store.database import Database, Row, marks
from hanpan.store.rows import to_microseconds, to_seconds
from hanpan.tournament.model import Pairing, Tournament

_JSON = TypeAdapter(Tournament)


@dataclass
class SavedTournament:
    tournament: Tournament
    link: str
    """Its ID on the web, which can't be guessed."""
    created_at: float
    owner: int
    """See `ownership`. A class's tournament belongs to no profile, and goes with the class."""
    class_id: int | None = None
    rules: Rules = Rules.STANDARD
    clock: str | None = None
    on_screens: bool = False
    """Whether a round starts hosted games. Otherwise they are played on wooden boards."""
    id: int = 0
    """The store sets it."""


def boards_with_tags(tournament: Tournament) -> Iterator[tuple[Pairing, dict[str, str]]]:
    """Every board of every round, with the PGN tags that place its game."""
    for number, paired in enumerate(tournament.rounds, 1):
        for board, pairing in enumerate(paired.pairings, 1):
            yield pairing, {"Event": tournament.name or "?", "Round": f"{number}.{board}"}


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, saved: SavedTournament) -> None:
        row = {
            "link": saved.link,
            "owner_id": saved.owner,
            "class_id": saved.class_id,
            "created_at": to_microseconds(saved.created_at),
            "rules": saved.rules.value,
            "clock": saved.clock,
            "on_screens": saved.on_screens,
            "state": _JSON.dump_json(saved.tournament).decode(),
        }
        saved.id = self._database.insert("tournaments", row)

    def save(self, saved: SavedTournament) -> None:
        state = _JSON.dump_json(saved.tournament).decode()
        self._database.run("UPDATE tournaments SET state = ? WHERE id = ?", state, saved.id)

    def delete(self, tournament_id: int) -> None:
        self._database.run("DELETE FROM tournaments WHERE id = ?", tournament_id)

    def with_link(self, link: str) -> SavedTournament | None:
        return next(iter(self._where("link = ?", link)), None)

    def with_id(self, tournament_id: int) -> SavedTournament | None:
        return next(iter(self._where("id = ?", tournament_id)), None)

    def class_id_of(self, link: str) -> int | None:
        sql = "SELECT class_id FROM tournaments WHERE link = ?"
        class_id: int | None = self._database.value(sql, link)
        return class_id

    def link_with_game(self, class_id: int, game_link: str) -> str | None:
        """Of the class's tournament that has this game. It searches the JSON without parsing it."""
        pattern = game_link.replace("_", "!_")
        link: str | None = self._database.value(
            "SELECT link FROM tournaments WHERE class_id = ? AND state LIKE ? ESCAPE '!'"
            " ORDER BY id DESC LIMIT 1",
            *(class_id, f'%"{pattern}"%'),
        )
        return link

    def of_class(self, class_id: int) -> list[SavedTournament]:
        """Newest first."""
        return self._where("class_id = ?", class_id)

    def count_of_class(self, class_id: int) -> int:
        sql = "SELECT count(*) FROM tournaments WHERE class_id = ?"
        return int(self._database.value(sql, class_id))

    def of_owner(self, owner: int) -> list[SavedTournament]:
        """With those of the owner's classes, newest first."""
        classes = "SELECT id FROM classes WHERE owner_id = ?"
        return self._where(f"owner_id = ? OR class_id IN ({classes})", owner, owner)

    def game_results(self, links: Sequence[str]) -> dict[str, str]:
        """By link, for those of these games that still exist."""
        if not links:
            return {}
        found = self._database.rows(
            "SELECT link, result FROM game_links JOIN games ON id = game_id"
            f" WHERE link IN ({marks(len(links))})",
            *links,
        )
        return {row["link"]: row["result"] for row in found}

    def _where(self, condition: str, *values: object) -> list[SavedTournament]:
        sql = f"SELECT * FROM tournaments WHERE {condition} ORDER BY id DESC"
        return [self._saved(row) for row in self._database.rows(sql, *values)]

    def _saved(self, row: Row) -> SavedTournament:
        with self._database.decoding(f"tournament {row['id']}"):
            return SavedTournament(
                _JSON.validate_json(row["state"]),
                *(row["link"], to_seconds(row["created_at"]), row["owner_id"], row["class_id"]),
                *(Rules(row["rules"]), row["clock"], bool(row["on_screens"]), row["id"]),
            )
