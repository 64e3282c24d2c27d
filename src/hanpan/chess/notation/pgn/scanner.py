"""Cutting text into tokens. The common ones are read here, and the rest in `spellings`."""

import re

from hanpan.chess.notation.pgn import spellings, tags
from hanpan.chess.notation.pgn.limits import MAX_TOKENS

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
        letter_at,
        letters_of,
    )
    from hanpan.chess.notation.san import San, scan_san

_MAX_MOVE_LENGTH = 10
_MAX_NUMBER_LENGTH = 13  # a FEN may start the count at twelve digits
_MAX_TOKENS = MAX_TOKENS
_COMMON_TOKENS = spellings.COMMON_TOKENS
_PROPER_NAMES = tags.PROPER_NAMES
_LAST_MOVE = re.compile(r"(?:[a-h][1-8]|O-O)(?:[\s+#!?]|=\w|\$\d+)*\Z")
_TAG_LINE = re.compile(
    rf'(?:^|(?<=1-0|0-1|1/2)|(?<=\*))[ \t\ufeff]{{0,80}}\[{tags.NAME} ?"[^\n]{{0,255}}?"\]',
    re.MULTILINE,
)


class Scanner:
    """A text whose line ends are all LF, and the token last read from it."""

    if not cython.compiled:
        text: str
        letters: str
        size: int
        tokens_left: int  # once it is negative, every token is END
        doubtful_comment: int  # the start of the first that seems to lack its "}"; else -1
        kind: int
        start: int
        end: int
        reach: int  # the furthest offset that has been read
        breaks: int  # the line ends just before the token
        number: int  # of a move number or a NAG
        name: str  # of a tag
        value: str  # of a tag, comment or result
        san: San  # of a move


def new_scanner(text: str, start: int) -> Scanner:
    scanner = Scanner()
    scanner.text, scanner.letters = text, letters_of(text)
    scanner.size = len(text)
    scanner.tokens_left = _MAX_TOKENS + 1  # one more, for the token after the game
    scanner.doubtful_comment = -1
    scanner.san = San()
    scanner.start = scanner.end = scanner.reach = start
    return scanner


def advance(scanner: Scanner) -> int:
    """Read the next token, and return its kind."""
    scanner.start = scanner.end = _skip_space(scanner)
    scanner.tokens_left -= 1
    if scanner.start == scanner.size or scanner.tokens_left < 0:
        scanner.kind = END
    else:
        scanner.kind = _scan_token(scanner, scanner.start)
    scanner.reach = max(scanner.reach, scanner.end)
    return scanner.kind


def rewind(scanner: Scanner, offset: int) -> None:
    """Make the next token the one at an earlier offset."""
    scanner.end = offset


def _skip_space(scanner: Scanner) -> int:
    letters, offset = scanner.letters, scanner.end
    scanner.breaks = 0
    while offset < scanner.size:
        letter = letter_at(letters, offset)
        if ord("%") < ord(letter) < 128:  # the usual case, which none of the tests below fits
            break
        if letter == "\n":
            scanner.breaks += 1
        elif letter == "%" and letter_at(letters, offset - 1) in "\n\ufeff":
            offset = _line_end(scanner, offset) - 1  # the standard's escape for private data
        elif not _is_space(letter):
            break
        offset += 1
    return offset


def _scan_token(scanner: Scanner, start: int) -> int:
    letter = letter_at(scanner.letters, start)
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
    if letter == "(":
        return _scan_parenthesis(scanner, start)
    if letter == ")":
        scanner.end = start + 1
        return CLOSE
    return MOVE if _scan_move(scanner, start) else _scan_rare(scanner, start)


def _scan_parenthesis(scanner: Scanner, start: int) -> int:
    """It opens a variation, unless it is part of a mark such as "(!)"."""
    following = letter_at(scanner.letters, start + 1)
    if not _is_digit(following) and following not in " \n{(" and not _scan_move(scanner, start + 1):
        kind = _scan_rare(scanner, start)
        if kind != UNKNOWN:
            return kind
    scanner.end = start + 1
    return OPEN


def _scan_number(scanner: Scanner, start: int) -> int:
    letters = scanner.letters
    end = start
    scanner.number = 0
    while _is_digit(letter_at(letters, end)) and end - start < _MAX_NUMBER_LENGTH:
        scanner.number = scanner.number * 10 + ord(letter_at(letters, end)) - ord("0")
        end += 1
    if scanner.number and letter_at(letters, end) == ".":
        while letter_at(letters, end) == ".":
            end += 1
        scanner.end = end
        return NUMBER
    if letter_at(letters, start) == "0" and _scan_move(scanner, start):
        return MOVE
    return _scan_rare(scanner, start)


