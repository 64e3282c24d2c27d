"""Reading one game: where it starts, and where it ends, also when it can't be read."""

import re

from hanpan.chess.notation.pgn.errors import Flaw, PgnFault
from hanpan.chess.notation.pgn.game import PgnGame
from hanpan.chess.notation.pgn.spellings import line_from, standard_result

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.notation.pgn.header import read_header, start_of
    from hanpan.chess.notation.pgn.movetext import Tree, finish, flaw_at, grow, new_tree
    from hanpan.chess.notation.pgn.scanner import Scanner, advance, new_scanner, rewind
    from hanpan.chess.notation.pgn.tokens import (
        BAD_TAG,
        BARE_NUMBER,
        CLOSE,
        COMMENT,
        END,
        MOVE,
        NAG,
        NULL_MOVE,
        NUMBER,
        OPEN,
        REDUNDANT,
        RESULT,
        TAG,
        UNCLOSED_COMMENT,
        UNKNOWN,
    )

_LONGEST_TITLE = 200
_NOTHING_MORE = re.compile(r"\s*(?:\[|\Z)")


class Parsed:
    """What stands at `text[start:end]`: a game, or the flaw of one.

    With neither, it is only comments, and prose or a tag follows. It may be wrong if the text
    was cut off near `reach`.
    """

    if not cython.compiled:
        game: PgnGame | None
        flaw: Flaw | None
        warnings: list[Flaw]
        cut_short: bool  # whether it had too many tokens, and so goes on after `end`
        start: int
        end: int
        reach: int


def parse_game(text: str, offset: int) -> Parsed:
    """Read the game that starts at an offset, after any space."""
    if type(text) is not str or not 0 <= offset <= len(text):
        raise ValueError("an offset must lie within a str")
    scanner, parsed = new_scanner(text, offset), Parsed()
    parsed.game = parsed.flaw = None
    parsed.warnings = []
    advance(scanner)
    parsed.start = parsed.end = scanner.start
    allowance = scanner.allowance
    if scanner.kind in (TAG, BAD_TAG):
        _read_game(parsed, scanner)
    elif _is_movetext(parsed, scanner):
        rewind(scanner, parsed.start)
        scanner.allowance = allowance + 1  # looking ahead has used none of it
        advance(scanner)
        _read_game(parsed, scanner)
    parsed.reach = scanner.reach
    parsed.cut_short = scanner.allowance < 0
    if parsed.cut_short:
        parsed.end = scanner.reach
        parsed.flaw = parsed.flaw or flaw_at(scanner, PgnFault.TOO_MANY_TOKENS)
    return parsed


def _is_movetext(parsed: Parsed, scanner: Scanner) -> bool:
    """Tell a game without tags from prose, by its first few tokens."""
    first = _next_but_comments(scanner) if scanner.kind == COMMENT else scanner.kind
    parsed.end = scanner.start
    if first == RESULT:
        return _next_but_comments(scanner) in (END, TAG)
    if first in (MOVE, NULL_MOVE):
        second = _next_but_comments(scanner)
        return second != UNKNOWN if first == MOVE else second == MOVE
    if first != NUMBER and not _is_first_number(scanner):
        return False
    signs, words = 0, False
    for _ in range(8):
        if _next_but_comments(scanner) in (END, TAG):
            break
        signs += scanner.kind in (MOVE, NULL_MOVE, RESULT, UNCLOSED_COMMENT)
        words = words or scanner.kind == UNKNOWN
        if signs > 1 or scanner.end > parsed.end + _LONGEST_TITLE:
            return True
    return signs == 1 and not words


def _next_but_comments(scanner: Scanner) -> int:
    advance(scanner)
    while scanner.kind in (COMMENT, REDUNDANT):
        advance(scanner)
    return scanner.kind


