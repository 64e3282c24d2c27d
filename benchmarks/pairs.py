"""Scoring a match that is played in pairs of games, one with each colour."""

from math import log10, sqrt
from statistics import fmean, stdev


def elo(score):
    score = min(0.999, max(0.001, score))
    return 400 * log10(score / (1 - score))


def summary(points):
    """Describe one side's points, game by game. The 95% interval takes a pair as one sample."""
    pairs = [fmean(points[index : index + 2]) for index in range(0, len(points), 2)]
    score = fmean(points)
    margin = 1.96 * stdev(pairs) / sqrt(len(pairs)) if len(pairs) > 1 else 1
    return (
        f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}, {score:.1%} ± {margin:.1%},"
        f" Elo {elo(score):+.0f} ({elo(score - margin):+.0f} to {elo(score + margin):+.0f})"
    )
