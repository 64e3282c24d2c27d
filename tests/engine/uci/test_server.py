"""The UCI server: in this process, through python-chess's client and through a bare pipe."""

import shutil
import subprocess
import sysconfig

import chess
import chess.engine
import pytest
from chess.engine import Limit

from hanpan.engine.uci.server import MOST_SEARCHES, UciServer
from hanpan.phrases.uci import describe_notice
from tests.support import HANPAN, hanpan

MATE_IN_TWO = "r6k/6pp/7N/8/8/1Q6/6PP/7K w - - 0 1"


@pytest.fixture(scope="module")
def client():
    with chess.engine.SimpleEngine.popen_uci([*HANPAN, "uci"], timeout=60) as engine:
        yield engine


@pytest.fixture
def pipe():
    """Sends commands, and returns the lines up to the one that starts with a word."""
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*HANPAN, "uci"], text=True, **streams) as process:

        def talk(commands, until):
            print(commands, file=process.stdin, flush=True)
            lines = [process.stdout.readline()]
            while lines[-1] and not lines[-1].startswith(until):
                lines.append(process.stdout.readline())
            return "".join(lines)

        yield talk
        process.communicate("quit\n", timeout=60)
    assert process.returncode == 0


def answers(*commands):
    lines = []
    UciServer(lines.append, describe_notice).run(commands)
    moves = [line.split()[1] for line in lines if line.startswith("bestmove")]
    return moves, "".join(f"{line}\n" for line in lines)


def test_hanpan_uci_needs_no_argument():
    program = shutil.which("hanpan-uci", path=sysconfig.get_path("scripts"))
    assert program, "hanpan-uci is not installed"
    with chess.engine.SimpleEngine.popen_uci(program, timeout=60) as engine:
        assert engine.id["name"].startswith("hanpan ")
        assert engine.play(chess.Board(MATE_IN_TWO), Limit(mate=2)).move.uci() == "b3g8"


@pytest.mark.parametrize(
    "limit",
    [
        Limit(time=0.05),
        Limit(depth=3),
        Limit(nodes=300),
        Limit(white_clock=1, black_clock=1, white_inc=0.01, black_inc=0.01),
        Limit(white_clock=1, black_clock=1, remaining_moves=10),
    ],
)
def test_every_limit(client, limit):
    assert client.play(chess.Board(), limit).move in chess.Board().legal_moves


def test_mate(client):
    info = client.analyse(chess.Board(MATE_IN_TWO), Limit(mate=2))
    assert info["score"].white() == chess.engine.Mate(2)
    assert chess.Board(MATE_IN_TWO).variation_san(info["pv"]) == "1. Qg8+ Rxg8 2. Nf7#"


def test_multipv_and_searchmoves(client):
    moves = [chess.Move.from_uci(move) for move in ("a2a3", "h2h4", "g2g4")]
    lines = client.analyse(chess.Board(), Limit(depth=3), multipv=5, root_moves=moves)
    assert {line["pv"][0] for line in lines} == set(moves)
    assert [(line["multipv"], line["depth"]) for line in lines] == [(1, 3), (2, 3), (3, 3)]


def test_a_game_with_pondering(client):
    board, clock = chess.Board(), Limit(white_clock=1, black_clock=1)
    for _move in range(3):
        result = client.play(board, clock, ponder=True, game="pondered")
        board.push(result.move)
        board.push(result.ponder or next(iter(board.legal_moves)))
    assert board.is_valid()


def test_level_and_seed(client):
    def opening(seed):
        options = {"Level": 1, "Seed": seed, "Hash": 1}
        return client.play(chess.Board(), Limit(time=10), options=options).move

    moves = [opening(seed) for seed in (1, 2, 3, 4, 1)]
    assert moves[0] == moves[-1]
    assert len(set(moves)) > 1


def test_ready_during_a_search_and_no_move_before_stop(pipe):
    pipe("position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\ngo infinite", until="info")
    assert "bestmove" not in pipe("isready", until="readyok")
    assert pipe("stop", until="bestmove").endswith("bestmove a1a8\n")


def test_each_go_gets_one_answer_however_soon_it_is_stopped():
    moves, _out = answers("stop", *["go infinite", "stop"] * 20, "go ponder", "stop", "go")
    assert len(moves) == 22


def test_a_limited_search_outlasts_the_input():
    assert "info depth 4 " in answers("go depth 4")[1]


@pytest.mark.parametrize("clock", ["wtime -100 btime -100", "wtime 0 winc 5000", "btime 50"])
def test_a_spent_clock(clock):
    (move,), _out = answers(f"go {clock}")
    assert chess.Move.from_uci(move) in chess.Board().legal_moves


def test_capture_rules():
    position = "position startpos moves e2e4 f7f6 d1h5 a7a6"
    moves, out = answers("setoption name rules value Capture", position, "go depth 2")
    assert moves == ["h5e8"]
    assert "score mate 1" in out


@pytest.mark.parametrize(
    ("fen", "score"),
    [("R6k/8/6K1/8/8/8/8/8 b - - 0 1", "mate 0"), ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "cp 0")],
)
def test_a_finished_position(fen, score):
    _moves, out = answers(f"position fen {fen}", "go depth 3")
    assert out == f"info depth 0 score {score}\nbestmove (none)\n"


def test_nonsense_changes_nothing():
    commands = (
        f"\ufeff  position\tfen {MATE_IN_TWO}\r",
        "",
        "xyzzy \x00 한글",
        "position",
        "position fen 8/8 w - - 0 1",
        "position startpos moves e2e5",
        "position startpos moves banana",
        "setoption",
        "setoption name Hash value nan",
        "setoption name Rules value atomic",
        "setoption name Level value 99",
        "joho isready",
        "go nodes many movetime 1e999 searchmoves z9 mate 2 depth",
    )
    out = hanpan("uci", stdin="\n".join(commands)).out
    assert out.splitlines()[-1].startswith("bestmove b3g8")
    assert out.count("info string") == 8
    assert "Out of range, so Level is set to 10." in out
    assert "readyok" in out


def test_chess960_and_back(client):
    for chess960, move in ((True, "e1h1"), (False, "e1g1")):
        board = chess.Board("4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1", chess960=chess960)
        castling = [board.parse_san("O-O")]
        assert client.play(board, Limit(depth=2), root_moves=castling).move.uci() == move


def test_a_position_has_a_limit_on_its_moves():
    position = "position startpos moves " + "g1f3 g8f6 f3g1 f6g8 " * 5_000
    assert answers(position)[1] == ""
    assert "up to 20,000 half-moves" in answers(position + "e2e4")[1]


def test_a_script_is_not_read_far_ahead_of_its_answers():
    lines, unanswered = [], []

    def script():
        for sent in range(3 * MOST_SEARCHES):
            unanswered.append(sent - sum(line.startswith("bestmove") for line in lines))
            yield "go movetime 200" if sent == 0 else "go depth 1"

    UciServer(lines.append, describe_notice).run(script())
    assert max(unanswered) <= MOST_SEARCHES
    assert sum(line.startswith("bestmove") for line in lines) == len(unanswered)