def _scan_move(scanner: Scanner, start: int) -> bool:
    """Read the longest move that starts here, since marks may follow it without a space."""
    letters = scanner.letters
    end = start
    while end - start < _MAX_MOVE_LENGTH and not _is_space(letter_at(letters, end)):
        if letter_at(letters, end) in "+#!?{$.,;":
            break
        end += 1
    while end > start + 1:
        if scan_san(scanner.san, scanner.text, start, end) and _ends_move(scanner, end):
            checks = letter_at(letters, end) in "+#" and _is_space(letter_at(letters, end + 1))
            scanner.end = end + 1 if checks or letter_at(letters, end) == ":" else end
            return True
        end -= 1
    return False


def _ends_move(scanner: Scanner, end: int) -> bool:
    letters = scanner.letters
    san = scanner.san
    if (
        san.promotion
        and letter_at(letters, end - 1) == "N"
        and _is_digit(letter_at(letters, end - 2))
    ):
        return san.kind <= PAWN and bit(san.target) & BACK_RANKS != 0  # else N is for novelty
    if san.castling and letter_at(letters, end) == "-" and letter_at(letters, end + 1) not in "+/":
        return False
    return not _is_plain(letter_at(letters, end)) or spellings.is_suffix(scanner.text, end)


def _scan_comment(scanner: Scanner, start: int) -> int:
    letters, first, close = scanner.letters, start + 1, start + 1
    tidy, previous, opening, quote = True, letter_at(letters, start), start, start
    while close < scanner.size:
        letter = letter_at(letters, close)
        if letter == "}":
            break
        if letter == "{":
            if quote > opening and _ends_at_tags(scanner, opening, close):
                return UNCLOSED_COMMENT  # the next "}" belongs to a later game
            opening = close
        elif letter == '"':
            quote = close
        elif ord(letter) < 32 or (letter == " " and previous == " "):
            tidy = False
        previous = letter
        close += 1
    if close == scanner.size:
        scanner.end = scanner.reach = close
        _ends_at_tags(scanner, opening, close)
        return UNCLOSED_COMMENT
    scanner.end = close + 1
    first_doubt = opening > start and scanner.doubtful_comment < 0
    if first_doubt and _LAST_MOVE.search(scanner.text, max(start, opening - 20), opening):
        scanner.doubtful_comment = start
    if not tidy:
        scanner.value = spellings.tidy_comment(scanner.text[first:close])
        return COMMENT
    if letter_at(letters, first) == " ":
        first += 1
    scanner.value = scanner.text[first : close - 1 if previous == " " else close]
    return COMMENT


def _ends_at_tags(scanner: Scanner, start: int, end: int) -> bool:
    """End the token at the first line of tags in a span, if there is one."""
    tag = _TAG_LINE.search(scanner.text, start, end)
    if tag:
        scanner.end = tag.start()
    return tag is not None


def _scan_tag(scanner: Scanner, start: int) -> int:
    letters = scanner.letters
    space = start + 1
    while _is_plain(letter_at(letters, space)):
        space += 1
    if (
        space > start + 1
        and letter_at(letters, space) == " "
        and letter_at(letters, space + 1) == '"'
    ):
        quote = space + 2
        while letter_at(letters, quote) not in '"\\\n':
            quote += 1
        if letter_at(letters, quote) == '"' and letter_at(letters, quote + 1) == "]":
            name = scanner.text[start + 1 : space]
            scanner.name = _PROPER_NAMES.get(name, name)
            scanner.value = scanner.text[space + 2 : quote]
            scanner.end = quote + 2
            return TAG
    starts_line = scanner.breaks > 0 or letter_at(letters, start - 1) in "\n\ufeff"
    kind, name, scanner.value, scanner.end = tags.read_tag(scanner.text, start, starts_line)
    scanner.name = _PROPER_NAMES.get(name, name)
    return kind


def _scan_rare(scanner: Scanner, start: int) -> int:
    end = start
    while end - start < _MAX_MOVE_LENGTH and letter_at(scanner.letters, end) not in " \n)":
        end += 1
    if common := _COMMON_TOKENS.get(scanner.text[start:end]):
        (kind, value), scanner.end = common, end
    else:
        kind, value, scanner.end = spellings.read_token(scanner.text, start)
    if kind == RESULT or kind == COMMENT:  # noqa: SIM109
        scanner.value = str(value)
    elif isinstance(value, int):
        scanner.number = value
    return kind


def _line_end(scanner: Scanner, start: int) -> int:
    while letter_at(scanner.letters, start) != "\n":
        start += 1
    return start


def _is_space(letter: str) -> bool:
    if ord(letter) < 128:
        return letter in " \n\t\v\f\0\x1a"  # with the padding of old disks and transfers
    return letter.isspace() or letter in "\ufeff\u200b\u200e\u200f\u2060"


def _is_digit(letter: str) -> bool:
    return ord("0") <= ord(letter) <= ord("9")


def _is_plain(letter: str) -> bool:
    return ord("a") <= ord(letter) | 32 <= ord("z") or _is_digit(letter)
