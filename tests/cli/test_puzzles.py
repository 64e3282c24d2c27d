import csv
import json
import sys

import pytest

from tests.support import hanpan

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FORK = "r3k3/7p/8/1N6/8/8/6PP/4K3 b - - 0 1,h7h6 b5c7 e8d7 c7a8"
ROWS = f"PuzzleId,FEN,Moves,Rating,Themes\nown,{FORK},900,mine fork\nbad,{FORK}x,900,mine\n"


@pytest.fixture
def database(tmp_path):
    return "--db", tmp_path / "games.db"


def today(database):
    return json.loads(hanpan("today", "--json", *database).out)


def test_a_puzzle_is_imported_failed_solved_and_comes_back(database, tmp_path):
    file = tmp_path / "puzzles.csv.zst"
    file.write_bytes(zstd.compress(ROWS.encode()))
    run = hanpan("puzzles", "import", file, *database, status=1)
    assert run.out == "Imported: 1. Already saved: 0. Refused: 1.\n"
    assert "Line 3: The move 'c7a8x' can't be played." in run.err
    exported = hanpan("puzzles", "export", "--theme", "mine", *database).out.splitlines()
    assert [row["PuzzleId"] for row in csv.DictReader(exported)] == ["own"]

    typed = "\nb5 b6\ndrop\nNa7\nhint\nmove b5 c7\nnxa8\nend\n"
    run = hanpan("puzzles", "--theme", "MINE", *database, stdin=typed)
    assert len(run.refusals) == 3
    assert "or hint, answer, skip or end." in run.out
    for words in ("That is not the move.", "the knight on b5", "Solved!", "White: knight to c7."):
        assert words in run.out
    assert today(database)["rating"] < 800

    run = hanpan("today", "--practice", "--lang", "ko", *database, stdin="Nc7\nNxa8\n\n")
    assert "내일 1개가 다시 나옵니다." in run.out


def test_a_review_keeps_only_ones_own_blunders(database, tmp_path):
    file = tmp_path / "game.pgn"
    file.write_text('[White "Ann"]\n\n1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 *')
    hanpan("review", file, "--movetime", 5, *database)
    assert not database[1].exists()
    hanpan("review", file, "--movetime", 5, "--player", "ann", *database)
    assert today(database)["due"]["blunders"] == 1


def test_the_review_of_a_collection_keeps_blunders_too(database):
    typed = "start\nf3\ne5\ng4\nQh4\n"
    hanpan("chess", "--rules", "standard", *database, stdin=typed)
    run = hanpan("review", "--all", "--movetime", 5, *database)
    assert "1 blunder will come back" in run.err


def test_an_unknown_theme_is_bad_usage(database):
    assert "puzzles themes" in hanpan("puzzles", "--theme", "spoon", *database, status=2).err
