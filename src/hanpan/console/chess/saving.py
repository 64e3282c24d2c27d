"""Keeping the game saved, and the game going when it can't be."""

from collections.abc import Callable
from contextlib import suppress

from hanpan.chess import Game
from hanpan.locale import _
from hanpan.phrases.store import describe_store_error
from hanpan.store import (
    BusyError,
    ConflictError,
    FullError,
    ReadOnlyError,
    SavedGame,
    Store,
    StoreError,
    UnavailableError,
    open_store,
)

_MAY_PASS = (FullError, ReadOnlyError, BusyError, UnavailableError)


class OvertakenError(Exception):
    """The game has gone on in another window, and `latest` is how it stands. Nothing was saved."""

    def __init__(self, latest: SavedGame) -> None:
        super().__init__(latest)
        self.latest = latest


class Saver:
    def __init__(
        self, location: str | None, saved: SavedGame, notify: Callable[[str], None]
    ) -> None:
        """Raises StoreError for a database that must be left alone, such as a damaged one."""
        self.behind = False  # whether the game holds changes that the database lacks
        self._location, self._notify = location, notify
        self._store: Store | None = None
        self._stored = _progress(saved.game)
        self._warned = False
        try:
            self._open()
        except _MAY_PASS as error:
            self._warn(error)

    def save(self, saved: SavedGame) -> None:
        """Store a change, or say once that it can't be done. Raises OvertakenError."""
        if saved.id is None and not saved.game.moves:
            return  # it would only clutter the list, and hide the game to resume
        try:
            self._write(saved)
        except StoreError as error:
            self.behind = True
            self._warn(error)
            return
        if self._warned:
            self._notify(_("Saving works again, and the whole game is saved."))
        self._stored, self.behind, self._warned = _progress(saved.game), False, False

    def close(self, saved: SavedGame) -> None:
        """Store the stopped clock, and whatever else is not stored yet."""
        changed = self._stored != _progress(saved.game)
        if changed or (saved.game.control and not saved.finished and not saved.imported):
            with suppress(OvertakenError):
                self.save(saved)
        if self._store:
            with suppress(StoreError):
                self._store.close()

    def _open(self) -> Store:
        self._store = self._store or open_store(self._location)
        return self._store

    def _write(self, saved: SavedGame) -> None:
        games = self._open().games
        while True:
            try:
                return games.save(saved)
            except ConflictError as conflict:
                latest = None if conflict.deleted else games.load(conflict.game_id)
                if latest and _progress(latest.game) == self._stored:
                    saved.revision = latest.revision  # the other window only stopped its clock
                elif latest and not self.behind:
                    self._stored = _progress(latest.game)
                    raise OvertakenError(latest) from None
                else:  # moves have been shown that only this window has
                    saved.id = None
                    self._notify(describe_store_error(conflict))
                    self._notify(_("The game in this window is saved as a new one."))

    def _warn(self, error: StoreError) -> None:
        if not self._warned:
            self._warned = True
            self._notify(describe_store_error(error))
            self._notify(_("The game is not being saved. You can play on, and 'pgn' prints it."))


def _progress(game: Game) -> tuple[object, ...]:
    return tuple(game.moves), game.outcome
