"""The prescan of an xls file, whose records are those of Microsoft's [MS-XLS]."""

import struct
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, pairwise

from hanpan.formats.name_lists.compound_file import root_stream
from hanpan.formats.name_lists.errors import UnreadableWorkbookError
from hanpan.formats.name_lists.prescan import MAX_DENSE_CELLS, Budget, CellFacts, Extent
from hanpan.formats.name_lists.table import NoValue

_BOF, _EOF, _CONTINUE, _FILE_PASS, _BOUND_SHEET = 0x809, 0x0A, 0x3C, 0x2F, 0x85
_SST, _DIMENSIONS = 0xFC, 0x200
_FORMULA, _MUL_RK, _LABEL_SST, _BOOL_ERR = 0x06, 0xBD, 0xFD, 0x205
_NUMBER, _RK, _LABEL, _RICH_STRING = 0x203, 0x27E, 0x204, 0xD6
_CELLS = {_FORMULA, _MUL_RK, _LABEL_SST, _BOOL_ERR, _NUMBER, _RK, _LABEL, _RICH_STRING}
_IS_WIDE, _HAS_PHONETICS, _HAS_RUNS = 1, 4, 8  # the flags of a shared string
_LARGEST_SHEET = 65_537 * 257  # the format's limits, which some writers overstate by one
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}
_ERROR_RESULT, _NOT_A_NUMBER = 2, b"\xff\xff"  # marks in the value of a formula
_TWO_SHORTS = struct.Struct("<HH")


def scan_xls(data: bytes, max_cells: int) -> list[CellFacts]:
    """The facts of every sheet, in order: calamine loads them all as it opens the file."""
    stream = root_stream(data, "Workbook") or root_stream(data, "Book")
    starts, shared = _read_globals(stream)
    if not starts or len(set(starts)) < len(starts):
        raise UnreadableWorkbookError
    ends = dict(pairwise([*sorted(starts), len(stream)]))
    lengths, budget = list(_string_lengths(shared)), Budget(min(max_cells, MAX_DENSE_CELLS))
    return [_scan_sheet(stream[start : ends[start]], lengths, budget) for start in starts]


def _records(stream: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at + 4 <= len(stream):
        kind, size = _TWO_SHORTS.unpack_from(stream, at)
        at += 4 + size
        yield kind, stream[at - size : at]


def _read_globals(stream: bytes) -> tuple[list[int], list[bytes]]:
    """Where each sheet starts, and the records of the shared strings."""
    starts: list[int] = []
    shared: list[bytes] = []
    continued = None
    for kind, body in _records(stream):
        continued = continued if kind == _CONTINUE else kind
        if kind == _EOF:
            break
        if kind == _FILE_PASS or (kind == _SST and shared):
            raise UnreadableWorkbookError
        if kind == _BOUND_SHEET:
            starts.append(_number(body[:4]))
        elif continued == _SST:
            shared.append(body)
    return starts, shared


def _string_lengths(records: list[bytes]) -> Iterator[int]:
    """Characters that run on into the next record start there with a new byte of flags."""
    data, ends = b"".join(records), list(accumulate(map(len, records)))
    at = 8
    while at + 3 <= len(data):
        length, flags = _number(data[at : at + 2]), data[at + 2]
        yield length
        at, trailer = at + 3, 0
        if flags & _HAS_RUNS:
            at, trailer = at + 2, 4 * _number(data[at : at + 2])
        if flags & _HAS_PHONETICS:
            at, trailer = at + 4, trailer + _number(data[at : at + 4])
        end = ends[bisect_left(ends, min(at, len(data)))]
        while end < len(data) and (room := (end - at) >> (flags & _IS_WIDE)) < length:
            length, flags, at = length - room, data[end], end + 1
            end = ends[bisect_left(ends, at)]
        at += (length << (flags & _IS_WIDE)) + trailer


def _scan_sheet(stream: bytes, lengths: list[int], budget: Budget) -> CellFacts:
    """A chart on the sheet has its own BOF and EOF, and cells that are not the sheet's."""
    facts, extent, depth = CellFacts(), Extent(budget), 0
    for kind, body in _records(stream):
        depth += (kind == _BOF) - (kind == _EOF)
        if depth <= 0:
            if kind == _EOF:
                return facts
            break
        if kind == _DIMENSIONS:
            _check_dimensions(body)
        elif kind in _CELLS:
            row, column = _TWO_SHORTS.unpack_from(body)
            extent.reach(row + 1, (_number(body[-2:]) if kind == _MUL_RK else column) + 1)
            if kind == _LABEL_SST and (index := _number(body[6:10])) < len(lengths):
                budget.spend(characters=lengths[index])
            elif depth == 1 and (error := _error_in(kind, body)):
                facts.without_value[row][column] = error
    raise UnreadableWorkbookError


def _check_dimensions(body: bytes) -> None:
    """Calamine reserves memory for the size that a sheet claims."""
    layout = "<4H" if len(body) < 14 else "<2I2H"
    first_row, height, _first_column, width = struct.unpack_from(layout, body)
    if height * width > _LARGEST_SHEET or 0 < height < first_row:
        raise UnreadableWorkbookError


def _error_in(kind: int, body: bytes) -> NoValue | None:
    if kind == _BOOL_ERR and body[7]:
        return NoValue(_ERRORS.get(body[6], "#N/A"))
    if kind == _FORMULA and body[6] == _ERROR_RESULT and body[12:14] == _NOT_A_NUMBER:
        return NoValue(_ERRORS.get(body[8], "#N/A"))
    return None


def _number(data: bytes) -> int:
    return int.from_bytes(data, "little")
