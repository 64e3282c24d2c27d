"""One thin layer over the two drivers: the same SQL, transactions and errors on both.

An SQL library would be imported by every game, and the lightest that serves both databases
(peewee) takes from half to three times the whole start-up of the console.
"""

import re
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, ClassVar, Protocol

from hanpan.store.errors import DamagedError, StoreError

Row = dict[str, Any]

LARGEST_INTEGER = 2**63 - 1
PATIENCE_SECONDS = 10  # how long to wait for another process

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...
    def fetchall(self) -> list[Any]: ...


class Listener(Protocol):
    """Hears of games that any process saves or deletes. It has a connection of its own."""

    def wait(self, seconds: float) -> list[tuple[int, int]]:
        """The ID and new revision (0 if deleted) of changed games; empty if the time runs out.

        After a StoreError changes may have been missed: listen anew, and compare revisions.
        """

    def close(self) -> None: ...


class Database(ABC):
    """A connection, which threads may share. Statements mark their values with `?`.

    Outside a transaction, each statement is committed by itself.
    """

    BEGIN: ClassVar[str]
    COLUMN_TYPES: ClassVar[Mapping[str, str]]
    """What `{id}` and `{bytes}` stand for in the schema."""

    def __init__(self, place: str, driver_error: type[Exception]) -> None:
        self.place = place
        self._driver_error = driver_error
        self._turn = threading.RLock()
        self._undoing: list[list[Callable[[], None]]] = []  # one list an open transaction

    def run(self, sql: str, *values: object) -> int:
        """Run a statement, and return how many rows it changed."""
        with self._using_driver():
            return self._execute(sql, tuple(map(_storable, values))).rowcount

    def rows(self, sql: str, *values: object) -> list[Row]:
        with self._using_driver():
            return self._execute(sql, tuple(map(_storable, values))).fetchall()

    def row(self, sql: str, *values: object) -> Row | None:
        return next(iter(self.rows(sql, *values)), None)

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row; None if there is no row."""
        row = self.row(sql, *values)
        return next(iter(row.values())) if row else None

    def insert(self, table: str, row: Mapping[str, object]) -> int:
        """Add a row to a table that has an `id`, and return the ID that it is given."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(len(row))})"
        with self._using_driver():
            return self._insert(sql, tuple(map(_storable, row.values())))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit all that is written inside at once, or none of it. Transactions nest."""
        with self._turn:
            savepoint = f"SAVEPOINT level_{len(self._undoing)}" if self._undoing else None
            undoing: list[Callable[[], None]] = []
            committing = False
            try:
                self.run(savepoint or self.BEGIN)
                self._undoing.append(undoing)
                yield
                committing = not savepoint
                self.run(f"RELEASE {savepoint}" if savepoint else "COMMIT")
            except BaseException as error:
                # Ctrl-C during a commit is raised just after it, when there is no way back.
                if not committing or isinstance(error, StoreError) or self._in_transaction():
                    self._roll_back(savepoint, undoing)
                raise
            finally:
                if self._undoing and self._undoing[-1] is undoing:
                    self._undoing.pop()
            if savepoint:
                self._undoing[-1] += undoing

    def on_rollback(self, undo: Callable[[], None]) -> None:
        """Inside a transaction: put an object in memory right again, should the commit not come."""
        self._undoing[-1].append(undo)

    @contextmanager
    def decoding(self, what: str) -> Iterator[None]:
        """Report a record that makes no sense as damage."""
        try:
            yield
        except (ValueError, TypeError, AttributeError, IndexError) as error:
            raise DamagedError(self.place, f"{what}: {error}") from error

    @abstractmethod
    def schema_version(self) -> int:
        """0 if nothing is stored yet. Raises ForeignError."""

    @abstractmethod
    def insert_many(self, table: str, columns: list[str], rows: Iterable[Sequence[object]]) -> None:
        """Inside a transaction. The values go to the driver as they are."""

    @abstractmethod
    def lock(self, name: str) -> None:
        """Until this transaction ends, make any other that asks for the same name wait."""

    @abstractmethod
    def announce(self, game_id: int, revision: int) -> None:
        """Tell the listeners of a change, once it is committed."""

    @abstractmethod
    def listen(self) -> Listener | None: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _in_transaction(self) -> bool: ...

    @abstractmethod
    def _execute(self, sql: str, values: tuple[object, ...]) -> Cursor: ...

    @abstractmethod
    def _insert(self, sql: str, values: tuple[object, ...]) -> int: ...

    @abstractmethod
    def _explain(self, error: Exception) -> StoreError: ...

    @contextmanager
    def _using_driver(self) -> Iterator[None]:
        with self._turn:
            try:
                yield
            except self._driver_error as error:
                raise self._explain(error) from None  # the driver's words may quote a password

    def _roll_back(self, savepoint: str | None, undoing: list[Callable[[], None]]) -> None:
        for undo in reversed(undoing):
            undo()
        with suppress(StoreError):  # after some failures the database has done it already
            self.run(f"ROLLBACK TO {savepoint}" if savepoint else "ROLLBACK")
            if savepoint:
                self.run(f"RELEASE {savepoint}")


def marks(count: int) -> str:
    """The placeholders for a list of values."""
    return ", ".join("?" * count)


def assignments(columns: Iterable[str]) -> str:
    """What follows SET in an UPDATE of these columns."""
    return ", ".join(f"{column} = ?" for column in columns)


def _storable(value: object) -> object:
    """PostgreSQL can't hold NUL, nor UTF-8 a lone surrogate; no ID is beyond 64 bits."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("\ufffd", value)
    if isinstance(value, int):
        return max(-LARGEST_INTEGER, min(int(value), LARGEST_INTEGER))
    return value
