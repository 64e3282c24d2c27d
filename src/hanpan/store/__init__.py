"""Everything that is saved, in SQLite or PostgreSQL.

>>> from hanpan.chess import Game
>>> with open_store(":memory:") as store:
...     saved = SavedGame(Game(), white=Player("pobi"), black=Player(level=3))
...     move = saved.game.play("e4")
...     store.games.save(saved)
...     store.games.latest_unfinished().game.sans()
['e4']
"""

from hanpan.store.errors import (
    BusyError,
    ConflictError,
    DamagedError,
    DriverMissingError,
    ForeignError,
    FullError,
    LocationError,
    NewerSchemaError,
    NotFoundError,
    ReadOnlyError,
    StoreError,
    UnavailableError,
)
from hanpan.store.records import GameSummary, Player, SavedGame
from hanpan.store.store import Store, open_store

__all__ = [
    "BusyError",
    "ConflictError",
    "DamagedError",
    "DriverMissingError",
    "ForeignError",
    "FullError",
    "GameSummary",
    "LocationError",
    "NewerSchemaError",
    "NotFoundError",
    "Player",
    "ReadOnlyError",
    "SavedGame",
    "Store",
    "StoreError",
    "UnavailableError",
    "open_store",
]
