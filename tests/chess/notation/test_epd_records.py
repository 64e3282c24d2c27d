"""EPD files and operations."""

import gzip
import io

import chess
import pytest

from hanpan.chess import EpdError, EpdRecord, IllegalMoveError, Move, Position, read_epd
from hanpan.chess.notation.epd.reader import MAX_LINE_LENGTH

START = " ".join(Position.start().fen().split()[:4])
LINE = f'{START} bm e4 Nf3; am f3; pv e4 e5 Nf3; sm d4; ce -12; acs 1.5; id "a; \\"b\\""; noop;'


def moves(text):
    return list(map(Move.from_uci, text.split()))


def test_each_kind_of_operand_is_read_and_written():
    record = EpdRecord.from_epd(LINE)
    assert record.operations == {
        **{"bm": moves("e2e4 g1f3"), "am": moves("f2f3"), "pv": moves("e2e4 e7e5 g1f3")},
        **{"sm": Move.from_uci("d2d4"), "ce": -12, "acs": 1.5, "id": 'a; "b"', "noop": None},
    }
    assert record.epd() == LINE


def test_python_chess_reads_what_we_write():
    position = Position.start().play("Nf3").play("Nf6")
    record = EpdRecord(position, {"bm": ["d4"], "c0": 'back\\slash "x"\nnext'})
    board, operations = chess.Board.from_epd(record.epd())
    assert board.fen() == position.fen()
    assert (str(operations["bm"][0]), operations["c0"]) == ("d2d4", 'back\\slash "x" next')
    assert EpdRecord.from_epd(record.epd()).position == position


@pytest.mark.parametrize(
    ("rest", "operations"),
    [
        ("", {}),
        (" 0 1", {}),
        (" 0 1 ;D1 20 ;D2 400", {"D1": 20, "D2": 400}),
        (" bm e4, d4!; id WAC 001", {"bm": moves("e2e4 d2d4"), "id": "WAC 001"}),
        (' id "007"; pv 1. e4 1... e5;', {"id": "007", "pv": moves("e2e4 e7e5")}),
        (" range 1 2;;", {"range": [1, 2]}),
    ],
)
def test_lines_as_suites_write_them(rest, operations):
    assert EpdRecord.from_epd(START + rest) == EpdRecord(Position.start(), operations)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_files_as_people_save_them(tmp_path, encoding, line_end, pack):
    text = f'{START} id "Réti";\n\n# a comment\n{START} bm e4;\n'.replace("\n", line_end)
    (tmp_path / "suite.epd").write_bytes(pack(text.encode(encoding)))
    operations = [record.operations for record in read_epd(tmp_path / "suite.epd")]
    assert operations == [{"id": "Réti"}, {"bm": moves("e2e4")}]


def test_a_bad_line_is_named_and_the_reader_goes_on():
    records = read_epd(io.StringIO(f"{START} bm e5;\n{'x' * 3 * MAX_LINE_LENGTH}\nhello\n{START}"))
    for line, cause in enumerate(["illegal move 'e5'", "over 1,000,000", "four to six fields"], 1):
        with pytest.raises(EpdError, match=f"line {line}: .*{cause}"):
            next(records)
    assert list(records) == [EpdRecord(Position.start())]


def test_what_cannot_be_written():
    with pytest.raises(ValueError, match="opcode"):
        EpdRecord(Position.start(), {"two words": 1}).epd()
    with pytest.raises(IllegalMoveError):
        EpdRecord(Position.start(), {"bm": ["e5"]}).epd()


def test_the_longest_line_is_read_in_one_pass():
    """Searching on from each quote or digit would take hours."""
    fields = "4k3/8/8/8/8/8/4P3/4K3 w - -"
    quotes = '\\"' * 490_000
    assert EpdRecord.from_epd(f'{fields} c0 {quotes}; id "a";').operations == {
        "c0": quotes,
        "id": "a",
    }
    with pytest.raises(EpdError):
        next(read_epd(io.StringIO(f"{fields} bm {'1' * 990_000};")))
