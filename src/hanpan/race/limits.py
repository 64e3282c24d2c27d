"""How large a race may be."""

MAX_NAME = 5  # characters as a reader counts them, unless the caller allows more
LONGEST_NAME = 1_000  # code points, whatever the caller allows
LONGEST_SEED = 10_000
MOST_CARS = 100_000
MOST_ROUNDS = 1_000_000
MOST_DICE = 1_000_000_000
MOST_TIE_BREAKS = 1_000  # fair dice keep two cars level this long once in 10**284 races
