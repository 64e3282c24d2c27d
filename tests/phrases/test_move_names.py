"""A learner reads every move of the coach and the puzzles without knowing notation."""

import re

import pytest

from hanpan.chess import Position
from hanpan.locale import LANGUAGES, speaking
from hanpan.phrases.move_names import name_line, name_move
from hanpan.phrases.reasons import word_learners_reason
from tests.engine.review.cause_cases import PROVEN
from tests.engine.review.test_causes import reviewed

NOTATION = re.compile(r"[KQRBN][a-h1-8]?x?[a-h][1-8]|[a-h]x[a-h]|O-O|[1-8][+#=]")
ROOKS = "4k3/1P6/8/8/8/8/4K3/R6R w - - 0 1"
CASTLES = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"


@pytest.mark.parametrize(
    ("fen", "rules", "move", "english", "korean"),
    [
        (ROOKS, "standard", "Ra7", "rook to a7", "룩 a7"),
        (ROOKS, "standard", "Rad1", "rook from a1 to d1", "룩 a1-d1"),
        (ROOKS, "standard", "b8=Q", "pawn to b8", "폰 b8"),
        (ROOKS, "capture", "b8=N", "pawn to b8 (becoming a knight)", "폰 b8(나이트 승격)"),
        (CASTLES, "standard", "O-O", "kingside castling", "킹사이드 캐슬링"),
        (CASTLES, "chess960", "O-O-O", "queenside castling", "퀸사이드 캐슬링"),
    ],
)
def test_a_move_is_named_as_it_is_said(fen, rules, move, english, korean):
    position = Position.from_fen(fen, rules)
    for language, name in (("en", english), ("ko", korean)):
        with speaking(language):
            assert name_move(position, position.parse_move(move)) == name


def test_a_line_names_each_side():
    start = Position.start()
    line = [start.parse_move("e4"), start.play("e4").parse_move("Nf6")]
    assert name_line(start, line) == "White: pawn to e4. Black: knight to f6."
    assert name_line(start, line[:1]) == "White's pawn goes from e2 to e4."


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_reason_for_a_learner_uses_notation(language):
    with speaking(language):
        reasons = [word_learners_reason(reviewed(*case[0])) for case in PROVEN.values()]
    texts = [reason.text for reason in reasons if reason]
    assert len(texts) > 20
    assert [text for text in texts if NOTATION.search(text)] == []
