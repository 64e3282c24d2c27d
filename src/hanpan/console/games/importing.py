"""Importing PGN files, with a progress bar, and a line for each game that is refused."""

import os
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import IO

from hanpan.chess import PgnError, read_pgn
from hanpan.console.games.cells import fitted
from hanpan.console.streams import on_terminal, warn
from hanpan.locale import _
from hanpan.phrases.pgn import describe_pgn_error
from hanpan.store import Store

Advance = Callable[[int, int], None]
"""Is told how many bytes and games have been read."""


class FileImport:
    """Imports one file after another, and keeps count."""

    def __init__(self, store: Store, encoding: str | None) -> None:
        self.complete = True  # whether every file and game went in
        self._store = store
        self._encoding = encoding
        self._added = self._already_there = self._refused = 0

    def read(self, path: str) -> None:
        """`-` is standard input."""
        try:
            with _opened(path) as stream, _progress(path, stream) as advance:
                found = self._read_games(path, stream, advance)
        except BrokenPipeError:
            raise
        except FileNotFoundError:
            self._fail(_("There is no such file: {path}", path=path))
        except OSError as error:
            self._fail(
                _("The file {path} cannot be read: {cause}", path=path, cause=error.strerror)
            )
        else:
            if not found:
                self._fail(_("The file {path} has no games in it.", path=path))

    def summary(self) -> str:
        return _(
            "Imported: {added:,}. Already saved: {known:,}. Refused: {refused:,}.",
            added=self._added,
            known=self._already_there,
            refused=self._refused,
        )

    def _read_games(self, path: str, stream: IO[bytes], advance: Advance) -> int:
        found, reader = 0, read_pgn(stream, self._encoding)
        importer = self._store.pgn.importer()
        try:
            with importer:
                for found, entry in enumerate(reader.with_errors(), 1):
                    if isinstance(entry, PgnError):
                        self._refused += bool(entry.game)
                        self._fail(f"{path}: {describe_pgn_error(entry)}")
                    else:
                        importer.add(entry)
                        for warning in entry.warnings:
                            cause = describe_pgn_error(warning)
                            warn(_("{path}: Warning: {cause}", path=path, cause=cause))
                    advance(reader.bytes_read, found)
        finally:
            self._added += importer.added
            self._already_there += importer.already_there
        return found

    def _fail(self, message: str) -> None:
        self.complete = False
        warn(message)


def _opened(path: str) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb")  # noqa: PTH123


@contextmanager
def _progress(path: str, stream: IO[bytes]) -> Iterator[Advance]:
    if not (on_terminal() and sys.stderr.isatty()) or stream.isatty():
        yield lambda _bytes, _games: None
        return
    from rich import progress
    from rich.console import Console

    facts = os.fstat(stream.fileno())
    size = facts.st_size if stat.S_ISREG(facts.st_mode) else None
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(bar_width=20),
        progress.TaskProgressColumn(),
        progress.TextColumn("{task.fields[games]:,}"),
        progress.TimeRemainingColumn(compact=True),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(fitted(os.path.basename(path), 20), total=size, games=0)  # noqa: PTH119
        yield lambda read, games: bar.update(task, completed=read, games=games)
