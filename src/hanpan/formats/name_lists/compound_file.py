"""The container of an xls file: Compound File Binary, as in Microsoft's [MS-CFB].

This is not left to olefile, which trusts the counts in the header. In 0.47, even at its strictest,
a file of 6 kB whose list of FAT sectors loops keeps it busy without end, and a stream whose chain
loops is returned as sound. Here every walk is bounded by the size of the file.
"""

import struct
from typing import NamedTuple

from hanpan.formats.name_lists.errors import UnreadableWorkbookError

_LAST_SECTOR = 0xFFFFFFFA  # higher numbers end a chain, or mark a free sector
_MINI_SECTOR = 64
_MINI_STREAM_CUTOFF = 4096
_HEADER = struct.Struct("<30xH16xI8xI4xI4x")
_ENTRY = struct.Struct("<64sH2x3I36x2I4x")


class _Entry(NamedTuple):
    name: bytes
    name_size: int
    left: int
    right: int
    child: int
    start: int
    size: int


def root_stream(data: bytes, name: str) -> bytes:
    """The stream of that name, or nothing. Damage can raise any exception."""
    shift, directory, mini_fat, difat = _HEADER.unpack_from(data)
    if shift not in (9, 12):
        raise UnreadableWorkbookError
    sectors = _split(data, 1 << shift)[1:]
    fat = _numbers(b"".join(sectors[at] for at in _fat_sectors(data, sectors, difat)))
    entries = list(map(_Entry._make, _ENTRY.iter_unpack(_chain(sectors, fat, directory))))
    if (entry := _root_entry(entries, name)) is None:
        return b""
    if entry.size >= _MINI_STREAM_CUTOFF:
        return _chain(sectors, fat, entry.start)[: entry.size]
    mini_sectors = _split(_chain(sectors, fat, entries[0].start), _MINI_SECTOR)
    return _chain(mini_sectors, _numbers(_chain(sectors, fat, mini_fat)), entry.start)[: entry.size]


def _root_entry(entries: list[_Entry], name: str) -> _Entry | None:
    """An embedded document has streams of the same names, further down the tree."""
    wanted, waiting = f"{name}\0".upper().encode("utf-16le"), [entries[0].child]
    for _step in range(2 * len(entries) + 1):
        if waiting and (index := waiting.pop()) < len(entries):
            entry = entries[index]
            if entry.name[: entry.name_size].upper() == wanted:
                return entry
            waiting += [entry.left, entry.right]
    return None


def _fat_sectors(data: bytes, sectors: list[bytes], difat: int) -> list[int]:
    """The header lists the first 109, and a chain of sectors the rest."""
    listed = _numbers(data[_HEADER.size : 512])
    while difat <= _LAST_SECTOR and len(listed) < len(sectors):
        *more, difat = _numbers(sectors[difat])
        listed += more
    needed = len(sectors) // (len(sectors[0]) // 4) + 1
    return [sector for sector in listed if sector <= _LAST_SECTOR][:needed]


def _chain(sectors: list[bytes], table: list[int], sector: int) -> bytes:
    parts: list[bytes] = []
    while sector <= _LAST_SECTOR:
        if len(parts) > len(sectors):  # it loops
            raise UnreadableWorkbookError
        parts.append(sectors[sector])
        sector = table[sector]
    return b"".join(parts)


def _split(data: bytes, size: int) -> list[bytes]:
    return [data[at : at + size] for at in range(0, len(data), size)]


def _numbers(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"<{len(data) // 4}I", data))
