"""A file of any encoding as pieces of text, with LF for every line end."""

import codecs
import re
from collections.abc import Iterator
from typing import IO, Any

from hanpan.chess.notation.pgn.errors import PgnError, PgnFault
from hanpan.text.encoding import MixedDecoder, looks_binary, packed_format, wide_encoding

UNDECODABLE = "\udcff"
"""Stands for bytes that don't fit the encoding, so that only their game is refused."""

_BLOCK = 1 << 16
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_MARK_ERRORS = "hanpan-mark-undecodable"
_GAME_START = re.compile(rb"\[Event[ \"]|\n\r?\n(?=\[|1\.)|\xef\xbb\xbf(?=[\[\r\n])")

codecs.register_error(_MARK_ERRORS, lambda error: (UNDECODABLE, getattr(error, "end", 0)))


class Source:
    """An open file, binary or text. `bytes_read` counts characters if it is text."""

    def __init__(self, stream: IO[bytes] | IO[str], encoding: str | None) -> None:
        self._stream = stream
        self._encoding = encoding
        self.bytes_read = 0

    def pieces(self) -> Iterator[str]:
        """Raises PgnError if the file is not text."""
        held = ""
        for piece in self._decoded():
            text = held + piece
            if "\r" in text:
                whole = max(len(text) - 2, len(text.rstrip("\r")))  # an LF may be about to follow
                text, held = _with_line_feeds(text[:whole]), text[whole:]
            yield text

    def _decoded(self) -> Iterator[str]:
        block = self._read()
        if isinstance(block, str):
            while block:
                yield str(block)
                block = self._read()
            return
        while len(block) < 4096 and (more := self._read()):
            block += more
        decoder = self._decoder_for(block)
        try:
            while block:
                yield decoder.decode(block)
                block = self._read()
            yield decoder.decode(b"", final=True)
        except UnicodeError as error:  # from a codec that takes no error handler
            raise PgnError(PgnFault.UNDECODABLE, 0, 0, self._encoding or "") from error

    def _read(self) -> Any:
        try:
            block = self._stream.read(_BLOCK)
        except UnicodeDecodeError as error:  # the caller opened it as text, in another encoding
            raise PgnError(PgnFault.UNDECODABLE, 0, 0, error.encoding) from error
        self.bytes_read += len(block)
        return block

    def _decoder_for(self, start: bytes) -> codecs.IncrementalDecoder | MixedDecoder:
        if name := packed_format(start):
            raise PgnError(PgnFault.PACKED, 0, 0, name)
        encoding, wide = self._encoding, wide_encoding(start)
        if start.startswith(_BYTE_ORDER_MARKS):
            encoding = None  # a mark is no guess, so it outranks the caller
        if encoding is None and looks_binary(start.decode(wide or "latin-1", "replace")):
            raise PgnError(PgnFault.BINARY, 0, 0, "")
        if encoding in (None, "utf-16"):
            encoding = wide or (encoding and "utf-16-le")
        if encoding is None:
            return MixedDecoder(_GAME_START)
        return codecs.getincrementaldecoder(encoding)(_MARK_ERRORS)


def known_encoding(name: str) -> str:
    """Python's name for a text encoding. Raises PgnError."""
    try:
        "".encode(name)
        codec = codecs.lookup(name).name
    except (LookupError, ValueError):
        raise PgnError(PgnFault.UNKNOWN_ENCODING, 0, 0, name) from None
    return "cp949" if codec == "euc_kr" else codec  # Windows saves more under that name


def _with_line_feeds(text: str) -> str:
    # CR CR LF comes of writing CR LF in text mode on Windows.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
