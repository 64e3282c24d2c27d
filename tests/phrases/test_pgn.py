import pytest

from hanpan.chess import PgnError, PgnFault, parse_pgn
from hanpan.locale import LANGUAGES, speaking
from hanpan.phrases.pgn import describe_pgn_error


def test_an_error_names_game_line_token_and_cause():
    _, error = parse_pgn("1. e4 *\n1. Be3 *").with_errors()
    english = describe_pgn_error(error)
    with speaking("ko"):
        korean = describe_pgn_error(error)
    assert english.startswith("Game 2, line 2: The move 'Be3' can't be played. ")
    assert korean.startswith("2번째 대국, 2번째 줄: 둘 수 없는 수입니다: 'Be3'. ")
    assert "d2" in english
    assert "d2" in korean


def test_the_name_of_a_format_needs_no_article():
    (error,) = parse_pgn(b"\xfd7zXZ\0" + bytes(99)).with_errors()
    assert describe_pgn_error(error).startswith("This xz file is not PGN text.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_fault_has_a_printable_sentence_of_its_own(language):
    with speaking(language):
        lines = {describe_pgn_error(PgnError(fault, 1, 1, "{x}\x1b\n")) for fault in PgnFault}
    assert len(lines) == len(PgnFault)
    assert all(line.isprintable() for line in lines)
