"""An xls file is measured before it is loaded. The samples here are written record by record."""

import struct
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanpan.formats.name_lists import ListError, ListOptions, NameListFile, errors

SAMPLE = (Path(__file__).parent / "data" / "table.xls").read_bytes()
END, FREE, FAT = 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFD


def record(kind, body=b""):
    return struct.pack("<HH", kind, len(body)) + body


def label(row, column, text):
    return record(0x204, struct.pack("<4HB", row, column, 0, len(text), 0) + text.encode())


def shared(row, index):
    return record(0xFD, struct.pack("<3HI", row, 0, 0, index))


def entry(name, kind, child, start, size):
    text = f"{name}\0".encode("utf-16le")
    return struct.pack("<64sHBB3I36xIQ", text, len(text), kind, 1, FREE, FREE, child, start, size)


def compound(stream):
    """Sector 0 is the allocation table, 1 the directory, and the rest the stream."""
    stream = stream.ljust(max(4096, -len(stream) % 512 + len(stream)), b"\0")
    table = [FAT, END, *range(3, len(stream) // 512 + 2), END]
    header = struct.pack("<5H6x9I", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, END, 0, END, 0)
    directory = entry("Root Entry", 5, 1, END, 0) + entry("Workbook", 2, FREE, 2, len(stream))
    unused = struct.pack("<68x3I48x", FREE, FREE, FREE)
    return b"".join(
        [
            (SAMPLE[:8] + bytes(16) + header + bytes(4)).ljust(512, b"\xff"),
            struct.pack(f"<{len(table)}I", *table).ljust(512, b"\xff"),
            directory + 2 * unused,
            stream,
        ]
    )


def xls(*sheets, strings=b""):
    def part(kind, body):
        return record(0x809, struct.pack("<2H12x", 0x600, kind)) + body + record(0x0A)

    parts = [part(0x10, sheet) for sheet in sheets]
    start, index = len(part(5, strings)) + 13 * len(parts), b""
    for number, sheet in enumerate(parts):
        index += record(0x85, struct.pack("<IHBBB", start, 0, 1, 0, ord("A") + number))
        start += len(sheet)
    return compound(part(5, index + strings) + b"".join(parts))


def read(data):
    return NameListFile(data).read(ListOptions()).entrants.names


def test_the_cells_of_all_sheets_count():
    names, far = label(0, 0, "ann") + label(1, 0, "bo"), label(65_535, 9, "x")
    assert read(xls(names, b"")) == ("ann", "bo")
    with pytest.raises(errors.WorkbookTooLargeError):
        read(xls(names, far, far))


def test_text_that_many_cells_share_counts_each_time():
    """The first string changes its width as it runs on into the next record."""
    first = struct.pack("<2IHB", 2, 2, 3, 0) + b"a"
    second = b"\1" + "워니".encode("utf-16le") + struct.pack("<HB", 32_000, 0) + b"x" * 8000
    strings = record(0xFC, first) + record(0x3C, second) + record(0x3C, b"\0" + b"x" * 8000) * 3
    assert read(xls(shared(0, 0), strings=strings)) == ("a워니",)
    with pytest.raises(errors.WorkbookTooLargeError):
        read(xls(b"".join(shared(row, 1) for row in range(2001)), strings=strings))


def test_a_claim_of_an_impossible_size_is_damage():
    with pytest.raises(errors.UnreadableWorkbookError):
        read(xls(record(0x200, struct.pack("<2I3H", 0, 2**31, 0, 256, 0)) + label(0, 0, "a")))


@pytest.mark.parametrize(
    "cell",
    [
        record(0x205, struct.pack("<3H2B", 1, 0, 0, 23, 1)),
        record(0x06, struct.pack("<3H3B3xH6xH2B", 1, 0, 0, 2, 0, 23, 0xFFFF, 2, 0x1C, 23)),
    ],
    ids=["constant", "formula"],
)
def test_an_error_in_place_of_a_name_is_refused(cell):
    with pytest.raises(errors.NoValueError) as caught:
        read(xls(label(0, 0, "ann") + cell + label(2, 0, "cy")))
    assert (caught.value.line, caught.value.cell) == (2, "#REF!")


@settings(max_examples=200)
@given(st.integers(8, len(SAMPLE) - 1), st.sampled_from([0, 1, 0x7F, 0xFF]))
def test_damage_gives_names_or_a_refusal(at, byte):
    with suppress(ListError):
        assert read(SAMPLE[:at] + bytes([byte]) + SAMPLE[at + 1 :])
