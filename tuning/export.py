"""A model as the quantised file that the engine loads, and back."""

import numpy as np

from hanpan.engine.evaluation.network import KING_BUCKETS
from tuning.features import INPUTS
from tuning.model import CENTIPAWNS_PER_LOGIT, CLIP, OUTPUT_BUCKETS, WIDTH, Model

SHAPES = Model(
    (max(KING_BUCKETS) + 1, INPUTS, WIDTH),
    (1, WIDTH),
    (OUTPUT_BUCKETS, 2, WIDTH),
    (OUTPUT_BUCKETS, 1),
)
SCALES = Model(CLIP, CLIP, CENTIPAWNS_PER_LOGIT / 2, CENTIPAWNS_PER_LOGIT)
# 64 pieces and a bias must fit in 16 bits, and so must an activation times an output weight.
QUANTISED_LIMITS = Model(500, 500, 127, 1000)
LIMITS = Model(*np.divide(QUANTISED_LIMITS, SCALES))


def write_model(model, path):
    parts = [(part * scale).round().ravel() for part, scale in zip(model, SCALES, strict=True)]
    path.write_bytes(np.concatenate(parts).astype("<i2").tobytes())


def read_model(path):
    ends = np.cumsum([np.prod(shape) for shape in SHAPES])
    parts = zip(np.split(np.fromfile(path, "<i2"), ends[:-1]), SHAPES, SCALES, strict=True)
    return Model(
        *((part.reshape(shape) / scale).astype(np.float32) for part, shape, scale in parts)
    )
