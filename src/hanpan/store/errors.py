"""What can go wrong with a store. No error holds the password of a URL."""


class StoreError(Exception):
    """The base of them all."""


class DatabaseError(StoreError):
    """`place` is the file or the URL, and `detail` what the database or the system said."""

    def __init__(self, place: str, detail: str = "") -> None:
        super().__init__(place, detail)
        self.place = place
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.place}: {self.detail}" if self.detail else self.place


class LocationError(DatabaseError):
    """Neither the path of a file, nor a URL of SQLite or PostgreSQL."""


class DriverMissingError(DatabaseError):
    """PostgreSQL needs the `postgres` extra."""


class NewerSchemaError(DatabaseError):
    """A later release wrote this database."""


class DamagedError(DatabaseError):
    """The database, or a record in it, can't be read."""


class ForeignError(DatabaseError):
    """The file or database belongs to another program."""


class BusyError(DatabaseError):
    """Another process held the database for longer than is worth waiting."""


class FullError(DatabaseError):
    """There is no room to write."""


class ReadOnlyError(DatabaseError):
    """Writing is not allowed."""


class UnavailableError(DatabaseError):
    """Any other failure to reach or use the database."""


class ConflictError(StoreError):
    """The game was changed or deleted elsewhere since it was loaded. Nothing was written."""

    def __init__(self, game_id: int, deleted: bool = False) -> None:
        super().__init__(game_id, deleted)
        self.game_id = game_id
        self.deleted = deleted

    def __str__(self) -> str:
        return f"game {self.game_id} was {'deleted' if self.deleted else 'changed'} elsewhere"


class NotFoundError(StoreError, LookupError):
    """No game has this ID."""

    def __init__(self, id: int) -> None:
        super().__init__(id)
        self.id = id

    def __str__(self) -> str:
        return f"nothing is saved with the ID {self.id}"


class RaceNotFoundError(NotFoundError):
    """No race has this ID."""
