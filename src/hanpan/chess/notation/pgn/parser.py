"""Reading one game: where it starts, and where it ends, also when it can't be read."""

import re

from hanpan.chess.notation.pgn.errors import ParseError, PgnFault
from hanpan.chess.notation.pgn.game import PgnGame
from hanpan.chess.notation.pgn.spellings import line_from, standard_result

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.notation.pgn.header import read_header, starting_position
    from hanpan.chess.notation.pgn.movetext import (
        TreeBuilder,
        add_token,
        error_at,
        finish,
        new_builder,
    )
    from hanpan.chess.notation.pgn.scanner import Scanner, advance, new_scanner, rewind
    from hanpan.chess.notation.pgn.tokens import (
        BAD_TAG,
        BARE_NUMBER,
        CLOSE,
        COMMENT,
        END,
        MOVE,
        NAG,
        NULL_MOVE_TOKEN,
        NUMBER,
        OPEN,
        REDUNDANT,
        RESULT,
        TAG,
        UNCLOSED_COMMENT,
        UNKNOWN,
    )

_MAX_TITLE_LENGTH = 200
_NOTHING_MORE = re.compile(r"\s*(?:\[|\Z)")


class ParseResult:
    """The result for `text[start:end]`: a game, or its error.

    With neither, the span is only comments, and prose or a tag follows. The result is unreliable
    if the text was cut off near `reach`.
    """

    if not cython.compiled:
        game: PgnGame | None
        error: ParseError | None
        tags: dict[str, str] | None  # also of a game that has an error
        warnings: list[ParseError]
        cut_short: bool  # whether it had too many tokens, and so goes on after `end`
        start: int
        end: int
        reach: int


def parse_game(text: str, offset: int) -> ParseResult:
    """Read the game that starts at an offset, after any space."""
    if type(text) is not str or not 0 <= offset <= len(text):
        raise ValueError("an offset must lie within a str")
    scanner, parsed = new_scanner(text, offset), ParseResult()
    parsed.game = parsed.error = parsed.tags = None
    parsed.warnings = []
    advance(scanner)
    parsed.start = parsed.end = scanner.start
    tokens_left = scanner.tokens_left
    if scanner.kind in (TAG, BAD_TAG):
        _read_game(parsed, scanner)
    elif _is_movetext(parsed, scanner):
        rewind(scanner, parsed.start)
        scanner.tokens_left = tokens_left + 1  # the lookahead doesn't count
        advance(scanner)
        _read_game(parsed, scanner)
    parsed.reach = scanner.reach
    parsed.cut_short = scanner.tokens_left < 0
    if parsed.cut_short:
        parsed.end = scanner.reach
        parsed.error = parsed.error or error_at(scanner, PgnFault.TOO_MANY_TOKENS)
    return parsed


def _is_movetext(parsed: ParseResult, scanner: Scanner) -> bool:
    """Tell a game without tags from prose, by its first few tokens."""
    first = _next_skipping_comments(scanner) if scanner.kind == COMMENT else scanner.kind
    parsed.end = scanner.start
    if first == RESULT:
        return _next_skipping_comments(scanner) in (END, TAG)
    if first in (MOVE, NULL_MOVE_TOKEN):
        second = _next_skipping_comments(scanner)
        return second != UNKNOWN if first == MOVE else second == MOVE
    if first != NUMBER and not _is_first_number(scanner):
        return False
    signs, words = 0, False
    for _ in range(8):
        if _next_skipping_comments(scanner) in (END, TAG):
            break
        signs += scanner.kind in (MOVE, NULL_MOVE_TOKEN, RESULT, UNCLOSED_COMMENT)
        words = words or scanner.kind == UNKNOWN
        if signs > 1 or scanner.end > parsed.end + _MAX_TITLE_LENGTH:
            return True
    return signs == 1 and not words


def _next_skipping_comments(scanner: Scanner) -> int:
    advance(scanner)
    while scanner.kind in (COMMENT, REDUNDANT):
        advance(scanner)
    return scanner.kind


def _read_game(parsed: ParseResult, scanner: Scanner) -> int:
    header = read_header(scanner)
    parsed.tags, parsed.warnings = header.tags, header.warnings
    builder = None
    try:
        start = starting_position(header)
        parsed.game = PgnGame(start, header.tags)
        builder = new_builder(parsed.game, start)
        builder.comments = header.comments
    except ParseError as error:
        parsed.error = error
    _read_movetext(parsed, scanner, builder, header.tags)
    parsed.end = scanner.start
    doubt = scanner.doubtful_comment
    if 0 <= doubt < parsed.end:
        parsed.warnings.append(
            ParseError(PgnFault.DOUBTFUL_COMMENT, doubt, line_from(scanner.text, doubt))
        )
    if builder is not None and parsed.error is None and scanner.tokens_left >= 0:
        if builder.wrong_number is not None:
            parsed.warnings.append(builder.wrong_number)
        try:
            finish(builder, scanner)
        except ParseError as error:
            parsed.error = error
    return 0


