"""The limits on one game. They keep the reader's memory flat, whatever the file holds."""

MOST_CHARACTERS = 8_000_000
MOST_PLIES = 250_000  # with those in variations
DEEPEST_VARIATION = 1_000
MOST_TAGS = 1_000
HIGHEST_NAG = 255
