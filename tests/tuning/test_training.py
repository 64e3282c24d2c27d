from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

from hanpan.chess import COMPILED, Position
from hanpan.engine.search.see import winning_capture
from tests.support import program
from tuning.generate import label
from tuning.samples import read_samples
from tuning.selfplay import SelfPlay
from tuning.train import THREADS, Trainer, random_model, train

pytestmark = pytest.mark.skipif(not COMPILED, reason="self-play takes minutes when interpreted")


def generated(seed, games=3):
    player = SelfPlay(Random(seed))
    samples = [sample for _game in range(games) for sample in player.samples() if sample[1]]
    return list(label(samples, program("stockfish")))


def test_a_seed_repeats_the_positions_and_each_is_quiet():
    lines = generated(1)
    assert len(lines) > 300
    assert lines == generated(1) != generated(2)
    for line in lines:
        position = Position.from_fen(f"{line.rsplit(' ', 1)[0]} - - 0 1")
        assert not position.is_check()
        assert winning_capture(position) is None


@pytest.mark.parametrize(("turn", "move", "sign"), [("w", "h2h3", -1), ("b", "h7h6", 1)])
def test_a_label_is_for_the_side_to_move(turn, move, sign):
    position = Position.from_fen(f"6k1/5ppp/8/8/8/8/5PPP/1N4K1 {turn} - - 0 1")
    (line,) = label([(position, {move: position.play(move)})], program("stockfish"))
    assert sign * int(line.split()[2]) > 150


def test_training_lowers_the_loss_and_a_seed_repeats_it(tmp_path):
    path = tmp_path / "positions.txt"
    path.write_text("".join(generated(1)), newline="\n")

    def losses():
        rng = np.random.default_rng(1)
        with ThreadPoolExecutor(THREADS) as pool:
            trainer = Trainer(random_model(rng), read_samples([path]), pool)
            return [loss for loss, _held_out in train(trainer, 40, 0.003, rng)]

    first = losses()
    assert first[-1] < first[0] / 4
    assert losses() == first
