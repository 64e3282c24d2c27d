"""The published definition of the dice and of picking, written as plainly as can be."""

import hashlib


def digits(seed, round, cars):
    stream = hashlib.shake_256(f"hanpan-race-1\n{seed}\n{round}".encode()).digest(2 * cars + 64)
    return [byte % 10 for byte in stream if byte < 250][:cars]


def finishing_order(seed, names, rounds):
    steps = [[digit >= 4 for digit in digits(seed, r, len(names))] for r in range(1, rounds + 80)]
    lanes = dict(zip(names, zip(*steps, strict=True), strict=True))
    return sorted(names, key=lambda n: (sum(lanes[n][:rounds]), lanes[n][rounds:]), reverse=True)
