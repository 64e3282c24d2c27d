import json

from hanpan.console.layout import text_width
from tests.app.insights.samples import SCHOLARS_MATE, pgn
from tests.support import hanpan


def test_from_an_import_to_the_positions_of_a_mistake():
    games = [
        pgn(SCHOLARS_MATE, white=f"\x1b[2J{day}", Date=f"2024.01.0{day}", TimeControl="300")
        for day in (1, 2, 3)
    ]
    hanpan("games", "import", "-", stdin="".join([*games, pgn("d4 f5", white="a", black="b")]))
    before = hanpan("insights").out
    assert "You are taken to be woni" in before and "hanpan insights --review" in before

    run = hanpan("insights", "--review", "--movetime", 1, "--lang", "ko")
    assert "3판 가운데 3판을 복기해 저장했습니다" in run.err and "\r" not in run.err
    assert "복습" in run.err  # the blunders of the guessed player come back
    assert "--mistakes mate" in run.out and "2024-01-01 2024-01-03" in run.out
    assert max(map(text_width, run.out.splitlines())) < 80

    positions = hanpan("insights", "--mistakes", "mate", "--since", "2024-01-02").out
    assert positions.count("3...Nf6??") == 2 and "\x1b" not in positions
    assert "hanpan puzzles --theme mateIn1" in positions
    assert "1 of 1 games are reviewed" in hanpan("review", "--all", "--movetime", 1).err
    assert hanpan("review", 1).out.endswith("    --player woni\n")
    assert json.loads(hanpan("review", 1, "--json").out)[0]["black"] == "woni"
    assert "--player" not in hanpan("review", 1, "--side", "black").out
    figures = json.loads(hanpan("insights", "--json").out)
    assert (figures["by_time_control"]["blitz"]["losses"], figures["reviewed"]) == (3, 3)
    assert figures["mistakes"][0]["moves"][0] == {"game": 3, "ply": 6}

    (dutch,) = json.loads(hanpan("games", "list", "--json", "--opening", "더치").out)
    assert (dutch["eco"], dutch["opening"]) == ("A80", "Dutch Defense")
    board = hanpan("analyse", stdin="e4\nexplore black\nexplore green\n")
    assert "B00 King's Pawn Game" in board.out and len(board.refusals) == 1
    assert ["e5", "3", "3", "0", "0"] in [line.split() for line in board.out.splitlines()]


def test_no_games_and_bad_usage():
    assert "Play or import some first" in hanpan("insights").out
    assert "missed-fork" in hanpan("insights", "--mistakes", "spoon", status=2).err
    assert "--all or --json" in hanpan("review", "--all", "--json", status=2).err
