"""A file of any encoding as pieces of text, with LF for every line end."""

import codecs
import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import IO, Any

from hanpan.chess.notation.pgn.errors import PgnError, PgnFault
from hanpan.text.binary import looks_binary, packed_format
from hanpan.text.encoding import Encoding, detect_encoding, wide_encoding
from hanpan.text.packed import Member, Unpacker, UnpackError

UNDECODABLE = "\udcff"
"""Stands for bytes that don't fit the encoding, so that only their game is refused."""

_BLOCK = 1 << 16
_HEAD = 4096  # bytes that tell a text file from a binary one, and UTF-16 from the rest
_SHORTEST_BATCH = 1 << 15  # bytes; avoids searching for game starts after every small read
_LONGEST_GAME = 1 << 18  # bytes; a longer game is decoded in parts
_LONGEST_NON_ASCII_RUN = 1 << 22
_NON_ASCII_BYTES = bytes(range(128, 256))
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_MARK_ERRORS = "hanpan-mark-undecodable"
_GAME_START = re.compile(rb"\[Event[ \"]|\n\r?\n(?=\[|1\.)|\xef\xbb\xbf(?=[\[\r\n])")

codecs.register_error(_MARK_ERRORS, lambda error: (UNDECODABLE, getattr(error, "end", 0)))


class Source:
    """An open file: text, binary or packed. `bytes_read` counts characters if it is text.

    Without `guessing`, which is slow, an unknown encoding loses its characters beyond ASCII.
    """

    def __init__(
        self,
        stream: IO[bytes] | IO[str],
        encoding: str | None,
        max_unpacked: int | None,
        *,
        guessing: bool = True,
    ) -> None:
        self._stream: IO[Any] = stream
        self._encoding = encoding
        self._max_unpacked = max_unpacked
        self._guessing = guessing
        self._unpacker: Unpacker | None = None
        self._characters_read = 0
        self.guessed_encodings: list[str] = []

    @property
    def bytes_read(self) -> int:
        return self._unpacker.bytes_read if self._unpacker else self._characters_read

    def files(self) -> Iterator[tuple[str, Iterator[str]]]:
        """The name and the pieces of each PGN file in a zip; otherwise one, with no name.

        Both iterators raise PgnError for what is not text, or can't be unpacked.
        """
        start = self._read()
        if isinstance(start, str):
            yield "", _with_line_feeds(self._text(start))
            return
        self._unpacker = Unpacker(self._stream, self._max_unpacked, start)
        try:
            for member in self._unpacker.members(".pgn", b"[Event "):
                yield member.name, _with_line_feeds(self._decoded(member))
        except UnpackError as error:
            raise _as_pgn_error(error) from error

    def _text(self, block: str) -> Iterator[str]:
        while block:
            self._characters_read += len(block)
            yield str(block)
            block = self._read()

    def _decoded(self, member: Member) -> Iterator[str]:
        block, decoder = b"", None
        try:
            while len(block) < _HEAD and (more := member.read1()):
                block += more
            decoder = self._decoder_for(block)
            while block:
                yield decoder.decode(block)
                block = member.read1()
            yield decoder.decode(b"", final=True)
        except UnpackError as error:
            if decoder:
                yield decoder.decode(b"", final=True)  # the games before the damage
            raise _as_pgn_error(error) from error
        except UnicodeError as error:  # from a codec that takes no error handler
            raise PgnError(PgnFault.UNDECODABLE, 0, 0, self._encoding or "") from error

    def _read(self) -> Any:
        try:
            return self._stream.read(_BLOCK)
        except UnicodeDecodeError as error:  # the caller opened it as text, in another encoding
            raise PgnError(PgnFault.UNDECODABLE, 0, 0, error.encoding) from error

    def _decoder_for(self, start: bytes) -> "codecs.IncrementalDecoder | _PerGameDecoder":
        if name := packed_format(start):
            raise PgnError(PgnFault.PACKED, 0, 0, name)
        # A byte order mark outranks the encoding that the caller named.
        encoding = None if start.startswith(_BYTE_ORDER_MARKS) else self._encoding
        wide = wide_encoding(start[:_HEAD]) if encoding in (None, "utf-16") else None
        if encoding == "utf-16":  # the name leaves the byte order open
            encoding = wide.name if wide else "utf-16-le"
        elif encoding is None:
            if looks_binary(start.decode(wide.name if wide else "latin-1", "replace")):
                raise PgnError(PgnFault.BINARY, 0, 0, "")
            if wide is None and not self._guessing:
                return codecs.getincrementaldecoder("utf-8")("replace")
            if wide is None:
                return _PerGameDecoder(self._record)
            self._record(wide)
            encoding = wide.name
        return codecs.getincrementaldecoder(encoding)(_MARK_ERRORS)

    def _record(self, encoding: Encoding) -> None:
        if encoding.guessed and encoding.name not in self.guessed_encodings:
            self.guessed_encodings.append(encoding.name)


