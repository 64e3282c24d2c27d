"""The kinds of token, and bounds-checked access to the text. tokens.pxd has them for C."""

END = 0
TAG = 1
BAD_TAG = 2
COMMENT = 3
UNCLOSED_COMMENT = 4
NUMBER = 5  # with its dots
BARE_NUMBER = 6
MOVE = 7
NULL_MOVE_TOKEN = 8
NAG = 9
REDUNDANT = 10  # adds no information: a check mark, "e.p.", dots
OPEN = 11
CLOSE = 12
RESULT = 13
UNKNOWN = 14


def letters_of(text: str) -> str:
    """What `letter_at` reads. Compiled, it is a pointer into the text."""
    return text


def letter_at(letters: str, offset: int) -> str:
    """The character at an offset. Outside the text there are only line ends."""
    return letters[offset] if 0 <= offset < len(letters) else "\n"


def find_letter(text: str, letter: str, start: int, end: int) -> int:
    """The first offset of a character in `text[start:end]`; -1 if there is none."""
    return text.find(letter, start, end)
