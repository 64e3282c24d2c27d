"""Games in and out as PGN. An imported game is kept whole, with its comments and variations."""

from collections.abc import Iterable, Iterator

from hanpan.chess import PgnGame, parse_pgn
from hanpan.store.database import Database, Row
from hanpan.store.errors import NotFoundError
from hanpan.store.importing import Imports, PreparedGame
from hanpan.store.paging import latest_ids, rows_with_ids
from hanpan.store.played import PlayedGames
from hanpan.store.records import SavedGame
from hanpan.store.search import EVERY_GAME, GameFilter, matching
from hanpan.store.visitors import Visitor
from hanpan.text.safety import without_overrides

_WITH_PGN = "games LEFT JOIN imports ON game_id = id"
_COLUMNS = "games.*, pgn"
_AT_A_TIME = 20  # one game may be megabytes long


class PgnArchive:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._played = PlayedGames(database)

    def add(self, game: PgnGame) -> int:
        """Import one game, even if the same one is there already, and return its ID."""
        imports = self.imports()
        with imports.transaction():
            return imports.insert(PreparedGame.of(game))

    def imports(self, visitor: Visitor | None = None) -> Imports:
        """The queries of an import, for a visitor or else for the console's owner."""
        return Imports(self._database, visitor)

    def export(self, game_id: int) -> PgnGame:
        """Any game, played or imported. Raises NotFoundError."""
        row = self._row(game_id)
        with self._database.decoding(f"game {game_id}"):
            if not row["imported"]:
                return self._played.record(row)
            (game,) = parse_pgn(self._text(row))
            return game

    def of_played(self, saved: SavedGame) -> PgnGame:
        """Like `export`, for a played game that is loaded already and may have moved on since."""
        return self._played.record_of(saved)

    def text(self, game_id: int) -> str:
        """Like `export`, as PGN text."""
        return self._text(self._row(game_id))

    def texts(self, wanted: GameFilter = EVERY_GAME) -> Iterator[str]:
        """Every game that `games.list` would give, oldest first, in flat memory."""
        return self.texts_of(latest_ids(self._database, "games", matching(wanted)))

    def texts_of(self, game_ids: Iterable[int]) -> Iterator[str]:
        """The games of these ascending IDs that still exist."""
        found = rows_with_ids(self._database, _WITH_PGN, _COLUMNS, game_ids, _AT_A_TIME)
        return map(self._text, found)

    def _row(self, game_id: int) -> Row:
        row = self._database.row(f"SELECT {_COLUMNS} FROM {_WITH_PGN} WHERE id = ?", game_id)
        if row is None:
            raise NotFoundError(game_id)
        return row

    def _text(self, row: Row) -> str:
        with self._database.decoding(f"game {row['id']}"):
            if not row["imported"]:
                return self._played.record(row).pgn()
            if not isinstance(row["pgn"], str):
                raise TypeError("its PGN is missing")
            return without_overrides(row["pgn"])  # the first release stored them
