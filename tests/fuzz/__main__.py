"""Fuzz the parsers: `python -m tests.fuzz [TARGET...] [--first SEED] [--runs N] [--seconds S]`."""

import argparse
import faulthandler
import random
import sys
import time
import traceback

from tests.fuzz.targets import TARGETS

HUNG_SECONDS = 60
MOST_FAILURES = 3


def fuzz(target, seeds, seconds):
    """Try seeds until they or the CPU time run out, and return the number of failures."""
    deadline, runs, failures = time.process_time() + seconds, 0, 0
    for seed in seeds:
        faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
        runs += 1
        try:
            target(random.Random(seed))
        except Exception:
            failures += 1
            print(f"To repeat: {target.__name__} --first {seed} --runs 1", file=sys.stderr)
            traceback.print_exc()
        if failures == MOST_FAILURES or time.process_time() > deadline:
            break
    faulthandler.cancel_dump_traceback_later()
    print(f"{target.__name__}: {runs} runs, {failures} failed", flush=True)
    return failures


def main():
    by_name = {target.__name__: target for target in TARGETS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=list(by_name), help=", ".join(by_name))
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--runs", type=int, default=1_000_000, help="at most, for each target")
    parser.add_argument("--seconds", type=float, default=10, help="at most, for each target")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.runs)
    return any([fuzz(by_name[name], seeds, options.seconds) for name in options.targets])  # noqa: C419


sys.exit(main())
