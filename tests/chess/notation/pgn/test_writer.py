"""The export format, as we and the referees read it."""

import subprocess

import chess.pgn
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanpan.chess import Evaluation, MoveError, PgnGame, Position, parse_pgn
from tests.chess.notation.pgn.samples import ANNOTATED, only, random_game, referee_games
from tests.support import program

EXPORTED = """\
[Event "Lantern Cup"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Quill, Odo"]
[Black "?"]
[Result "1-0"]

{Opening words} 1. e4 $1 {[%eval 0.3] [%clk 0:05:00]} 1... e5 (1... c5 {Sharp}
2. Nf3 (2. c3 d5) 2... d6) ({Solid is} 1... e6 $10) 2. Nf3 Nc6 3. Bb5 a6 4. O-O
1-0

"""
AWKWARD = [*'{}[]"\\;%\n\r\0\x1b\ud800 ', '\n[Event "x"]\n', "\n\n", "1-0", "w" * 70, "[%a "]
TEXTS = st.lists(st.sampled_from(AWKWARD), max_size=12).map("".join) | st.text()


@pytest.fixture(scope="module")
def random_games():
    return [random_game(seed) for seed in range(25)]


def test_the_export_format():
    assert only(ANNOTATED).pgn() == str(only(EXPORTED)) == EXPORTED


def test_the_start_is_told_in_tags():
    fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 7"
    game = PgnGame(Position.from_fen(fen, "capture"), {"FEN": "stale", "Variant": "Standard"})
    game.add_moves(["Kd7", "--"])
    assert game.pgn().endswith(
        f'[Variant "King Capture"]\n[SetUp "1"]\n[FEN "{fen}"]\n\n7... Kd7 8. -- *\n\n'
    )
    assert only(game.pgn()).position == game.position


def test_python_chess_reads_ours_and_we_read_its(random_games):
    ours = "".join(game.pgn() for game in random_games)
    assert max(map(len, ours.splitlines())) < 80
    theirs = referee_games(ours)
    assert [game.end().board().fen() for game in theirs] == [g.position.fen() for g in random_games]
    rewritten = "\n\n".join(game.accept(chess.pgn.StringExporter()) for game in theirs)
    for before, after in zip(random_games, parse_pgn(rewritten), strict=True):
        assert sorted(outline(before)) == sorted(outline(after))


def outline(game):
    """Every node, however the variations of one move are nested."""
    nodes = list(game.main_line)
    for node in nodes:
        nodes += [other for line in node.variations for other in line]
        yield node.position.fen(), node.comment_before, node.comment, sorted(node.nags)


def test_pgn_extract_reads_ours(random_games, tmp_path):
    awkward = only('[White "a \\"b\\" \\\\"] 1. e4 ; { an open brace, and } a closing one\n ; {')
    games = [*random_games, awkward, only("1. e4 ; { only open\n e5 (1... -- 2. d4)")]
    (tmp_path / "ours.pgn").write_text("".join(game.pgn() for game in games), "utf-8")
    command = [program("pgn-extract"), "-s", "-C", "-N", "-V", str(tmp_path / "ours.pgn")]
    done = subprocess.run(command, capture_output=True, check=True)
    assert done.stderr == b""
    assert [game.moves for game in parse_pgn(done.stdout)] == [game.moves for game in games]


@given(name=TEXTS, value=TEXTS, comment=TEXTS)
def test_any_text_stays_text(name, value, comment):
    game = PgnGame(tags={"White": value, f"X{name}": value})
    first, second = game.add_moves(["e4", "e5"])
    game.comment = first.comment = second.comment = second.comment_before = comment
    text = game.pgn().encode().decode() * 2
    for ours, theirs in zip(parse_pgn(text), referee_games(text), strict=True):
        assert (ours.moves, len(ours.tags)) == (game.moves, 8)
        assert theirs.end().board().fen() == game.position.fen()
        assert ours.tags["White"] == value or not value.isprintable()
        assert list(filter(str.isalnum, ours.comment)) == list(filter(str.isalnum, comment))
    assert not any(line.startswith("%") for line in text.splitlines())
    assert "\x1b" not in text


def test_commands_are_never_broken_across_lines():
    game = PgnGame()
    for index, node in enumerate(game.add_moves(["Nf3", "Nf6", "Ng1", "Ng8"] * 10)):
        node.comment, node.clock_ms = "x" * index, 61_500
    assert game.pgn().count("[%clk 0:01:01.5]") == 40


@pytest.mark.parametrize(
    ("comment", "clock", "evaluation"),
    [
        ("[%clk 1:02:03.4] [%eval -1.25]", 3_723_400, Evaluation(-125)),
        ("[%eval #-3,20][%clk\n0:00:00]", 0, Evaluation(mate=-3)),
        ("[%eval 35,22] [%clk 4:05]", 245_000, Evaluation(35)),
        ("[%eval +0.17,20] [%emt 0:00:05]", None, Evaluation(17)),
        ("[%eval soon] [%clk late]", None, None),
    ],
)
def test_clocks_and_evaluations(comment, clock, evaluation):
    [node] = only(f"1. e4 {{Good. {comment}}}").main_line
    assert (node.clock_ms, node.evaluation) == (clock, evaluation)
    node.evaluation, node.clock_ms = Evaluation(mate=2), 10_000
    assert node.comment.endswith(" [%eval #2] [%clk 0:00:10]")
    node.evaluation = node.clock_ms = None
    assert node.comment.removesuffix(" [%emt 0:00:05]") == "Good."


def test_an_illegal_line_is_not_added():
    game = only("1. e4")
    for add in (game.add_moves, game.main_line[0].add_variation):
        with pytest.raises(MoveError):
            add(["Nf3", "Nf6", "Ke3"])
    assert game.pgn() == only("1. e4").pgn()
