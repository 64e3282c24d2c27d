import io
import json

import pytest

from hanpan.cli.root import run
from hanpan.console.layout import text_width


@pytest.fixture
def tournament(capsys, monkeypatch):
    """In this process, since each real one would import the pairing library again."""

    def command(*arguments, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert run(["tournament", *map(str, arguments)]) == status
        return "".join(capsys.readouterr())

    return command


def test_an_afternoon_on_wooden_boards(tournament, tmp_path):
    assert "tournament new" in tournament("pair", status=1)
    tournament("new", "Ann,Bo,김민준,Di,Ed", "--rounds", 3)
    assert "Ed has the bye" in tournament("pair")
    assert "Boards with no result: 1, 2" in tournament("pair", status=1)
    assert tournament("result", typed="2-0\n½-½\n\n").count("[ERROR] '2-0' is no result") == 1
    tournament("result", 2, "-+")
    tournament("add", "Flo")
    tournament("absent", "ann", "--half-point")
    tournament("withdraw", 4)
    assert "Di" not in tournament("pair")
    assert "Later pairings stay" in tournament("result", 1, "1-0", "--round", 1)
    tournament("result", typed="=\n=\n")
    tournament("finish")
    final = json.loads(tournament("standings", "--json"))
    points = {row["name"]: row["points"] for row in final["standings"]}
    assert points == {"Ann": 1.5, "Bo": 1.5, "Ed": 1.5, "김민준": 0.5, "Flo": 0.5, "Di": 0}
    for shown in (["standings"], ["crosstable"], ["pairings"], ["explain", "Bo"], []):
        assert max(map(text_width, tournament(*shown).splitlines())) < 80

    tournament("export", "--output", tmp_path / "club.trf")
    tournament("import", tmp_path / "club.trf")
    tournament("delete", "--id", 1, status=1)
    tournament("delete", "--id", 1, "--yes")
    assert json.loads(tournament("standings", "--json")) == final


def test_final_standings_that_scroll_end_with_the_first_places(tournament, monkeypatch):
    tournament("new", "Ann,Bo", "--system", "round-robin")
    tournament("pair")
    tournament("result", 1, "0-1")
    monkeypatch.setenv("LINES", "8")
    assert "Place 1" not in tournament("standings")
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert tournament("standings").endswith("\nPlace 1: Bo\nPlace 2: Ann\n")
    monkeypatch.setenv("LINES", "24")
    assert "Place 1" not in tournament("standings")
