"""Filling new columns of `games` from what is stored already, for the steps of a migration."""

from collections.abc import Callable

from hanpan.chess import Game, Move, Position
from hanpan.store import rows, search
from hanpan.store.database import Database, Row, assignments

_AT_A_TIME = 50  # one game may be megabytes long


def fill_games(database: Database, columns: str, compute: Callable[[Row], Row]) -> None:
    """Set in each game the columns that `compute` returns, in flat memory.

    It is given the `id` and the named `columns`, of which `pgn` is None for a played game.
    """
    after = 0
    while games := database.rows(
        f"SELECT id, {columns} FROM games LEFT JOIN imports ON game_id = id"
        f" WHERE id > ? ORDER BY id LIMIT {_AT_A_TIME}",
        after,
    ):
        for game in games:
            try:
                changes = compute(game)
            except (ValueError, TypeError, AttributeError):
                continue  # a damaged game is reported when it is read, and must not block the rest
            sql = f"UPDATE games SET {assignments(changes)} WHERE id = ?"
            database.run(sql, *changes.values(), game["id"])
        after = games[-1]["id"]


def fill_search_columns(database: Database) -> None:
    def compute(game: Row) -> Row:
        white, _, black = game["folded_names"].partition("\n")
        return {
            "folded_names": search.folded_names(white, black),
            "day": search.day_number(game["date"]),
            **(search.tag_columns(rows.stored_tags(game["pgn"])) if game["imported"] else {}),
        }

    fill_games(database, "folded_names, date, imported, pgn", compute)


def fill_openings(database: Database) -> None:
    from hanpan.chess.openings.naming import BOOK_PLIES

    def compute(game: Row) -> Row:
        moves = map(Move.from_uci, game["moves"].split(maxsplit=BOOK_PLIES)[:BOOK_PLIES])
        start = Position.from_fen(game["start_fen"], game["rules"])
        return rows.opening_columns(Game.restore(start, moves).positions)

    fill_games(database, "rules, start_fen, moves", compute)
