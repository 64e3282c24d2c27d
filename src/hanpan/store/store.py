"""Opening a store. Each group of tables has a class of queries, which hangs on `Store`."""

import os
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Self

from hanpan.store.database import Database, Listener
from hanpan.store.errors import DriverMissingError
from hanpan.store.games import Games
from hanpan.store.location import default_path, file_path, postgres_url, without_password

if TYPE_CHECKING:
    from hanpan.store.belongings import Belongings
    from hanpan.store.cards import Cards
    from hanpan.store.classes import Classes
    from hanpan.store.collections import Collections
    from hanpan.store.course import CourseRecords
    from hanpan.store.draws import Draws
    from hanpan.store.groups import Groups
    from hanpan.store.heartbeat import Heartbeat
    from hanpan.store.homework import Homework
    from hanpan.store.hosting import Hosting
    from hanpan.store.pgn import PgnArchive
    from hanpan.store.profiles import Profiles
    from hanpan.store.puzzles import Puzzles
    from hanpan.store.races import Races
    from hanpan.store.reviews import Reviews
    from hanpan.store.solvers import Solvers
    from hanpan.store.tournaments import Tournaments
    from hanpan.store.uploads import Uploads
    from hanpan.store.visitors import Visitors


class Store:
    """One connection, made by `open_store`. Threads may share it, and then take turns.

    Any method may raise a StoreError, after which the store can still be used.
    """

    def __init__(self, database: Database, location: str) -> None:
        self._database = database
        self._location = location
        self.games = Games(database)

    # The other groups are imported when first used, to keep the start of a game short.

    @property
    def pgn(self) -> "PgnArchive":
        from hanpan.store.pgn import PgnArchive

        return PgnArchive(self._database)

    @property
    def races(self) -> "Races":
        from hanpan.store.races import Races

        return Races(self._database)

    @property
    def groups(self) -> "Groups":
        from hanpan.store.groups import Groups

        return Groups(self._database)

    @property
    def reviews(self) -> "Reviews":
        from hanpan.store.reviews import Reviews

        return Reviews(self._database)

    @property
    def collections(self) -> "Collections":
        from hanpan.store.collections import Collections

        return Collections(self._database)

    @property
    def puzzles(self) -> "Puzzles":
        from hanpan.store.puzzles import Puzzles

        return Puzzles(self._database)

    @property
    def solvers(self) -> "Solvers":
        from hanpan.store.solvers import Solvers

        return Solvers(self._database)

    @property
    def cards(self) -> "Cards":
        from hanpan.store.cards import Cards

        return Cards(self._database)

    @property
    def heartbeat(self) -> "Heartbeat":
        from hanpan.store.heartbeat import Heartbeat

        return Heartbeat(self._database)

    @property
    def hosting(self) -> "Hosting":
        from hanpan.store.hosting import Hosting

        return Hosting(self._database)

    @property
    def visitors(self) -> "Visitors":
        from hanpan.store.visitors import Visitors

        return Visitors(self._database)

    @property
    def uploads(self) -> "Uploads":
        from hanpan.store.uploads import Uploads

        return Uploads(self._database)

    @property
    def draws(self) -> "Draws":
        from hanpan.store.draws import Draws

        return Draws(self._database)

    @property
    def classes(self) -> "Classes":
        from hanpan.store.classes import Classes

        return Classes(self._database)

    @property
    def homework(self) -> "Homework":
        from hanpan.store.homework import Homework

        return Homework(self._database)

    @property
    def tournaments(self) -> "Tournaments":
        from hanpan.store.tournaments import Tournaments

        return Tournaments(self._database)

    @property
    def course(self) -> "CourseRecords":
        from hanpan.store.course import CourseRecords

        return CourseRecords(self._database)

    @property
    def profiles(self) -> "Profiles":
        from hanpan.store.profiles import Profiles

        return Profiles(self._database)

    @property
    def belongings(self) -> "Belongings":
        from hanpan.store.belongings import Belongings

        return Belongings(self._database)

    @property
    def place(self) -> str:
        """The path of the file, or the URL without its password."""
        return self._database.place

    def transaction(self) -> AbstractContextManager[None]:
        """Group writes in one commit, which costs little more than a single one.

        A ConflictError may be caught inside without harm to the other writes.
        """
        return self._database.transaction()

    def listen(self) -> Listener | None:
        """Hear of changed games, on PostgreSQL. On SQLite None: poll `games.revisions`."""
        return self._database.listen()

    def connect_again(self) -> "Store":
        """Another connection to the same file or server."""
        return open_store(self._location)

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()


def open_store(location: str | os.PathLike[str] | None = None, *, read_only: bool = False) -> Store:
    """Open a path, a `sqlite:///` or `postgresql://` URL, or the file in the data directory.

    With `read_only`, nothing is created and no right to write is needed.
    """
    place = default_path() if location is None else os.fspath(location)
    if url := postgres_url(place):
        try:
            from hanpan.store import postgres
        except ImportError:
            raise DriverMissingError(without_password(url)) from None
        return Store(postgres.open_to_read(url) if read_only else postgres.open_to_write(url), url)
    from hanpan.store import sqlite

    path = file_path(place)
    return Store(sqlite.open_to_read(path) if read_only else sqlite.open_to_write(path), path)