def _read_game(parsed: Parsed, scanner: Scanner) -> int:
    header = read_header(scanner)
    parsed.warnings = header.warnings
    tree = None
    try:
        start = start_of(header)
        parsed.game = PgnGame(start, header.tags)
        tree = new_tree(parsed.game, start)
        tree.comments = header.comments
    except Flaw as flaw:
        parsed.flaw = flaw
    _read_movetext(parsed, scanner, tree, header.tags)
    parsed.end = scanner.start
    doubt = scanner.doubtful_comment
    if 0 <= doubt < parsed.end:
        parsed.warnings.append(
            Flaw(PgnFault.DOUBTFUL_COMMENT, doubt, line_from(scanner.text, doubt))
        )
    if tree is not None and parsed.flaw is None and scanner.allowance >= 0:
        if tree.wrong_number is not None:
            parsed.warnings.append(tree.wrong_number)
        try:
            finish(tree, scanner)
        except Flaw as flaw:
            parsed.flaw = flaw
    return 0


def _read_movetext(
    parsed: Parsed, scanner: Scanner, tree: Tree | None, tags: dict[str, str]
) -> int:
    """Read up to the next game. After a flaw, the tokens only serve to find that."""
    depth = plies = 0
    previous, from_zero = END, False
    forfeit = None if standard_result(tags.get("Result", "*")) else tags["Result"].strip()
    while scanner.kind != END:
        kind = scanner.kind
        if kind in (TAG, BAD_TAG):
            if plies or not parsed.flaw or scanner.breaks > 1 or scanner.name in tags:
                break  # else the flaw was a stray line among this game's tags
        elif kind in (NUMBER, BARE_NUMBER):
            # A game without tags may show only by the numbers starting again on a new line.
            restarts = not depth and plies > 1 and not from_zero and scanner.breaks > bool(tags)
            if _is_first_number(scanner) and (restarts or (previous == RESULT and scanner.breaks)):
                break
            from_zero = scanner.number == 0
        elif not depth and (kind == RESULT or (forfeit and _scan_forfeit(scanner, forfeit))):
            if _read_ending(parsed, scanner, tree):
                break
            continue
        elif kind in (MOVE, NULL_MOVE) and not depth:
            plies += 1
        elif kind == OPEN:
            depth += 1
        elif kind == CLOSE and depth:
            depth -= 1
        elif kind == NAG and previous in (NUMBER, BARE_NUMBER) and _is_capital(scanner):
            scanner.kind = UNKNOWN  # the N of "2. N f3" is no novelty
        previous = kind
        if tree is not None and parsed.flaw is None:
            try:
                grow(tree, scanner)
            except Flaw as flaw:
                parsed.flaw = flaw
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


def _set_result(parsed: Parsed, scanner: Scanner) -> int:
    if parsed.game is None:
        return 0
    told = parsed.game.tags["Result"]
    if standard_result(told) in ("*", scanner.value):
        parsed.game.tags["Result"] = scanner.value
    elif scanner.value not in ("*", told.strip()):
        parsed.warnings.append(Flaw(PgnFault.RESULT_CONFLICT, scanner.start, scanner.value))
    return 0


def _read_ending(parsed: Parsed, scanner: Scanner, tree: Tree | None) -> bool:
    """Read the result and the comments after it. False if the game goes on, which is a flaw."""
    _set_result(parsed, scanner)
    result = scanner.value
    comments: list[str] = []
    gap = kept = -1
    while advance(scanner) == COMMENT or _adds_nothing(scanner, result):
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
            parsed.flaw = parsed.flaw or flaw_at(scanner, PgnFault.AFTER_RESULT)
            return False
    if tree is not None:
        tree.comments += comments
    return True


def _adds_nothing(scanner: Scanner, result: str) -> bool:
    """Whether a token after the result is the same result again, or as idle as a full stop."""
    if scanner.kind == RESULT:
        return scanner.value == result
    return scanner.kind == REDUNDANT and not scanner.breaks


def _is_capital(scanner: Scanner) -> bool:
    return ord("A") <= ord(scanner.text[scanner.start]) <= ord("Z")


def _is_first_number(scanner: Scanner) -> bool:
    """Whether the token is the "1." before White's first move."""
    is_number = scanner.kind in (NUMBER, BARE_NUMBER)
    return is_number and scanner.number == 1 and scanner.end - scanner.start <= 2