class _PerGameDecoder:
    """Detects the encoding of each game separately, since files are often concatenated."""

    def __init__(self, on_detected: Callable[[Encoding], None]) -> None:
        self._on_detected = on_detected
        self._pending = b""

    def decode(self, data: bytes, final: bool = False) -> str:
        data = self._pending + data
        end = len(data) if final or data.isascii() else _end_of_whole_games(data)
        data, self._pending = data[:end], data[end:]
        if (text := _as_utf8(data)) is not None:
            return text
        bounds = pairwise([0, *_game_starts(data, 0), len(data)])
        return "".join([self._decode_game(data[start:end]) for start, end in bounds])

    def _decode_game(self, game: bytes) -> str:
        if (text := _as_utf8(game)) is not None:
            return text
        encoding = detect_encoding(game.replace(b"\0", b""))  # NUL is only padding here
        if encoding:
            self._on_detected(encoding)
        return game.decode(encoding.name if encoding else "utf-8", _MARK_ERRORS)


def _as_utf8(data: bytes) -> str | None:
    """The fast path: a call of chardet takes several times as long as parsing a game."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return None


def _game_starts(data: bytes, offset: int) -> list[int]:
    return [match.start() for match in _GAME_START.finditer(data, offset)]


def _end_of_whole_games(data: bytes) -> int:
    """Where the last game starts; within a very long game, a boundary between characters."""
    if len(data) < _SHORTEST_BATCH:
        return 0
    if (last := data.rfind(b"\n[Event ", len(data) - _SHORTEST_BATCH)) > 0:
        return last + 1  # the usual start, which is much quicker to find than the others
    starts = _game_starts(data, len(data) - _HEAD) or _game_starts(data, 1)
    if starts or len(data) < _LONGEST_GAME:
        return max(starts, default=0)
    after_ascii = len(data.rstrip(_NON_ASCII_BYTES))
    return after_ascii or (len(data) if len(data) > _LONGEST_NON_ASCII_RUN else 0)


def known_encoding(name: str) -> str:
    """Python's name for a text encoding. Raises PgnError."""
    try:
        "".encode(name)
        codec = codecs.lookup(name).name
    except (LookupError, ValueError):
        raise PgnError(PgnFault.UNKNOWN_ENCODING, 0, 0, name) from None
    return "cp949" if codec == "euc_kr" else codec  # Windows saves more under that name


def _as_pgn_error(error: UnpackError) -> PgnError:
    return PgnError(PgnFault[error.fault.name], 0, 0, error.detail)


def _with_line_feeds(pieces: Iterator[str]) -> Iterator[str]:
    held = ""
    for piece in pieces:
        text = held + piece
        if "\r" in text:
            whole = max(len(text) - 2, len(text.rstrip("\r")))  # an LF may be about to follow
            text, held = text[:whole], text[whole:]
            # CR CR LF comes of writing CR LF in text mode on Windows.
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        yield text
