"""Guessing how a text file was saved."""

import codecs
import re
from itertools import pairwise

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SIGNATURES = {
    b"PK\x03\x04": "zip",
    b"PK\x05\x06": "zip",
    b"\x1f\x8b": "gzip",
    b"BZh9": "bzip2",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"\x50\x2a\x4d\x18": "zstd",
    b"\xfd7zXZ": "xz",
    b"7z\xbc\xaf": "7z",
    b"Rar!\x1a": "rar",
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
}
_BEYOND_ASCII = bytes(range(128, 256))
_LONGEST_RUN = 1 << 22  # with no ASCII at all; no text is like that
_ENOUGH_TO_JUDGE = 1 << 15
_LONGEST_PART = 1 << 18
# Windows-1252, with Latin-1 for the five bytes that it leaves out.
_WESTERN = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))


def packed_format(start: bytes) -> str | None:
    """The name of the archive or document format that a file starts like, if any."""
    return next((name for mark, name in _SIGNATURES.items() if start.startswith(mark)), None)


def looks_binary(start: str) -> bool:
    """Whether there are more control characters than text ever has. Padding doesn't count."""
    sample = start[:4096].replace("\0", "").replace("\x1a", "")
    return len(re.findall("[\x01-\x08\x0e-\x19\x1c-\x1f]", sample)) > 2 + len(sample) // 50


def wide_encoding(start: bytes) -> str | None:
    """The kind of UTF-16 or UTF-32 that a file starting with these bytes is in, if any."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero half of each ASCII character.
    even, odd = start[0:4096:2].count(0), start[1:4096:2].count(0)
    if max(even, odd) * 16 > len(start[:4096]) and max(even, odd) > 2 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def guess_encoding(data: bytes) -> str:
    """The likeliest of UTF-8, UTF-16, CP949 and Windows-1252 for a whole piece of text.

    Any bytes pass for Western text, so it comes last. Damaged UTF-8 is still called UTF-8.
    """
    if wide := wide_encoding(data):
        return wide
    if data.startswith(codecs.BOM_UTF8) or _decoded(data, "utf-8") is not None:
        return "utf-8-sig"
    korean = _decoded(data, "cp949")
    if _reads_as_korean(korean):
        return "cp949"
    if _is_mostly_utf8(data):
        return "utf-8-sig"
    if _is_plain_hangul(korean):
        return "cp949"
    return "cp1252" if _decoded(data, "cp1252") is not None else "latin-1"


class MixedDecoder:
    """Decodes a stream whose parts may each be UTF-8, CP949 or Windows-1252, as when files are
    joined. `part_start` matches where a part may start."""

    def __init__(self, part_start: re.Pattern[bytes]) -> None:
        self._part_start = part_start
        self._held = b""
        self._korean = False  # whether CP949 was seen last, which settles the doubtful parts

    def decode(self, data: bytes, final: bool = False) -> str:
        data = self._held + data
        whole = len(data) if final or data.isascii() else self._whole_parts(data)
        data, self._held = data[:whole], data[whole:]
        if not self._korean and (text := _decoded(data, "utf-8")) is not None:
            return text
        self._korean = self._korean or _reads_as_korean(_decoded(data, "cp949"))
        bounds = pairwise([0, *self._starts(data, 0), len(data)])
        return "".join([self._decode_part(data[start:end]) for start, end in bounds])

    def _starts(self, data: bytes, offset: int) -> list[int]:
        return [match.start() for match in self._part_start.finditer(data, offset)]

    def _whole_parts(self, data: bytes) -> int:
        """Where the last part starts; for a very long one, a place between two characters."""
        if len(data) < _ENOUGH_TO_JUDGE:
            return 0
        starts = self._starts(data, len(data) - 4096) or self._starts(data, 1)
        if starts or len(data) < _LONGEST_PART:
            return max(starts, default=0)
        return len(data.rstrip(_BEYOND_ASCII)) or (len(data) if len(data) > _LONGEST_RUN else 0)

    def _decode_part(self, data: bytes) -> str:
        if data.isascii():
            return data.decode("ascii")
        text, korean = _decoded(data, "utf-8"), _decoded(data, "cp949")
        # A syllable or two of CP949 can happen to be valid UTF-8, of two-byte characters.
        doubtful = self._korean and text and "\xff" < max(text) < "\u0800"
        if text is not None and not (doubtful and _reads_as_korean(korean)):
            return text
        if korean and (_reads_as_korean(korean) or (self._korean and _could_be_korean(korean))):
            self._korean = True
            return korean
        self._korean = False
        return "".join(map(_decode_western, data.splitlines(keepends=True)))


def _decode_western(line: bytes) -> str:
    return _decoded(line, "utf-8") or codecs.charmap_decode(line, "strict", _WESTERN)[0]


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _reads_as_korean(text: str | None) -> bool:
    """Western accents often decode as CP949 too, but into rare syllables inside Latin words."""
    if text is None or not re.search("(?<![A-Za-z])[가-힣](?![a-z]{2})|[가-힣]{3}", text):
        return False
    return _everyday_share(text) >= 0.7


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    return len(re.findall("[^\x00-\x7f\ufffd]", text)) > 2 * text.count("\ufffd")


def _is_plain_hangul(text: str | None) -> bool:
    """Whether it has words wholly in Hangul, however rare their syllables, as nicknames do."""
    if text is None or re.search("[^\x00-\x7f가-힣]|[A-Za-z][가-힣]|[가-힣][A-Za-z]", text):
        return False
    return bool(re.search("[가-힣]{2}", text))


def _could_be_korean(text: str) -> bool:
    """Whether text with too little Hangul to tell by, if any, fits a Korean file."""
    return _everyday_share(text) >= 0.5 and not re.search("[^\\x00-\\x7f][a-z]{2}", text)


def _everyday_share(text: str) -> float:
    """How many of the characters beyond ASCII are in the older, common part of CP949."""
    foreign = re.sub(r"[\x00-\x7f]+", "", text)[:1000]
    pairs = foreign.encode("cp949")
    return sum(byte >= 0xA1 for byte in map(min, pairs[::2], pairs[1::2])) / len(foreign)