def _read_movetext(
    parsed: ParseResult, scanner: Scanner, builder: TreeBuilder | None, tags: dict[str, str]
) -> int:
    """Read up to the next game. After an error, tokens are read only to find where that starts."""
    depth = plies = 0
    previous, from_zero, has_tags = END, False, len(tags) > 0
    forfeit = None if standard_result(tags.get("Result", "*")) else tags["Result"].strip() or None
    while scanner.kind != END:
        kind = scanner.kind
        if kind in (TAG, BAD_TAG):
            if plies or not parsed.error or scanner.breaks > 1 or scanner.name in tags:
                break  # else the error was a stray line among this game's tags
        elif kind in (NUMBER, BARE_NUMBER):
            # A game without tags may show only by the numbers starting again on a new line.
            restarts = not depth and plies > 1 and not from_zero and scanner.breaks > has_tags
            if _is_first_number(scanner) and (restarts or (previous == RESULT and scanner.breaks)):
                break
            from_zero = scanner.number == 0
        elif not depth and (
            kind == RESULT or (forfeit is not None and _scan_forfeit(scanner, forfeit))
        ):
            if _read_ending(parsed, scanner, builder):
                break
            continue
        elif kind in (MOVE, NULL_MOVE_TOKEN) and not depth:
            plies += 1
        elif kind == OPEN:
            depth += 1
        elif kind == CLOSE and depth:
            depth -= 1
        elif kind == NAG and previous in (NUMBER, BARE_NUMBER) and _is_capital(scanner):
            scanner.kind = UNKNOWN  # the N of "2. N f3" is no novelty
        previous = kind
        if builder is not None and parsed.error is None:
            try:
                add_token(builder, scanner)
            except ParseError as error:
                parsed.error = error
        advance(scanner)
    return 0


def _scan_forfeit(scanner: Scanner, forfeit: str) -> bool:
    """Take "0-0" or "+/-" for a result, if the tag says so and it is the last of the game."""
    end = scanner.start + len(forfeit)
    if not scanner.text.startswith(forfeit, scanner.start):
        return False
    if not _NOTHING_MORE.match(scanner.text, end):
        return False
    scanner.end, scanner.value = end, forfeit
    return True


def _set_result(parsed: ParseResult, scanner: Scanner) -> int:
    if parsed.game is None:
        return 0
    tag_value = parsed.game.tags["Result"]
    if standard_result(tag_value) in ("*", scanner.value):
        parsed.game.tags["Result"] = scanner.value
    elif scanner.value not in ("*", tag_value.strip()):
        parsed.warnings.append(ParseError(PgnFault.RESULT_CONFLICT, scanner.start, scanner.value))
    return 0


def _read_ending(parsed: ParseResult, scanner: Scanner, builder: TreeBuilder | None) -> bool:
    """Read the result and the comments after it. False if the game goes on, which is an error."""
    _set_result(parsed, scanner)
    result = scanner.value
    comments: list[str] = []
    gap = kept = -1
    while advance(scanner) == COMMENT or _is_redundant(scanner, result):
        if scanner.breaks > 1 and gap < 0:
            gap, kept = scanner.start, len(comments)
        if scanner.kind == COMMENT and scanner.value:
            comments.append(scanner.value)
    if gap >= 0 and (scanner.kind == MOVE or _is_first_number(scanner)):
        del comments[kept:]  # they introduce the next game, which has no tags
        rewind(scanner, gap)
        advance(scanner)
    elif scanner.kind not in (END, TAG, BAD_TAG) and not _is_first_number(scanner):
        if scanner.kind == UNCLOSED_COMMENT:
            return False
        if not scanner.breaks or scanner.kind in (NUMBER, CLOSE):
            parsed.error = parsed.error or error_at(scanner, PgnFault.AFTER_RESULT)
            return False
    if builder is not None:
        builder.comments += comments
    return True


def _is_redundant(scanner: Scanner, result: str) -> bool:
    """Whether a token after the result repeats it, or is a redundant mark on the same line."""
    if scanner.kind == RESULT:
        return scanner.value == result
    return scanner.kind == REDUNDANT and not scanner.breaks


def _is_capital(scanner: Scanner) -> bool:
    return ord("A") <= ord(scanner.text[scanner.start]) <= ord("Z")


def _is_first_number(scanner: Scanner) -> bool:
    """Whether the token is the "1." before White's first move."""
    is_number = scanner.kind in (NUMBER, BARE_NUMBER)
    return is_number and scanner.number == 1 and scanner.end - scanner.start <= 2
