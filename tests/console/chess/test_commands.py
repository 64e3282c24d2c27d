import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanpan.chess import Position, Square
from hanpan.console.analysis import commands as analysis
from hanpan.console.chess import commands, completion
from hanpan.console.chess.command_set import BadCommandError
from hanpan.console.chess.commands import COMMANDS, GAME
from hanpan.console.chess.reports import clock_face, example_move
from hanpan.console.layout import columns, wrapped

START = Position.start()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("strat", "start"),
        ("STATSU", "status"),
        ("mvoe b2 b3", "move b2 b3"),
        ("moveb2b3", "move b2 b3"),
        ("moveb2 b3", "move b2 b3"),
        ("quit", "end"),
        ("무르기", "undo"),
        ("ㄴㅅㅁㄱㅅ", "start"),
        ("둥", "end"),
        ("ㅗ디ㅔ", "help"),
        ("ㄱㄷ냐후", "resign"),
        ("ㅡㅐㅍㄷ ㅠ2 ㅠ3", "move b2 b3"),
        ("ㄷ4", "e4"),
    ],
)
def test_did_you_mean(typed, meant):
    assert str(commands.unknown(GAME.read(typed))).endswith(f"Did you mean '{meant}'?")


def test_nothing_is_suggested_for_nonsense():
    assert "Did you mean" not in str(commands.unknown(GAME.read("xyzzy")))


@pytest.mark.parametrize("square", ["i1", "a9", "a0", "b10", "Z99"])
def test_squares_off_the_board(square):
    with pytest.raises(BadCommandError, match=f"^{square.lower()} is off the board"):
        commands.move_between(["b2", square])


@pytest.mark.parametrize(
    ("words", "example"), [([], "b2 b3"), (["G1F3"], "g1 f3"), (["g1-f3"], "g1 f3")]
)
def test_move_without_two_squares_shows_how_to_type_it(words, example):
    with pytest.raises(BadCommandError, match=f"needs two squares.*: move {example}"):
        commands.move_between(words)


@given(st.text(st.characters() | st.sampled_from("ㅘㄳㅿ뷁 movedraw12"), max_size=12))
def test_any_line_is_a_command_or_is_refused(line):
    try:
        command = GAME.read(line)
    except BadCommandError as error:
        assert str(error)
    else:
        known = command.name in COMMANDS
        assert known or str(commands.unknown(command)).startswith("Unknown command")


@pytest.mark.parametrize("command_set", [GAME, analysis.ANALYSIS, analysis.EDITOR])
def test_a_game_and_the_analysis_board_read_a_line_alike(command_set):
    assert command_set.read("\ufeff ＥＮＤ\u200b ").name == "end"
    assert command_set.read("help me").name == "help"
    refusals = {
        " ": "is empty",
        "end now": "nothing after",
        "\ufffd": "UTF-8",
        "e4 " * 4000: "long",
    }
    for line, cause in refusals.items():
        with pytest.raises(BadCommandError, match=cause):
            command_set.read(line)


def test_the_analysis_board_keeps_a_path_as_typed_and_notices_a_korean_keyboard():
    board = analysis.ANALYSIS
    assert board.read("EXPORT  My  games².pgn ").rest == "My  games².pgn"
    refusal = str(analysis.unknown(board.read("ㅠㅁ차"), board))
    assert refusal.endswith("switch to Latin letters. Did you mean 'back'?")


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("h", ["help", "hint", "history", "h3", "h4"]),
        ("n", ["Na3", "Nc3", "Nf3", "Nh3"]),
        ("g1", ["g1f3", "g1h3"]),
        ("MOVE b", ["b1 ", "b2 "]),
        ("move b1 ", ["a3", "c3"]),
        ("move b1 a3 ", []),
        ("status ", []),
    ],
)
def test_tab_offers_commands_and_legal_moves(typed, choices):
    assert completion.candidates(START, typed.split(" ")) == choices


def test_tab_offers_promotions():
    position = Position.from_fen("k7/4P3/8/8/8/8/8/K7 w - - 0 1")
    assert completion.candidates(position, ["move", "e7", "e8", ""]) == list("bnqr")


@pytest.mark.parametrize(
    ("typed", "square", "after"),
    [
        ("", "e2", "move e2 "),
        ("", "e4", ""),
        ("move e2 ", "e4", "move e2 e4\n"),
        ("move e2 ", "d2", "move d2 "),
        ("move e2 ", "e2", ""),
    ],
)
def test_clicks(typed, square, after):
    assert completion.after_click(START, typed, Square.parse(square)) == after


def test_clock_faces():
    times = (5_400_000, 300_000, 59_999, 9_940, 0)
    assert list(map(clock_face, times)) == ["1:30:00", "5:00", "0:59", "0:09.9", "0:00.0"]


def test_korean_takes_two_columns_and_breaks_between_words():
    assert wrapped("나이트는 뛰어넘을 수 있습니다", 20) == ["나이트는 뛰어넘을", "수 있습니다"]
    assert columns(["폰", "ab", "c"], 10) == ["폰   c", "ab"]


def test_a_keyboard_left_in_korean_is_pointed_out():
    assert "Latin letters" in str(commands.unknown(GAME.read("ㄴㅅㅁㄱㅅ")))
    assert "Latin letters" not in str(commands.unknown(GAME.read("strat")))


def test_the_example_move_is_a_sensible_one():
    assert example_move(Position.start().play("e4").play("c5")) == "move g1 f3"
    assert example_move(Position.from_fen("k7/8/8/8/8/8/8/7K w - - 0 1")).startswith("move h1")
