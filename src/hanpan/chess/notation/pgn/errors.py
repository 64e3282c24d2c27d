"""What can be wrong with a PGN file or with one game in it."""

from enum import Enum

from hanpan.chess.errors import ChessError
from hanpan.chess.notation.pgn.limits import (
    MAX_CHARACTERS,
    MAX_TAGS,
    MAX_TOKENS,
    MAX_VARIATION_DEPTH,
)
from hanpan.text.packed import FREE_BYTES, MAX_RATIO
from hanpan.text.safety import excerpt


class PgnFault(Enum):
    UNKNOWN_ENCODING = "unknown encoding"
    PACKED = "the file is an archive or a document, not PGN text"
    BINARY = "the file is not text"
    DAMAGED = "the packed file is damaged or cut short"
    ENCRYPTED = "the zip file is encrypted"
    ZIP_METHOD = "the zip file is packed by another method than deflate"
    NO_MEMBER = "the zip file has no PGN file in it"
    TOO_MANY_MEMBERS = "the zip file has too many files in it"
    TOO_LARGE = "the file unpacks to more bytes than the limit"
    TOO_DENSE = f"the file unpacks to over {FREE_BYTES:,} bytes and {MAX_RATIO} times its size"
    UNDECODABLE = "bytes that do not fit the encoding"
    STRAY_TEXT = "text that is no part of a game"
    BAD_TAG = "malformed tag"
    BAD_FEN = "bad FEN tag"
    VARIANT = "unsupported variant"
    BAD_MOVE = "bad move"
    FOREIGN_LETTERS = "the piece letters seem to be those of another language, not K Q R B N"
    UNKNOWN_TOKEN = "not a move, mark or result"
    MARK_WITHOUT_MOVE = "a mark with no move"
    AFTER_RESULT = "text after the result"
    UNCLOSED_COMMENT = "a comment is never closed"
    UNCLOSED_VARIATION = "a variation is never closed"
    UNOPENED_VARIATION = "no variation is open"
    VARIATION_WITHOUT_MOVE = "a variation has no move to replace"
    TOO_LONG = f"the game has over {MAX_CHARACTERS:,} characters"
    TOO_MANY_TOKENS = f"the game has over {MAX_TOKENS:,} moves, numbers, marks and comments"
    TOO_MANY_TAGS = f"the game has over {MAX_TAGS:,} tags"
    TOO_DEEP = f"variations are nested over {MAX_VARIATION_DEPTH:,} deep"
    # These are only warnings: the game is read.
    DOUBTFUL_COMMENT = "a comment runs over moves into another, so its brace may be missing"
    REPEATED_TAG = "a later tag of the same name replaces this value"
    RESULT_CONFLICT = "the Result tag overrides this result"
    WRONG_NUMBER = "the move number does not fit, so moves may be missing or doubled"
    RESULT_SIGNAL = "an illegal last king move, which signals the result, is left out"
    CASTLING_DROPPED = "the FEN has castling rights of Chess960, but no Variant tag says so"
    GAME_IN_PREAMBLE = "moves or a tag stand in the text before the first game"
    CUT_OFF = "the file ends before the game's result, so it may have been cut off"


class PgnError(ChessError):
    """A game that was not read. `game` and `line` count from 1; both are 0 for a whole file.

    `token` is the text at fault, and `cause` the MoveError or FenError behind it, if any.
    In a zip, `member` names the file, and `line` counts within it.
    """

    member = ""

    def __init__(
        self, fault: PgnFault, game: int, line: int, token: str, cause: ChessError | None = None
    ) -> None:
        super().__init__(fault, game, line, token, cause)
        self.fault = fault
        self.game = game
        self.line = line
        self.token = token
        self.cause = cause

    def __str__(self) -> str:
        place = f"game {self.game}, line {self.line}: " if self.game else ""
        if self.member:
            place = f"{excerpt(self.member)}: {place}"
        token = f": '{excerpt(self.token)}'" if self.token else ""
        if self.fault is PgnFault.BAD_MOVE:
            return f"{place}{self.cause}"
        return f"{place}{self.fault.value}{token}" + (f" ({self.cause})" if self.cause else "")


class ParseError(Exception):
    """A fault at an offset in the text. The reader adds the game and the line."""

    def __init__(
        self, fault: PgnFault, offset: int, token: str, cause: ChessError | None = None
    ) -> None:
        self.fault = fault
        self.offset = offset
        self.token = token
        self.cause = cause
