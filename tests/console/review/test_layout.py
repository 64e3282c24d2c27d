"""The graph, the report and the page, drawn from given findings."""

import re
from xml.etree import ElementTree

import pytest
from wcwidth import wcswidth

from hanpan.chess import Color, Game, PgnGame
from hanpan.console.review.graph import draw_graph
from hanpan.console.review.page import PAGE_END, page_section, page_start
from hanpan.console.review.report import report_lines
from hanpan.console.review.subject import Subject
from hanpan.engine.review import Evaluation, Review
from hanpan.engine.review.finding import Finding
from hanpan.locale import speaking


def reviewed(scores, name="?"):
    """Knights go to and fro, while the engine would rather move a pawn."""
    record = PgnGame()
    record.add_moves((["Nf3", "Nf6", "Ng1", "Ng8"] * len(scores))[: len(scores) - 1])
    game = Game.restore(record.start, record.moves)
    pawns = {Color.WHITE: "e4", Color.BLACK: "e5"}
    findings = [
        Finding(Evaluation(score), (position.parse_move(pawns[position.turn]),))
        for score, position in zip(scores, game.positions, strict=True)
    ]
    subject = Subject(1, game, dict.fromkeys(Color, name), "*", record)
    return subject, Review(game, findings, "given", 1)


def test_the_graph():
    assert draw_graph(reviewed([0, 0, 175, -1000, -880])[1], 80) == [
        "White's winning chances (X Blunder, ? Mistake)",
        "100% |",
        "     |",
        "     |",
        "     |    ....",
        "     |    ####",
        " 50% |----X---X-------",
        "     |        ########",
        "     |        ########",
        "     |        ########",
        "     |        ########",
        "  0% |        ####''''",
        "      1       2",
    ]


def test_a_long_games_graph_keeps_its_one_blunder():
    lines = draw_graph(reviewed([0] * 301 + [-500] * 300)[1], 80)
    assert max(map(len, lines)) < 80 and lines[6].count("X") == 1


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("plies", [1, 73, 74, 300])
def test_the_report_fits_80_columns(language, plies):
    scores = [(-300, 200, 0)[ply % 3] for ply in range(plies + 1)]
    with speaking(language):
        lines = list(report_lines(*reviewed(scores, "아주긴이름" * 40)))
    assert max(map(wcswidth, lines)) < 80


def test_the_page_holds_all_that_it_refers_to():
    page = page_start() + page_section(*reviewed([0, 0, 175, -1000, -880], "<b>&")) + PAGE_END
    body = ElementTree.fromstring(re.search("<body>.*</body>", page, re.DOTALL)[0])
    links = {element.get("href") for element in body.iter()} - {None}
    assert {"#white-knight", "#game-1-2"} <= links
    assert links <= {f"#{element.get('id')}" for element in body.iter()}
    assert not re.search(r"src=|url\(|@import", page)
    assert body.find(".//h2").text == "<b>& - <b>&"
    assert len(body.findall(".//article")) == 2
