"""Guessing how a text file was saved."""

import codecs
import re

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
    """The likeliest of UTF-8, UTF-16, CP949 and Windows-1252 for a whole piece of text."""
    if wide := wide_encoding(data):
        return wide
    if data.startswith(codecs.BOM_UTF8) or _decoded(data, "utf-8") is not None:
        return "utf-8-sig"
    if _reads_as_korean(_decoded(data, "cp949")):
        return "cp949"
    return "cp1252" if _decoded(data, "cp1252") is not None else "latin-1"


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _reads_as_korean(text: str | None) -> bool:
    """Western accents often decode as CP949 too, but into rare syllables inside Latin words."""
    if text is None:
        return False
    foreign = re.findall(r"[^\x00-\x7f]", text)
    everyday = sum(min(character.encode("cp949")) >= 0xA1 for character in foreign)
    return everyday >= 0.8 * len(foreign) and bool(re.search("(?<![A-Za-z])[가-힣]", text))
