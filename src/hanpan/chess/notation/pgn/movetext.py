"""Growing the tree of a game from the tokens of its movetext, with every move validated."""

from hanpan.chess.errors import MoveError
from hanpan.chess.notation.pgn.errors import Flaw, PgnFault
from hanpan.chess.notation.pgn.game import PgnGame
from hanpan.chess.notation.pgn.limits import DEEPEST_VARIATION
from hanpan.chess.notation.pgn.spellings import line_from, word_at

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import EMPTY, KING, PASS, bit
    from hanpan.chess.movegen import MoveList
    from hanpan.chess.notation.pgn.node import PgnNode, new_node
    from hanpan.chess.notation.pgn.scanner import Scanner
    from hanpan.chess.notation.pgn.tokens import (
        BARE_NUMBER,
        CLOSE,
        COMMENT,
        MOVE,
        NAG,
        NULL_MOVE,
        NUMBER,
        OPEN,
        RESULT,
        UNCLOSED_COMMENT,
        UNKNOWN,
    )
    from hanpan.chess.notation.san import San, match_san
    from hanpan.chess.position import Position, position_after

_DEEPEST = DEEPEST_VARIATION

_Lines = list[list[PgnNode]]


class Tree:
    """A game under construction, and the place in it where the next token belongs."""

    if not cython.compiled:
        game: PgnGame
        line: list[PgnNode]
        node: PgnNode | None  # the last of the line
        position: Position
        early: _Lines  # variations that came before the line's first move, which they replace
        # For each open "(": its offset, and what the fields of the same names were before it.
        outer: list[tuple[int, list[PgnNode], PgnNode | None, Position, _Lines, list[str], int]]
        comments: list[str]  # those not yet given to a move
        leading: int  # from which of them on they introduce the next move; -1 if none does
        nags: tuple[int, ...]  # those that came before the line's first move
        nag_offset: int
        early_offset: int
        first_number: int  # of the move that the text calls the first
        free_numbering: bool  # whether the next number may be any, as the first after a FEN
        wrong_number: Flaw | None
        moves: MoveList


def new_tree(game: PgnGame, start: Position) -> Tree:
    tree = Tree()
    tree.game = game
    tree.line = game.main_line
    tree.node = None
    tree.position = start
    tree.early, tree.outer, tree.comments, tree.nags = [], [], [], ()
    tree.leading = -1
    tree.first_number = start.move_count
    tree.free_numbering = "FEN" in game.tags
    tree.wrong_number = None
    tree.moves = MoveList()
    return tree


def grow(tree: Tree, scanner: Scanner) -> int:
    """Add the scanner's token. Raises Flaw."""
    kind = scanner.kind
    if kind in (MOVE, NULL_MOVE):
        _play(tree, scanner)
    elif kind == NUMBER:
        if not _number_fits(tree, scanner) and tree.wrong_number is None:
            number = scanner.text[scanner.start : scanner.end]
            tree.wrong_number = Flaw(PgnFault.WRONG_NUMBER, scanner.start, number)
    elif kind == COMMENT or (kind == RESULT and tree.outer):  # the end of a quoted game
        _remark(tree, scanner.value)
    elif kind == NAG:
        _mark(tree, scanner)
    elif kind == OPEN:
        _open(tree, scanner)
    elif kind == CLOSE:
        _close(tree, scanner)
    elif kind == BARE_NUMBER:
        if not _number_fits(tree, scanner):  # with no dot, it could be anything
            raise flaw_at(scanner, PgnFault.UNKNOWN_TOKEN)
    elif kind == UNCLOSED_COMMENT:
        raise Flaw(PgnFault.UNCLOSED_COMMENT, scanner.start, line_from(scanner.text, scanner.start))
    elif kind == UNKNOWN:
        raise flaw_at(scanner, PgnFault.UNKNOWN_TOKEN)
    return 0


def finish(tree: Tree, scanner: Scanner) -> int:
    """End the game. Raises Flaw."""
    if tree.outer:
        raise Flaw(PgnFault.UNCLOSED_VARIATION, tree.outer.pop()[0], "(")
    if tree.early:
        raise Flaw(PgnFault.VARIATION_WITHOUT_MOVE, tree.early_offset, "(")
    return _end_line(tree, scanner)


def flaw_at(scanner: Scanner, fault: PgnFault) -> Flaw:
    return Flaw(fault, scanner.start, word_at(scanner.text, scanner.start))


def _number_fits(tree: Tree, scanner: Scanner) -> bool:
    """Whether it is the next move's number, by the position or counted from the first."""
    number = tree.position.move_count
    if tree.free_numbering and scanner.kind == NUMBER:
        tree.first_number, tree.free_numbering = number - scanner.number + 1, False
    return scanner.number in (number, number - tree.first_number + 1)


