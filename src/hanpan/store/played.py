"""Stored played games as PGN. One from a tournament names its event and its round."""

from functools import lru_cache

from hanpan.chess import PgnGame
from hanpan.store.database import Database, Row
from hanpan.store.export import to_pgn
from hanpan.store.records import SavedGame
from hanpan.store.rows import saved_game

_OF_DELETED_TOURNAMENT = {"Event": "Tournament game", "Round": "?"}


class PlayedGames:
    """Made for one export or import, since it caches the tournaments that it has read."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tags_in_class = lru_cache(maxsize=16)(self._load_tags_in_class)

    def record(self, row: Row) -> PgnGame:
        """From a whole row of `games`."""
        return self.record_of(saved_game(row))

    def record_of(self, saved: SavedGame) -> PgnGame:
        record = to_pgn(saved)
        if board := self._database.row(
            "SELECT class_id, link FROM class_games JOIN game_links USING (game_id)"
            " WHERE game_id = ? AND in_tournament = 1",
            saved.id,
        ):
            tags = self._tags_in_class(board["class_id"])
            record.tags.update(tags.get(board["link"], _OF_DELETED_TOURNAMENT))
        return record

    def _load_tags_in_class(self, class_id: int) -> dict[str, dict[str, str]]:
        """By the game's link."""
        from hanpan.store.tournaments import Tournaments, boards_with_tags  # slow to import

        return {
            pairing.game: tags
            for saved in Tournaments(self._database).of_class(class_id)
            for pairing, tags in boards_with_tags(saved.tournament)
            if pairing.game
        }
