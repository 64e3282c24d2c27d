"""Cutting text into tokens. The common ones are read here, and the rest in `spellings`."""

import re

from hanpan.chess.notation.pgn import spellings, tags

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import BACK_RANKS, PAWN, bit
    from hanpan.chess.notation.pgn.tokens import (
        CLOSE,
        COMMENT,
        END,
        MOVE,
        NUMBER,
        OPEN,
        RESULT,
        TAG,
        UNCLOSED_COMMENT,
        UNKNOWN,
    )
    from hanpan.chess.notation.san import San, scan_san

_LONGEST_MOVE = 10
_PROPER_NAMES = tags.PROPER_NAMES
_TAG_LINE = re.compile(
    rf'(?:^|(?<=1-0|0-1|1/2)|(?<=\*))[ \t\ufeff]{{0,80}}\[{tags.NAME} ?"[^\n]{{0,255}}?"\]',
    re.MULTILINE,
)


class Scanner:
    """A text whose line ends are all LF, and the token last read from it."""

    if not cython.compiled:
        text: str
        size: int
        kind: int
        start: int
        end: int
        reach: int  # how far into the text anything has looked
        breaks: int  # the line ends just before the token
        number: int  # of a move number or a NAG
        name: str  # of a tag
        value: str  # of a tag, comment or result
        san: San  # of a move


def new_scanner(text: str, start: int) -> Scanner:
    scanner = Scanner()
    scanner.text = text
    scanner.size = len(text)
    scanner.san = San()
    scanner.start = scanner.end = scanner.reach = start
    return scanner


def advance(scanner: Scanner) -> int:
    """Read the next token, and return its kind."""
    scanner.start = scanner.end = _skip_space(scanner)
    scanner.kind = END if scanner.start == scanner.size else _scan_token(scanner, scanner.start)
    scanner.reach = max(scanner.reach, scanner.end)
    return scanner.kind


def rewind(scanner: Scanner, offset: int) -> None:
    """Make the next token the one at an earlier offset."""
    scanner.end = offset


def _skip_space(scanner: Scanner) -> int:
    offset = scanner.end
    scanner.breaks = 0
    while offset < scanner.size:
        letter = _at(scanner, offset)
        if letter == "\n":
            scanner.breaks += 1
        elif letter == "%" and _at(scanner, offset - 1) in "\n\ufeff":
            offset = _line_end(scanner, offset) - 1  # the standard's escape for private data
        elif not _is_space(letter):
            break
        offset += 1
    return offset


def _scan_token(scanner: Scanner, start: int) -> int:
    letter = _at(scanner, start)
    if letter == "{":
        return _scan_comment(scanner, start)
    if _is_digit(letter):
        return _scan_number(scanner, start)
    if letter == "[":
        return _scan_tag(scanner, start)
    if letter == ";":
        scanner.end = _line_end(scanner, start)
        scanner.value = spellings.tidy_comment(scanner.text[start + 1 : scanner.end])
        return COMMENT
    if letter == ")" or (letter == "(" and _is_digit(_at(scanner, start + 1))):
        scanner.end = start + 1
        return OPEN if letter == "(" else CLOSE
    if letter == "(":
        kind = _scan_rare(scanner, start)
        if kind == UNKNOWN:
            scanner.end = start + 1
        return OPEN if kind == UNKNOWN else kind
    return MOVE if _scan_move(scanner, start) else _scan_rare(scanner, start)


def _scan_number(scanner: Scanner, start: int) -> int:
    end = start
    scanner.number = 0
    while _is_digit(_at(scanner, end)) and end - start < 6:
        scanner.number = scanner.number * 10 + ord(_at(scanner, end)) - ord("0")
        end += 1
    if scanner.number and _at(scanner, end) == ".":
        while _at(scanner, end) == ".":
            end += 1
        scanner.end = end
        return NUMBER
    if _at(scanner, start) == "0" and _scan_move(scanner, start):
        return MOVE
    return _scan_rare(scanner, start)


