"""Moves as they are said aloud, for a learner who may not read notation yet."""

from collections.abc import Sequence

from hanpan.chess import Kind, Move, Placed, Position
from hanpan.engine.review.finding import walk
from hanpan.locale import _
from hanpan.phrases.chess import describe_move, piece_name, side_name


def name_move(position: Position, move: Move) -> str:
    """A legal move as "knight to f3". It fits into a sentence wherever "Nf3" does."""
    if position.is_castling(move):
        kingside = move.target.file > move.origin.file
        return _("kingside castling") if kingside else _("queenside castling")
    facts = {"piece": piece_name(Placed.at(position, move.origin).kind), "target": move.target}
    if _is_ambiguous(position, move):
        name = _("{piece} from {origin} to {target}", origin=move.origin, **facts)
    else:
        name = _("{piece} to {target}", **facts)
    if move.promotion and move.promotion is not Kind.QUEEN:
        return _("{move} (becoming a {piece})", move=name, piece=piece_name(move.promotion))
    return name


def name_line(position: Position, line: Sequence[Move]) -> str:
    """Each move with its side. A single move has room for a whole sentence."""
    if len(line) == 1:
        return describe_move(position, line[0])
    return " ".join(
        _("{side}: {move}.", side=side_name(before.turn), move=name_move(before, move))
        for before, move in walk(position, line)
    )


def _is_ambiguous(position: Position, move: Move) -> bool:
    """Whether another piece of its kind can go to the same square."""
    piece = position.piece_at(move.origin)
    rivals = (it for it in position.legal_moves() if it.target == move.target)
    return any(it.origin != move.origin and position.piece_at(it.origin) == piece for it in rivals)
