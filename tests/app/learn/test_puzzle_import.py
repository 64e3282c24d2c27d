import gzip
import io

import pytest

from hanpan.app.learn.puzzles import importing
from hanpan.app.learn.puzzles.collection import PuzzleFilter, all_puzzles, built_in_puzzles
from hanpan.app.learn.puzzles.importing import ImportReport, PuzzleImport
from hanpan.formats.puzzles import COLUMNS, RowError, RowFault, write_puzzles
from hanpan.phrases.puzzle_files import describe_row_error
from hanpan.store import open_store
from hanpan.text.packed import UnpackError

FEN, MOVES = "r3k3/7p/8/1N6/8/8/6PP/4K3 b - - 0 1", "h7h6 b5c7 e8d7 c7a8"
HEADER = ",".join(COLUMNS)
EVERY = PuzzleFilter()


def row(name="a", fen=FEN, moves=MOVES, rating=1234, themes="fork endgame", url=""):
    return f"{name},{fen},{moves},{rating},80,-5,1000,{themes},{url},"


def text_of(*rows):
    return "\n".join([HEADER, *rows, ""])


def load(store, data, wanted=EVERY, limit=None):
    report, problems = ImportReport(), []
    stream = io.BytesIO(data.encode() if isinstance(data, str) else data)
    PuzzleImport(store, wanted, report, problems.append, limit=limit).run(stream)
    return report, problems


@pytest.mark.parametrize(
    "data",
    [
        text_of(row()),
        row(),
        gzip.compress(text_of(row()).encode()),
        text_of(row()).encode("utf-16"),
        "\ufeffMy puzzles\r\n\r\n" + text_of(",,,", row()).replace("\n", "\r\n").replace(",", ";"),
        text_of(row(rating='"1,234"', moves="h6 Nc7+ Kd7 Nxa8")),
        text_of(row()) + HEADER,
    ],
)
def test_a_file_is_read_however_it_was_saved(store, data):
    assert load(store, data) == (ImportReport(added=1), [])
    (puzzle,) = store.puzzles.all()
    assert puzzle[:8] == ("a", FEN, MOVES, 1234, 80, -5, 1000, "fork endgame")


def test_a_position_and_moves_are_enough(store):
    load(store, f"moves,fen,note\n{MOVES},{FEN},mine", PuzzleFilter(themes=frozenset({"fork"})))
    assert [(puzzle.rating, puzzle.themes) for puzzle in store.puzzles.all()] == [(1500, "fork")]


def test_each_bad_row_is_named_and_the_rest_go_in(store):
    bad = {
        RowFault.BAD_FEN: row("b", fen="8/8 w"),
        RowFault.BAD_MOVE: row("c", moves="h7h6 b5b6"),
        RowFault.MOVE_COUNT: row("d", moves="h7h6"),
        RowFault.BAD_NUMBER: row("e", rating="hard"),
        RowFault.BAD_THEME: row("f", themes="\x1b[2J"),
        RowFault.BAD_ID: row("=1+1"),
        RowFault.MALFORMED: '"' + row("g"),
        RowFault.TOO_LONG: row("h", url="x" * 50_000),
        RowFault.TOO_MANY_THEMES: row("i", themes=" ".join(f"t{n}" for n in range(31))),
        RowFault.ID_TAKEN: row("a", moves="h7h5 b5c7"),
    }
    report, problems = load(store, text_of(row(), *bad.values(), row(), row("z", url="=A1\x1b")))
    assert report == ImportReport(added=2, already_saved=1, refused=len(bad))
    assert [(error.line, error.fault) for error in problems] == list(enumerate(bad, 3))
    assert all(describe_row_error(error).isprintable() for error in problems)
    assert [puzzle.game_url for puzzle in store.puzzles.all()] == ["", "'=A1\\x1b"]


@pytest.mark.parametrize("data", [b"", b"\x89PNG\0\0\r\x01" * 9, b'[Event "?"]\n\n1. e4 *'])
def test_a_file_of_another_kind_is_refused_whole(store, data):
    with pytest.raises(RowError) as caught:
        load(store, data)
    assert caught.value.fault is RowFault.NO_HEADER


def test_a_large_file_without_lines_is_refused_unread(store):
    stream = io.BytesIO(b"x" * 20_000_000)
    with pytest.raises(RowError):
        PuzzleImport(store, EVERY, ImportReport(), print).run(stream)
    assert stream.tell() < 2_000_000


def test_a_download_that_was_cut_short_keeps_its_whole_rows(store):
    packed = gzip.compress(text_of(*(row(f"p{n}") for n in range(3000))).encode())
    with pytest.raises(UnpackError):
        load(store, packed[:-200])
    assert 2000 < store.puzzles.counts()[""] < 3000


def test_filters_batches_choosing_and_clearing(database_location, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 7)
    rows = [row(f"p{n}", rating=100 * n, themes="fork" if n % 2 else "pin") for n in range(30)]
    with open_store(database_location) as store:
        report, _ = load(store, text_of(*rows), PuzzleFilter(1000, 2000, frozenset({"fork"})))
        assert report == ImportReport(added=5, filtered_out=25)
        assert load(store, text_of(*rows), limit=20)[0] == ImportReport(15, already_saved=5)
        assert store.puzzles.counts() == {"": 20, "fork": 10, "pin": 10}
        assert store.puzzles.nearest(1180, "pin", 0).id == "p12"
        assert store.puzzles.nearest(4000, "", 0).id == "p19"
        store.solvers.mark_seen(0, "p19")
        assert [store.puzzles.nearest(4000, "", by).id for by in (0, 1, None)] == [
            "p18",
            "p19",
            "p19",
        ]
        assert store.puzzles.nearest(1000, "for", 0) is None
        assert store.puzzles.clear() == 20
        assert not store.puzzles.counts()


def test_an_export_imports_as_nothing_new(store):
    load(store, text_of(row()))
    exported = io.StringIO()
    write_puzzles(all_puzzles(store, EVERY), exported)
    count = len(built_in_puzzles()) + 1
    assert load(store, exported.getvalue())[0] == ImportReport(already_saved=count)


def test_a_formula_in_wide_characters_stays_text(store):
    load(store, text_of(row(url="＝A1")))
    assert [puzzle.game_url for puzzle in store.puzzles.all()] == ["'＝A1"]
