"""The limits on one game. They keep the reader's memory flat, whatever the file holds."""

MOST_CHARACTERS = 8_000_000
MOST_TOKENS = 500_000  # moves, move numbers, marks, comments, parentheses and tags
DEEPEST_VARIATION = 1_000
MOST_TAGS = 1_000
HIGHEST_NAG = 255
