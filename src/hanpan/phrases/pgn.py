"""Why a PGN file, or one game in it, was not read."""

from hanpan.chess.notation.pgn import PgnError, PgnFault, limits
from hanpan.locale import N_, _
from hanpan.phrases.chess import describe_error
from hanpan.text.packed import MAX_RATIO
from hanpan.text.safety import excerpt

_FAULTS = {
    PgnFault.UNKNOWN_ENCODING: N_("There is no such encoding: {name}"),
    PgnFault.PACKED: N_("This {token} file is not PGN text. Unpack it, or save it as plain text."),
    PgnFault.BINARY: N_("This file is not PGN text. Export the games as PGN first."),
    PgnFault.DAMAGED: N_(
        "This {token} file is damaged or cut short, so the rest of it can't be read."
    ),
    PgnFault.ENCRYPTED: N_("This zip file has a password. Unpack it first."),
    PgnFault.ZIP_METHOD: N_(
        "This zip file is not packed by the usual method, deflate. Unpack it first."
    ),
    PgnFault.NO_MEMBER: N_("This zip file has no PGN file in it."),
    PgnFault.TOO_MANY_MEMBERS: N_("This zip file has too many files in it. Join them into one."),
    PgnFault.TOO_LARGE: N_("This file unpacks to more than the limit of {limit} bytes."),
    PgnFault.TOO_DENSE: N_(
        "This file unpacks to more than the limit of {limit} times its size."
        " If you trust it, unpack it first."
    ),
    PgnFault.UNDECODABLE: N_(
        "The bytes in '{token}' do not fit the encoding. Name another, such as cp949 or cp1252."
    ),
    PgnFault.STRAY_TEXT: N_("'{token}' is no part of a game. The text up to the next is left out."),
    PgnFault.BAD_TAG: N_("'{token}' is not a tag. A tag looks like [White \"Name\"]."),
    PgnFault.BAD_FEN: N_("The FEN tag '{token}' can't be used. {cause}"),
    PgnFault.VARIANT: N_(
        "The variant '{token}' is not supported."
        " Standard chess, Chess960 and the capture rules are."
    ),
    PgnFault.BAD_MOVE: N_("The move '{token}' can't be played. {cause}"),
    PgnFault.UNKNOWN_TOKEN: N_("'{token}' is not a move, a mark or a result."),
    PgnFault.MARK_WITHOUT_MOVE: N_("The mark '{token}' has no move to go with."),
    PgnFault.AFTER_RESULT: N_("'{token}' comes after the result of the game."),
    PgnFault.UNCLOSED_COMMENT: N_("The comment '{token}' is never closed."),
    PgnFault.UNCLOSED_VARIATION: N_("The variation that opens with '{token}' is never closed."),
    PgnFault.UNOPENED_VARIATION: N_("'{token}' closes a variation, but none is open."),
    PgnFault.VARIATION_WITHOUT_MOVE: N_(
        "'{token}' opens a variation, but the game has no move for it to replace."
    ),
    PgnFault.TOO_LONG: N_("The game at '{token}' is over the limit of {limit} characters."),
    PgnFault.TOO_MANY_TOKENS: N_(
        "At '{token}' the game goes over the limit of {limit} moves, numbers and remarks."
    ),
    PgnFault.TOO_MANY_TAGS: N_("At '{token}' the game goes over the limit of {limit} tags."),
    PgnFault.TOO_DEEP: N_("At '{token}' the variations go over the limit of {limit} levels."),
    PgnFault.FOREIGN_LETTERS: N_(
        "'{token}' seems to use another language's piece letters."
        " Save the game with the English ones: K king, Q queen, R rook, B bishop, N knight."
    ),
    PgnFault.RESULT_SIGNAL: N_(
        "The game is kept up to its last legal move. The illegal '{token}' after it is left out:"
        " electronic boards signal the result with such a king move."
    ),
    PgnFault.DOUBTFUL_COMMENT: N_(
        "The comment '{token}' runs over moves into the next one. Its closing brace may be missing."
    ),
    PgnFault.REPEATED_TAG: N_("{token} is replaced by a later tag of the same name."),
    PgnFault.RESULT_CONFLICT: N_(
        "The moves end with '{token}', but the Result tag differs. The tag is kept."
    ),
    PgnFault.WRONG_NUMBER: N_(
        "The move number '{token}' does not fit. Moves may be missing, or belong to another game."
    ),
    PgnFault.CASTLING_DROPPED: N_(
        "The FEN '{token}' has castling rights that only Chess960 allows, so they were dropped."
        ' To keep them, add [Variant "Chess960"].'
    ),
    PgnFault.GAME_IN_PREAMBLE: N_(
        "'{token}' looks like part of a game, but stands in the text before it and is left out."
    ),
    PgnFault.CUT_OFF: N_(
        "The text ends before this game's result, so it may have been cut off."
        " The game is kept as far as it goes, but later moves and games may be missing."
    ),
}
_WITH_FEN = (PgnFault.BAD_FEN, PgnFault.CASTLING_DROPPED)
_LIMITS = {
    PgnFault.TOO_DENSE: MAX_RATIO,
    PgnFault.TOO_LONG: limits.MAX_CHARACTERS,
    PgnFault.TOO_MANY_TOKENS: limits.MAX_TOKENS,
    PgnFault.TOO_MANY_TAGS: limits.MAX_TAGS,
    PgnFault.TOO_DEEP: limits.MAX_VARIATION_DEPTH,
}


def describe_pgn_error(error: PgnError) -> str:
    """One line with the game, line, token and cause. It serves for a game's warnings too."""
    token = excerpt(error.token, 90 if error.fault in _WITH_FEN else 40)
    given_limit = error.fault is PgnFault.TOO_LARGE and token.isdecimal()
    limit = int(token) if given_limit else _LIMITS.get(error.fault, 0)
    fault = _(
        _FAULTS[error.fault],
        token=token,
        name=token,
        cause=describe_error(error.cause) if error.cause else "",
        limit=f"{limit:,}",
    )
    if error.game:
        fault = _(
            "Game {game}, line {line}: {fault}", game=error.game, line=error.line, fault=fault
        )
    return f"{excerpt(error.member, 80)}: {fault}" if error.member else fault
