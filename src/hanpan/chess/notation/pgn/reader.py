"""Reading games one at a time, from a file of any size."""

import io
import os
import threading
from collections.abc import Iterator
from typing import IO, TYPE_CHECKING, Self

from hanpan.chess import equivalents
from hanpan.chess.notation.pgn.errors import PgnError
from hanpan.chess.notation.pgn.game import PgnGame
from hanpan.chess.notation.pgn.limits import MAX_CHARACTERS
from hanpan.chess.notation.pgn.source import Source, known_encoding
from hanpan.chess.notation.pgn.splitter import GameSplitter


class PgnReader(Iterator[PgnGame]):
    """The games of a file. `next()` raises PgnError for a bad one, and goes on when called again.

    `preamble` is the text before the first game, once that game has been reached.
    Threads may share a reader: each game goes to one of them.
    """

    def __init__(
        self,
        stream: IO[bytes] | IO[str],
        encoding: str | None,
        owned: bool,
        max_unpacked: int | None = None,
    ) -> None:
        self._source = Source(stream, encoding, max_unpacked)
        self._games = GameSplitter()
        self._generator = self._games.entries(self._source, stream if owned else None)
        next(self._generator)  # from here on, dropping the reader closes the file
        self._entries = filter(None, self._generator)
        self._lock = threading.RLock()

    @property
    def bytes_read(self) -> int:
        """How far into the file the reader is, for a progress bar. Packed bytes count as packed."""
        return self._source.bytes_read

    @property
    def guessed_encodings(self) -> tuple[str, ...]:
        """The encodings guessed in the `bytes_read` so far, in order of first use.

        ASCII, UTF-8 and an encoding that a byte order mark or the caller names are no guess.
        """
        return tuple(self._source.guessed_encodings)

    @property
    def preamble(self) -> str:
        return self._games.preamble

    def __next__(self) -> PgnGame:
        entry = self._next_entry()
        if isinstance(entry, PgnError):
            raise entry
        return entry

    def with_errors(self) -> Iterator[PgnGame | PgnError]:
        """The remaining games, with the error in the place of each bad one."""
        return iter(self._next_entry, None)

    def drop_result_signals(self) -> Self:
        """From now on, keep a game that ends with an electronic board's illegal king move.

        It ends at its last legal move, and has a warning that names the illegal one.
        """
        self._games.drops_result_signals = True
        return self

    def warn_if_cut_off(self) -> Self:
        """Give a file's last game a warning if no result follows its moves, but one is expected.

        It is expected if the Result tag names one, or if the game before ends with one.
        """
        self._games.warns_if_cut_off = True
        return self

    def limit_length(self, characters: int) -> Self:
        """From now on, refuse a longer game unparsed. Parsing one game holds the GIL throughout."""
        self._games.longest = min(characters, MAX_CHARACTERS)
        return self

    def close(self) -> None:
        """Stop reading, and close the file if it was given as a path."""
        with self._lock:
            self._generator.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    if not TYPE_CHECKING:
        __getattr__ = equivalents.suggesting(equivalents.PGN_READER)

    def _next_entry(self) -> PgnGame | PgnError:
        with self._lock:
            return next(self._entries)


def read_pgn(
    file: str | os.PathLike[str] | IO[bytes] | IO[str],
    encoding: str | None = None,
    *,
    max_unpacked: int | None = None,
) -> PgnReader:
    """Stream the games of a path or an open file. Without `encoding`, it is guessed for each game.

    A gzip, bzip2, zstd or zip file is unpacked, to at most `max_unpacked` bytes.
    Raises OSError if the path can't be opened, and PgnError if the encoding is unknown.
    """
    codec = None if encoding is None else known_encoding(encoding)
    if isinstance(file, str | os.PathLike):
        return PgnReader(_open(file), codec, True, max_unpacked)
    if not hasattr(file, "read"):
        raise TypeError(f"PGN is read from a path or an open file, not {type(file).__name__}")
    return PgnReader(file, codec, False, max_unpacked)


def _open(path: str | os.PathLike[str]) -> IO[bytes]:
    try:
        return open(path, "rb")  # noqa: PTH123
    except OSError as error:
        if isinstance(path, str) and path.lstrip().startswith(("[", "1.")):
            error.add_note("read_pgn takes a path or an open file; for PGN text, use parse_pgn")
        raise


def parse_pgn(
    text: str | bytes, encoding: str | None = None, *, max_unpacked: int | None = None
) -> PgnReader:
    """Like `read_pgn`, for PGN that is already in memory. It is never taken for a path."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"PGN is a str or bytes, not {type(text).__name__}")
    stream = io.StringIO(text, "") if isinstance(text, str) else io.BytesIO(text)
    return read_pgn(stream, encoding, max_unpacked=max_unpacked)