def _scan_move(scanner: Scanner, start: int) -> bool:
    """Read the longest move that starts here, since marks may follow it without a space."""
    end = start
    while end - start < _LONGEST_MOVE and not _is_space(_at(scanner, end)):
        if _at(scanner, end) in "+#!?{$.,;":
            break
        end += 1
    while end > start + 1:
        if scan_san(scanner.san, scanner.text, start, end) and _ends_move(scanner, end):
            checks = _at(scanner, end) in "+#" and _is_space(_at(scanner, end + 1))
            scanner.end = end + 1 if checks or _at(scanner, end) == ":" else end
            return True
        end -= 1
    return False


def _ends_move(scanner: Scanner, end: int) -> bool:
    san = scanner.san
    if san.promotion and _at(scanner, end - 1) == "N" and _is_digit(_at(scanner, end - 2)):
        return san.kind <= PAWN and bit(san.target) & BACK_RANKS != 0  # else N is for novelty
    if san.castling and _at(scanner, end) == "-" and _at(scanner, end + 1) not in "+/":
        return False
    return not _is_plain(_at(scanner, end)) or spellings.is_suffix(scanner.text, end)


def _scan_comment(scanner: Scanner, start: int) -> int:
    text, first, close = scanner.text, start + 1, start + 1
    tidy, reopened, previous = True, False, _at(scanner, start)
    while close < scanner.size:
        letter = text[close]
        if letter == "}":
            break
        if letter == "{":
            reopened = True
        elif ord(letter) < 32 or (letter == " " and previous == " "):
            tidy = False
        previous = letter
        close += 1
    if (reopened or close == scanner.size) and _scan_unclosed(scanner, start, close):
        return UNCLOSED_COMMENT
    scanner.end = close + 1
    if not tidy:
        scanner.value = spellings.tidy_comment(text[first:close])
        return COMMENT
    if text[first] == " ":
        first += 1
    scanner.value = text[first : close - 1 if previous == " " else close]
    return COMMENT


def _scan_unclosed(scanner: Scanner, start: int, close: int) -> bool:
    """End a comment at the next game's tags, if its closing brace is missing or is that game's."""
    scanner.reach = max(scanner.reach, close)
    missing = close == scanner.size
    tag = _TAG_LINE.search(scanner.text, start, close)
    if not missing and not (tag and scanner.text.find("{", tag.end(), close) >= 0):
        return False
    scanner.end = tag.start() if tag else close
    return True


def _scan_tag(scanner: Scanner, start: int) -> int:
    space = start + 1
    while _is_plain(_at(scanner, space)):
        space += 1
    if space > start + 1 and _at(scanner, space) == " " and _at(scanner, space + 1) == '"':
        quote = space + 2
        while _at(scanner, quote) not in '"\\\n':
            quote += 1
        if _at(scanner, quote) == '"' and _at(scanner, quote + 1) == "]":
            name = scanner.text[start + 1 : space]
            scanner.name = _PROPER_NAMES.get(name, name)
            scanner.value = scanner.text[space + 2 : quote]
            scanner.end = quote + 2
            return TAG
    starts_line = scanner.breaks > 0 or _at(scanner, start - 1) in "\n\ufeff"
    kind, name, scanner.value, scanner.end = tags.read_tag(scanner.text, start, starts_line)
    scanner.name = _PROPER_NAMES.get(name, name)
    return kind


def _scan_rare(scanner: Scanner, start: int) -> int:
    kind, value, scanner.end = spellings.read_token(scanner.text, start)
    if kind == RESULT or kind == COMMENT:  # noqa: SIM109
        scanner.value = str(value)
    elif isinstance(value, int):
        scanner.number = value
    return kind


def _line_end(scanner: Scanner, start: int) -> int:
    while _at(scanner, start) != "\n":
        start += 1
    return start


def _at(scanner: Scanner, offset: int) -> str:
    """The character at an offset. Outside the text there are only line ends."""
    letter = "\n"
    if 0 <= offset < scanner.size:
        letter = scanner.text[offset]
    return letter


def _is_space(letter: str) -> bool:
    if ord(letter) < 128:
        return letter in " \n\t\v\f\0\x1a"  # with the padding of old disks and transfers
    return letter.isspace() or letter in "\ufeff\u200b\u200e\u200f\u2060"


def _is_digit(letter: str) -> bool:
    return ord("0") <= ord(letter) <= ord("9")


def _is_plain(letter: str) -> bool:
    return ord("a") <= ord(letter) | 32 <= ord("z") or _is_digit(letter)
