"""Danger to a king, short of a forced mate."""

from hanpan.chess import Color, Kind, Piece, Position, Square
from hanpan.chess.motifs.geometry import relative_rank
from hanpan.chess.motifs.mate import mating_move
from hanpan.engine.review.causes.cause import Cause, CauseKind
from hanpan.engine.review.causes.comparison import Comparison


def mate_threat(lines: Comparison, length: int = 0) -> Cause | None:
    """One of the side's first two moves threatens mate in one."""
    for step in lines.own_steps(2):
        reply = lines.reply_to(step)
        traded = step.victim and reply and reply.move.target == step.move.target
        if step.checkers or traded or (length and step.ply >= length - 1):
            continue
        if mate := mating_move(step.after.pass_turn()):
            king = step.after.king(step.after.turn)
            assert king is not None
            length, arrows = length or step.ply + 2, [(mate.origin, mate.target)]
            return lines.cause(
                CauseKind.MATE_THREAT, length, step.ply + 1, [mate.origin, king], arrows
            )
    return None


def king_attack(lines: Comparison) -> Cause | None:
    """Two checks in the side's first three moves; without a queen, three by different pieces."""
    checks = [step for step in lines.own_steps(3) if step.after.is_check()]
    if len(checks) < 2 or lines.lead < 0 or (lines.missed and checks[0].ply > 0):
        return None
    hunt = len(checks) == 3 and len({step.kind for step in checks}) > 1
    if not (hunt or _has_queen(checks[1].after, lines.side)):
        return None
    first, king = checks[0], checks[0].after.king(lines.side.opponent)
    assert king is not None
    squares = [first.checkers[0], king]
    return lines.cause(CauseKind.KING_ATTACK, checks[-1].ply + 1, first.ply + 1, squares)


def king_shelter(lines: Comparison) -> Cause | None:
    """A pawn in front of the opponent's king on the wing moves away, or is taken."""
    owner, steps = lines.side.opponent, lines.steps[: lines.first + 4]
    king = lines.start.king(owner)
    if king is None or relative_rank(king, owner) > 1 or king.file in (3, 4):
        return None
    if not _has_queen(steps[-1].after, lines.side) or (lines.missed and lines.lead < 0):
        return None
    if len(_shield(steps[-1].after, owner, king)) >= len(_shield(lines.start, owner, king)):
        return None
    for step in steps:
        if step.before.king(owner) != king:
            break
        before, after = _shield(step.before, owner, king), _shield(step.after, owner, king)
        if len(after) < len(before) and (step.victim or step.ply == 0):
            length = min(len(steps), step.ply + 2)
            pawn, arrows = min(before - after), [(step.move.origin, step.move.target)]
            return lines.cause(CauseKind.KING_SHELTER, length, step.ply, [pawn, king], arrows)
    return None


def castling(lines: Comparison) -> Cause | None:
    """The better move castles, or the played one leads to a king's move that gives up the right."""
    mover = lines.start.turn
    if not any(relative_rank(rook, mover) == 0 for rook in lines.start.castling_rights):
        return None
    for step in lines.steps[: 1 if lines.missed else 3 : 2]:
        if step.kind is Kind.KING:
            if step.castles != lines.missed or not _has_queen(step.after, mover.opponent):
                return None
            arrows = [(step.move.origin, step.move.target)]
            length = step.ply + 1
            return lines.cause(CauseKind.CASTLING, length, step.ply, [step.move.origin], arrows)
    return None


def _shield(position: Position, color: Color, king: Square) -> set[Square]:
    """A side's pawns on its king's file or beside it, one or two ranks ahead."""
    return {
        square
        for square, piece in position.pieces().items()
        if piece == Piece(color, Kind.PAWN)
        and abs(square.file - king.file) <= 1
        and 1 <= relative_rank(square, color) - relative_rank(king, color) <= 2
    }


def _has_queen(position: Position, color: Color) -> bool:
    return Piece(color, Kind.QUEEN) in position.pieces().values()
