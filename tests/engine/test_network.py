"""CI runs these compiled and interpreted, which holds every kind of arithmetic to one value."""

import platform
from pathlib import Path
from random import Random

import numpy as np
import pytest

from hanpan.chess import COMPILED, Kind, Position
from hanpan.engine import Engine, Limits
from hanpan.engine.evaluation import network
from hanpan.engine.evaluation.evaluator import network_output, static_eval

WIDTH, CLIP, OUTPUT_BUCKETS = network.SHAPE
NUMBERS = np.fromfile(network.FILE, "<i2").astype(np.int64)
ROWS, OUTPUT_BIASES = NUMBERS[:-OUTPUT_BUCKETS].reshape(-1, WIDTH), NUMBERS[-OUTPUT_BUCKETS:]
INPUT_ROWS, OUTPUT_ROWS = ROWS[: -2 * OUTPUT_BUCKETS], ROWS[-2 * OUTPUT_BUCKETS :]
KINDS = [Kind.PAWN, Kind.KNIGHT, Kind.BISHOP, Kind.ROOK, Kind.QUEEN, Kind.KING]
CROWDED = [f"k{piece * 7}/{f'{piece * 8}/' * 6}K{piece * 7} w - - 0 1" for piece in "QqNr"]


@pytest.fixture(params=["vectors", "scalar"] if COMPILED else ["interpreted"])
def arithmetic(request):
    network.use_vector_instructions(request.param == "vectors")
    yield
    network.use_vector_instructions(True)


def reference_output(position):
    pieces = position.pieces()
    bucket = min(OUTPUT_BUCKETS - 1, (len(pieces) - 1) // 4)
    total = 0
    for half, color in enumerate([position.turn, position.turn.opponent]):
        flip = (56 if color == "black" else 0) + (7 if position.king(color).file >= 4 else 0)
        rank, file = divmod(position.king(color) ^ flip, 8)
        first = 768 * network.KING_BUCKETS[4 * rank + file]
        features = [
            first + 128 * KINDS.index(piece.kind) + 64 * (piece.color != color) + (square ^ flip)
            for square, piece in pieces.items()
        ]
        sums = INPUT_ROWS[-1] + INPUT_ROWS[features].sum(axis=0)
        total += sums.clip(0, CLIP) ** 2 @ OUTPUT_ROWS[2 * bucket + half]
    return OUTPUT_BIASES[bucket] + (total + 2**14) // 2**15


def random_game(rules, seed):
    dice = Random(seed)
    position = Position.start(rules, dice.randrange(960) if rules == "chess960" else None)
    while not position.outcome() and position.fullmove_number < 120:
        yield position
        position = position.play(dice.choice(position.legal_moves()))


@pytest.mark.usefixtures("arithmetic")
def test_the_output_is_that_of_plain_integer_arithmetic():
    positions = [position for seed in range(3) for position in random_game("standard", seed)]
    for position in positions + [Position.from_fen(fen, "capture") for fen in CROWDED]:
        assert network_output(position) == reference_output(position), position


@pytest.mark.usefixtures("arithmetic")
@pytest.mark.parametrize("rules", ["standard", "chess960"])
def test_lazy_updates_give_the_value_of_a_fresh_accumulator(rules):
    """Each leaf that is reached without a further capture is scored from its parent's sums."""
    compared = 0
    for position in list(random_game(rules, 4))[:: 1 if COMPILED else 12]:
        for line in Engine(1).analyse(position, Limits(depth=1), multipv=3):
            after = position.play(line.move)
            tense = after.is_check() or any(
                after.is_capture(move) or move.promotion for move in after.legal_moves()
            )
            if not tense and not after.outcome():
                fresh = static_eval(after)
                faded = fresh - (fresh * min(150, after.halfmove_clock) >> 8)
                assert -line.score.centipawns == faded, after
                compared += 1
    assert compared >= 3


@pytest.mark.skipif(not COMPILED, reason="only the compiled core has vector instructions")
def test_a_search_is_the_same_without_vector_instructions():
    def search():
        return Engine(1).analyse(Position.start(), Limits(nodes=50_000))[0]._replace(time_ms=0)

    try:
        assert network.use_vector_instructions(False) == ""
        scalar = search()
    finally:
        network.use_vector_instructions(True)
    assert search() == scalar


@pytest.mark.skipif(not COMPILED or platform.system() != "Linux", reason="reads /proc/cpuinfo")
def test_the_processor_s_vector_instructions_are_found():
    flags = Path("/proc/cpuinfo").read_text().split()
    expected = "NEON" if platform.machine() == "aarch64" else "AVX2" if "avx2" in flags else ""
    assert network.use_vector_instructions(True) == expected


def test_no_sum_can_overflow():
    assert 65 * abs(INPUT_ROWS).max() < 2**15
    assert CLIP * abs(OUTPUT_ROWS).max() < 2**15
    assert 256 * CLIP**2 * abs(OUTPUT_ROWS).max() < 2**31  # the most products in a 32-bit sum


def test_the_file_stays_small():
    assert network.FILE.stat().st_size < 5_000_000
