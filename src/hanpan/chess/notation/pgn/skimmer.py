"""Reading the tags of games in export format, without reading their moves.

The skimmer stops at any game whose tags or end need the parser's judgement.
"""

from hanpan.chess.notation.pgn import tags
from hanpan.chess.notation.pgn.limits import MAX_TAGS
from hanpan.chess.notation.pgn.tags import Tags

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.notation.pgn.tokens import find_letter, letter_at, letters_of

_MAX_TAGS = MAX_TAGS
_PROPER_NAMES = tags.PROPER_NAMES
_RESULTS = ("1-0", "0-1", "1/2-1/2", "*")
_MAX_NAME_LENGTH = 255


class Skimmer:
    """`offset` and `line` are where the next game starts."""

    def __init__(self) -> None:
        self.move_to("", 0, 1)
        self._names: list[str] = []  # of the latest game's tags, which most games repeat

    def move_to(self, text: str, offset: int, line: int) -> None:
        self._text, self._letters = text, letters_of(text)
        self.offset, self.line = offset, line
        self._cursor = self._lines_read = 0

    def skim(self, number: int, member: str) -> "list[tuple[Tags, str, int, int, str]]":
        """The fields of a `ScannedGame` for each plain game that another follows."""
        games: list[tuple[Tags, str, int, int, str]] = []
        while True:
            self._cursor, self._lines_read = self.offset, 0
            found = self._read_tags()
            if found is None or not self._skip_movetext(found):
                return games
            text = self._text[self.offset : self._cursor]
            games.append((found, text, number + len(games), self.line, member))
            self.offset = self._cursor
            self.line += self._lines_read

    def _read_tags(self) -> "Tags | None":
        """Read strict tags, one on each line."""
        text, letters, found = self._text, self._letters, Tags()
        while letter_at(letters, self._cursor) == "[" and self._lines_read < _MAX_TAGS:
            name = self._read_name(self._lines_read)
            start = end = self._cursor + len(name) + 3
            if not name or letter_at(letters, start - 1) != '"':
                return None
            while letter_at(letters, end) not in '"\\\n':
                end += 1
            closed = letter_at(letters, end) == '"' and letter_at(letters, end + 1) == "]"
            if not closed or letter_at(letters, end + 2) != "\n":
                return None
            found[name] = text[start:end]
            self._cursor = end + 3
            self._lines_read += 1
        return found if len(found) == self._lines_read else None  # else a tag is repeated

    def _read_name(self, index: int) -> str:
        """The name after the bracket, if a space follows it; otherwise empty."""
        text, letters, start = self._text, self._letters, self._cursor + 1
        if index < len(self._names):
            name = self._names[index]
            if _has_word(letters, start, name):
                return name
        end = start
        while end - start < _MAX_NAME_LENGTH and _is_name_letter(letter_at(letters, end)):
            end += 1
        name = text[start:end] if letter_at(letters, end) == " " else ""
        name = _PROPER_NAMES.get(name, name)
        self._names[index : index + 1] = [name]
        return name

    def _skip_movetext(self, tags: Tags) -> bool:
        """Skip one paragraph, which must end with the Result tag's value and precede a tag."""
        text, letters = self._text, self._letters
        self._skip_line_ends()
        start = self._cursor
        while True:
            end = find_letter(text, "\n", self._cursor, len(text))
            if end < 0:
                return False
            self._cursor = end
            if letter_at(letters, end + 1) == "\n":
                break
            first_move = letter_at(letters, end + 1) == "1" and letter_at(letters, end + 2) == "."
            if first_move or letter_at(letters, end + 1) == "%":
                return False  # perhaps a game without tags, or an escape line
            self._skip_line_ends()
        self._skip_line_ends()
        result = tags.get("Result")
        if result not in _RESULTS or not text.endswith(result, start, end):
            return False
        return letter_at(letters, self._cursor) == "[" and self._is_plain_movetext(start, end)

    def _is_plain_movetext(self, start: int, end: int) -> bool:
        """Whether it has no tag, and no comment that is left open."""
        text = self._text
        if find_letter(text, '"', start, end) >= 0 and text.find('"]', start, end) >= 0:
            return False
        closing = text.rfind("}", start, end)
        return find_letter(text, "{", max(start, closing), end) < 0

    def _skip_line_ends(self) -> int:
        while self._cursor < len(self._text) and letter_at(self._letters, self._cursor) == "\n":
            self._cursor += 1
            self._lines_read += 1
        return 0


def _has_word(letters: str, start: int, word: str) -> bool:
    """Whether the word and a space stand at an offset."""
    for index in range(len(word)):
        if letter_at(letters, start + index) != word[index]:
            return False
    return letter_at(letters, start + len(word)) == " "


def _is_name_letter(letter: str) -> bool:
    return ord("a") <= ord(letter) | 32 <= ord("z") or ord("0") <= ord(letter) <= ord("9")