def _matches(position: Position, san: San, moves: MoveList) -> bool:
    """Whether exactly one legal move fits. Some programs castle by moving the king to its rook."""
    count = match_san(position, san, moves)
    if count or san.castling or san.promotion or san.kind not in (EMPTY, KING):
        return count == 1
    home = 56 * position.side + 4
    if san.origins != bit(home) or san.target not in (home - 4, home + 3):
        return False
    san.castling = 2 if san.target > home else -2
    return match_san(position, san, moves) == 1


def _play(tree: Tree, scanner: Scanner) -> int:
    before = tree.position
    if scanner.kind == MOVE and _matches(before, scanner.san, tree.moves):
        code = tree.moves.codes[0]
    elif scanner.kind == NULL_MOVE and not before.checkers:
        code = PASS
    else:
        raise _refusal(tree, scanner)
    tree.position = position_after(before, code)
    node = new_node(before, code, tree.position)
    if tree.comments:
        if tree.leading >= 0:
            node.comment_before = " ".join(tree.comments[tree.leading :])
            del tree.comments[tree.leading :]
        _flush_comments(tree)
    if tree.early:
        node._variations, tree.early = tree.early, []
    node.nags, tree.nags = tree.nags, ()
    tree.line.append(node)
    tree.node = node
    tree.leading = -1
    return 0


def _refusal(tree: Tree, scanner: Scanner) -> Flaw:
    """Ask the position, which knows how to explain it, why the move can't be played."""
    text = scanner.text[scanner.start : scanner.end].rstrip(":")
    cause = None
    try:
        if scanner.kind == NULL_MOVE:
            tree.position.pass_turn()
        tree.position.parse_move(text)
    except MoveError as error:
        cause = error.with_traceback(None)
    return Flaw(PgnFault.BAD_MOVE, scanner.start, text, cause)


def _remark(tree: Tree, comment: str) -> int:
    if tree.node is not None and tree.leading < 0 and not (tree.node.comment or tree.comments):
        tree.node.comment = comment
    elif comment:
        tree.comments.append(comment)
    return 0


def _mark(tree: Tree, scanner: Scanner) -> int:
    nag = scanner.number
    if tree.node is None:  # such as "better is", which stands before its move
        tree.nag_offset = scanner.start
        if nag not in tree.nags:
            tree.nags = (*tree.nags, nag)
    elif nag not in tree.node.nags:
        tree.node.nags = (*tree.node.nags, nag)
    return 0


def _open(tree: Tree, scanner: Scanner) -> int:
    if len(tree.outer) == _DEEPEST:
        raise flaw_at(scanner, PgnFault.TOO_DEEP)
    tree.outer.append(
        (
            scanner.start,
            tree.line,
            tree.node,
            tree.position,
            tree.early,
            tree.comments,
            tree.leading,
        )
    )
    if tree.node is not None:
        tree.position = tree.node.before
    tree.line, tree.node, tree.early, tree.comments, tree.leading = [], None, [], [], 0
    return 0


def _close(tree: Tree, scanner: Scanner) -> int:
    if not tree.outer:
        raise flaw_at(scanner, PgnFault.UNOPENED_VARIATION)
    variations = [tree.line] if tree.line else tree.early
    if tree.line:
        _end_line(tree, scanner)
    inside, outer = tree.comments, tree.outer.pop()
    offset, tree.line, tree.node, tree.position, tree.early, tree.comments, tree.leading = outer
    if inside:
        tree.comments.append(" ".join(inside))
    if tree.node is None:
        tree.early += variations
        tree.early_offset = offset
        return 0
    tree.leading = len(tree.comments)
    if variations:
        tree.node.variations.extend(variations)
    elif tree.nags:  # what an empty variation holds goes to the move before it
        tree.node.nags = tuple(dict.fromkeys(tree.node.nags + tree.nags))
        tree.nags = ()
    return 0


def _end_line(tree: Tree, scanner: Scanner) -> int:
    if tree.nags:
        offset = tree.nag_offset
        raise Flaw(PgnFault.MARK_WITHOUT_MOVE, offset, word_at(scanner.text, offset))
    return _flush_comments(tree)


def _flush_comments(tree: Tree) -> int:
    """Give the waiting comments to the last move, or to the game if there is none yet."""
    if not tree.comments:
        return 0
    if tree.node is None:
        tree.game.comment = " ".join(tree.comments)
    else:
        tree.node.comment = " ".join([tree.node.comment, *tree.comments]).lstrip()
    tree.comments = []
    return 0
