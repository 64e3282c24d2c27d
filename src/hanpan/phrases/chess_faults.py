"""A sentence for each way in which a move or a FEN can be wrong. Each one teaches the rule."""

from hanpan.chess.errors import FenFault, Reason
from hanpan.chess.pieces import Kind
from hanpan.locale import N_

# Reason.WRONG_PATTERN, for each piece.
PATTERNS = {
    Kind.PAWN: N_(
        "The pawn on {origin} can't go to {target}: a pawn moves one square forward (or two "
        "on its first move), and takes one square diagonally forward."
    ),
    Kind.KNIGHT: N_(
        "The knight on {origin} can't go to {target}: a knight moves in an L, two squares one"
        " way and one to the side."
    ),
    Kind.BISHOP: N_("The bishop on {origin} can't go to {target}: a bishop moves along diagonals."),
    Kind.ROOK: N_(
        "The rook on {origin} can't go to {target}: a rook moves straight along a rank or a file."
    ),
    Kind.QUEEN: N_(
        "The queen on {origin} can't go to {target}: a queen moves along a rank, a file or a "
        "diagonal."
    ),
    Kind.KING: N_(
        "The king on {origin} can't go to {target}: a king moves one square in any direction."
    ),
}

REFUSALS = {
    Reason.GAME_OVER: N_("The game is over."),
    Reason.EMPTY_ORIGIN: N_("There is no piece on {origin} to move."),
    Reason.OPPONENTS_PIECE: N_("The {piece} on {origin} is {side}'s, and it is {opponent}'s turn."),
    Reason.SAME_SQUARE: N_(
        "The {piece} is already on {origin}: a move goes to a different square."
    ),
    Reason.OWN_PIECE_ON_TARGET: N_(
        "Your own {culprit} is on {target}, and you can't take your own pieces."
    ),
    Reason.BLOCKED: N_(
        "The {piece} on {origin} is blocked by the {culprit} on {culprit_square}: only a "
        "knight can jump."
    ),
    Reason.LATE_DOUBLE_STEP: N_(
        "The pawn on {origin} has already moved: a pawn may go two squares only on its first move."
    ),
    Reason.PAWN_HAS_NOTHING_TO_TAKE: N_(
        "There is nothing to take on {target}: a pawn goes diagonally only when it takes."
    ),
    Reason.PAWN_TAKES_STRAIGHT: N_(
        "The pawn on {origin} can't take the {culprit} on {target}: a pawn takes diagonally, "
        "never straight ahead."
    ),
    Reason.PROMOTION_MISSING: N_(
        "A pawn that reaches {target} must become a queen, rook, bishop or knight."
    ),
    Reason.PROMOTION_MISPLACED: N_(
        "The {piece} going to {target} can't be promoted: only a pawn that reaches the last "
        "rank can."
    ),
    Reason.NO_SUCH_PIECE: N_("{side} has no {piece} to move to {target}."),
    Reason.NO_PIECE_REACHES: N_("No {piece} of {side}'s can go to {target} that way."),
    Reason.CASTLING_NOT_IN_RULES: N_(
        "There is no castling under the capture rules. It needs the standard rules."
    ),
    Reason.EN_PASSANT_NOT_IN_RULES: N_(
        "There is nothing to take on {target}, and no en passant under the capture rules. It"
        " needs the standard rules."
    ),
    Reason.EN_PASSANT_EXPIRED: N_(
        "The pawn on {culprit_square} can't be taken en passant: that is allowed only right "
        "after a double step."
    ),
    Reason.STILL_IN_CHECK: N_(
        "Your king is in check from the {culprit} on {culprit_square}, and that move doesn't "
        "stop it."
    ),
    Reason.PINNED: N_(
        "The {piece} on {origin} is pinned to your king by the {culprit} on {culprit_square}."
    ),
    Reason.EXPOSES_KING: N_(
        "Taking en passant would open your king to the {culprit} on {culprit_square}."
    ),
    Reason.KING_INTO_CHECK: N_(
        "The king can't go to {target}: the {culprit} on {culprit_square} would attack it there."
    ),
    Reason.CASTLING_RIGHT_LOST: N_(
        "You can't castle on that side: the king and the rook on {culprit_square} must both "
        "be there and never have moved."
    ),
    Reason.CASTLING_BLOCKED: N_(
        "You can't castle while the {culprit} on {culprit_square} stands between the king and"
        " the rook."
    ),
    Reason.CASTLING_IN_CHECK: N_(
        "You can't castle while in check from the {culprit} on {culprit_square}."
    ),
    Reason.CASTLING_THROUGH_CHECK: N_(
        "You can't castle: the king would cross or land on {target}, which the {culprit} on "
        "{culprit_square} attacks."
    ),
    Reason.CASTLING_NO_ROOK: N_(
        "You can't castle on that side: the king and a rook there must both never have moved."
    ),
    Reason.CASTLING_PATH_BLOCKED: N_(
        "You can't castle: the king or the rook would cross or land on {culprit_square}, where"
        " the {culprit} stands."
    ),
    Reason.CASTLING_NEEDS_ROOK_TARGET: N_(
        "In Chess960 you castle by moving the king onto its rook: from {origin} to"
        " {culprit_square}."
    ),
}

FEN_FAULTS = {
    FenFault.FIELD_COUNT: N_(
        "A FEN needs the pieces, the side to move, the castling rights and the en passant "
        "square, then at most two counters; got '{text}'."
    ),
    FenFault.RANK_COUNT: N_(
        "The FEN's piece placement needs eight ranks separated by '/'; got '{text}'."
    ),
    FenFault.RANK_LENGTH: N_("The rank '{text}' in the FEN does not have eight squares."),
    FenFault.PIECE_LETTER: N_(
        "'{text}' in the FEN's piece placement is neither a piece nor a number from 1 to 8."
    ),
    FenFault.TURN: N_("The FEN's side to move must be w or b, not '{text}'."),
    FenFault.CASTLING: N_(
        "The FEN's castling rights must be some of KQkq, or -, not '{text}'. Only Chess960 also"
        " names rooks by their files."
    ),
    FenFault.EN_PASSANT: N_(
        "The FEN's en passant square must be on the third or sixth rank, or -, not '{text}'."
    ),
    FenFault.HALFMOVE_CLOCK: N_(
        "The FEN's halfmove clock must be a whole number of up to 12 digits, not '{text}'."
    ),
    FenFault.MOVE_NUMBER: N_(
        "The FEN's move number must be a whole number of up to 12 digits, not '{text}'."
    ),
    FenFault.MISSING_KING: N_("{text} has no king in the FEN."),
    FenFault.EXTRA_KING: N_("{text} has more than one king in the FEN."),
    FenFault.PAWN_ON_BACK_RANK: N_(
        "The FEN has a pawn on {text}, but pawns never stand on the first or last rank."
    ),
    FenFault.OPPONENT_IN_CHECK: N_(
        "{text} is in check in the FEN, but it is the other side's turn."
    ),
}
