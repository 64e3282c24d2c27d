"""Reading one game: where it starts, and where it ends, also when it can't be read."""

import re

from hanpan.chess.notation.pgn.errors import Flaw, PgnFault
from hanpan.chess.notation.pgn.game import PgnGame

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
        NULL_MOVE,
        NUMBER,
        OPEN,
        REDUNDANT,
        RESULT,
        TAG,
        UNCLOSED_COMMENT,
        UNKNOWN,
    )

_NOTHING_MORE = re.compile(r"\s*(?:\[|\Z)")


class Parsed:
    """What stands at `text[start:end]`: a game, the flaw of one, or neither if it is not a game.

    It may be wrong if the text was cut off near `reach`.
    """

    if not cython.compiled:
        game: PgnGame | None
        flaw: Flaw | None
        warnings: list[Flaw]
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
    if scanner.kind == TAG or _starts_game(scanner):
        rewind(scanner, offset)
        advance(scanner)
        _read_game(parsed, scanner)
        parsed.end = scanner.start
    parsed.reach = scanner.reach
    return parsed


def _starts_game(scanner: Scanner) -> bool:
    """Tell a game from prose by its first few tokens."""
    if scanner.kind == BAD_TAG:
        return True
    first = _next_but_comments(scanner) if scanner.kind == COMMENT else scanner.kind
    if first == RESULT:
        return _next_but_comments(scanner) in (END, TAG)
    if first in (MOVE, NULL_MOVE):
        second = _next_but_comments(scanner)
        return second != UNKNOWN if first == MOVE else second == MOVE
    if first == NUMBER or _is_first_number(scanner):
        for _ in range(3):
            if _next_but_comments(scanner) in (END, TAG):
                return False
            if scanner.kind == MOVE:
                return True
    return False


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
    _read_movetext(parsed, scanner, tree)
    if tree is not None and parsed.flaw is None:
        try:
            finish(tree, scanner)
        except Flaw as flaw:
            parsed.flaw = flaw
    return 0


def _read_movetext(parsed: Parsed, scanner: Scanner, tree: Tree | None) -> int:
    """Read up to the next game. After a flaw, the tokens only serve to find that."""
    depth = plies = 0
    after_result = restarts = False
    while scanner.kind not in (END, TAG, BAD_TAG):
        kind = scanner.kind
        if kind in (NUMBER, BARE_NUMBER):
            # Games without tags or results show only by their numbers starting again.
            if scanner.breaks and _is_first_number(scanner) and (after_result or restarts):
                break
            restarts = not depth and plies > 1 and scanner.number > 0
        elif kind in (MOVE, NULL_MOVE) and not depth and not _is_double_forfeit(parsed, scanner):
            plies += 1
            restarts = restarts or plies == 2
        elif kind in (RESULT, MOVE) and not depth:
            if _read_ending(parsed, scanner, tree):
                break
            continue
        elif kind == OPEN:
            depth, restarts = depth + 1, False
        elif kind == CLOSE and depth:
            depth -= 1
        after_result = kind == RESULT
        if tree is not None and parsed.flaw is None and kind != NUMBER:
            try:
                grow(tree, scanner)
            except Flaw as flaw:
                parsed.flaw = flaw
        advance(scanner)
    return 0


def _is_double_forfeit(parsed: Parsed, scanner: Scanner) -> bool:
    """Whether "0-0" is the result that the tag announces, and not castling."""
    if scanner.text[scanner.start] != "0" or scanner.end - scanner.start != 3 or not parsed.game:
        return False
    last = _NOTHING_MORE.match(scanner.text, scanner.end)
    return last is not None and parsed.game.tags["Result"] == "0-0"


def _set_result(parsed: Parsed, scanner: Scanner) -> int:
    game = parsed.game
    if game is None or scanner.kind != RESULT or game.tags.get("Result") == scanner.value:
        return 0
    if game.result == scanner.value or game.tags["Result"].strip() in ("", "?", "*"):
        if scanner.value != "*" or game.tags["Result"] == "*":
            game.tags["Result"] = scanner.value
    elif scanner.value != "*":
        parsed.warnings.append(Flaw(PgnFault.RESULT_CONFLICT, scanner.start, scanner.value))
    return 0


def _read_ending(parsed: Parsed, scanner: Scanner, tree: Tree | None) -> bool:
    """Read the result and the comments after it. False if the game goes on, which is a flaw."""
    _set_result(parsed, scanner)
    result = scanner.value
    comments: list[str] = []
    gap = kept = -1
    while advance(scanner) == COMMENT or (scanner.kind == RESULT and scanner.value == result):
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


def _is_first_number(scanner: Scanner) -> bool:
    """Whether the token is the "1." before White's first move."""
    is_number = scanner.kind in (NUMBER, BARE_NUMBER)
    return is_number and scanner.number == 1 and scanner.end - scanner.start <= 2
