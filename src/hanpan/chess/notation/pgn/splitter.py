"""Finding one game after another in a stream, with the line of each fault."""

import re
from abc import ABC, abstractmethod
from collections.abc import Generator
from contextlib import nullcontext
from typing import IO, Generic, TypeVar

from hanpan.chess.notation.pgn.cut_off import seems_cut_off
from hanpan.chess.notation.pgn.errors import ParseError, PgnError, PgnFault
from hanpan.chess.notation.pgn.game import PgnGame
from hanpan.chess.notation.pgn.limits import MAX_CHARACTERS
from hanpan.chess.notation.pgn.parser import ParseResult, parse_game
from hanpan.chess.notation.pgn.piece_letters import foreign_move
from hanpan.chess.notation.pgn.result_signal import without_result_signal
from hanpan.chess.notation.pgn.source import UNDECODABLE, Source
from hanpan.chess.notation.pgn.spellings import line_from, word_at
from hanpan.chess.notation.pgn.tags import NAME
from hanpan.chess.notation.pgn.window import MARGIN, Window

_ANY_GAME = re.compile(
    rf"""
    \[\ ?{NAME}\ ?"
    | ^[ \t]{{0,80}} (?: \[{NAME}\ ['“] | 1\ ?\.?\ ?[N♘]?[a-h][1-4] )
    """,
    re.MULTILINE | re.VERBOSE,
)
_NEXT_GAME = re.compile(rf'\n(?:(?=\[Event ")|(?<!\]\n)\n{{1,80}}(?=\[{NAME} "|1\.))')
_MOVE = r"(?:[A-Z♔-♟]?[a-h]?x?[a-hA-H][1-8]|[PN]-[KQ]B?[1-8]|O-O)[+#!?]{0,3}"
_PART_OF_GAME = re.compile(rf'"\]|\b{_MOVE}\s{{1,9}}(?:[0-9]{{1,3}}\W{{1,4}})?{_MOVE}(?!\w)')
_USUAL_GAME = 1 << 13
_LARGE_GAME = 1 << 17
_MAX_PREAMBLE_LENGTH = 1 << 16


Entry = TypeVar("Entry")


class Splitter(ABC, Generic[Entry]):
    """Walks the window through a file, and numbers the games. A subclass says what a game gives."""

    def __init__(self) -> None:
        self._window = Window(iter(()))
        self._member = ""  # the file's name, in a zip
        self._first_number = 1  # of that file's first game
        self._number = 1  # of the game that is being read, or looked for
        self.preamble = ""
        self.drops_result_signals = False
        self.longest = MAX_CHARACTERS
        self._preamble_warning: PgnError | None = None

    def entries(
        self, source: Source, owned: IO[bytes] | IO[str] | None
    ) -> Generator[Entry | PgnError | None, None, None]:
        """Each game or error, and None for skipped text."""
        with owned or nullcontext():
            yield None
            try:
                for self._member, pieces in source.files():
                    window = self._window = Window(pieces)
                    self._first_number = self._number
                    while not window.complete or window.unused:
                        entry = self._step()
                        if window.unused or not window.failure:  # else it may be cut short
                            yield entry
                    if window.failure:
                        yield self._in_member(window.failure)
            except PgnError as error:  # about the whole file
                yield error

    @abstractmethod
    def _entry(self, parsed: ParseResult) -> Entry | PgnError:
        """What to yield for a game that has been parsed, perhaps with an error."""

    def _step(self) -> Entry | PgnError | None:
        window, parsed = self._window, self._parse()
        window.offset = parsed.start
        if not parsed.game and not parsed.error:
            return self._skip_prose(parsed.end)
        entry = self._entry(parsed)
        window.offset = parsed.end
        if parsed.cut_short or (parsed.end - parsed.start > self.longest and not window.unused):
            window.offset = max(parsed.start, parsed.end - (2 if parsed.cut_short else MARGIN))
            window.skip_to(_NEXT_GAME)
        self._number += 1
        return entry

    def _parse(self) -> ParseResult:
        """Parse at the offset, reading on until the game is whole or past the limit."""
        window = self._window
        self._read_ahead()
        while True:
            parsed = parse_game(window.text, window.offset)
            if self._is_whole(parsed) or self._is_too_long(parsed.start, len(window.text) - MARGIN):
                return parsed
            window.offset = self._after_space(parsed.start)
            del parsed  # before the next try builds another
            window.extend()
            if window.unused > _LARGE_GAME:
                self._read_to_next_game()

    def _read_ahead(self) -> None:
        """Rather than read half a game in vain."""
        if not self._window.complete and self._window.unused < _USUAL_GAME:
            self._window.extend()

    def _read_to_next_game(self) -> None:
        """A search is far quicker than parsing a huge game again each time the window grows."""
        window = self._window
        while not window.complete and window.unused <= self.longest + MARGIN:
            if _NEXT_GAME.search(window.text, window.offset + window.unused // 4):
                return
            window.extend()

    def _after_space(self, start: int) -> int:
        """An offset that drops the space before a game, but not half of an escape line."""
        window = self._window
        line = max(window.offset, window.text.rfind("\n", window.offset, start) + 1)
        escaped = window.text.startswith(("%", "\ufeff%"), line)
        return line if escaped and start - line < self.longest else start

    def _is_whole(self, parsed: ParseResult) -> bool:
        return self._window.complete or parsed.reach + MARGIN < len(self._window.text)

    def _is_too_long(self, start: int, end: int) -> bool:
        """The space after a game is quick to skip, so it counts only towards the highest limit."""
        if end - start <= self.longest:
            return False
        text = self._window.text
        return end - start > MAX_CHARACTERS or bool(text[start + self.longest : end].strip())

    def _game_or_error(self, parsed: ParseResult) -> PgnGame | PgnError:
        text, start = self._window.text, parsed.start
        if self._is_too_long(start, parsed.end):
            return self._error(ParseError(PgnFault.TOO_LONG, start, line_from(text, start)))
        if self._window.damaged and (at := text.find(UNDECODABLE, start, parsed.end)) >= 0:
            word = word_at(text, at).replace(UNDECODABLE, "\ufffd")
            return self._error(ParseError(PgnFault.UNDECODABLE, at, word))
        if error := foreign_move(text, parsed) or parsed.error:
            return self._recovered(parsed, error) or self._error(error)
        assert parsed.game
        if parsed.warnings or self._preamble_warning:
            return self._with_warnings(parsed.game, parsed.warnings)
        return parsed.game

    def _with_warnings(self, game: PgnGame, warnings: list[ParseError]) -> PgnGame:
        game.warnings = [self._error(warning) for warning in warnings]
        if self._preamble_warning:
            game.warnings.insert(0, self._preamble_warning)
            self._preamble_warning = None
        return game

    def _recovered(self, parsed: ParseResult, error: ParseError) -> PgnGame | None:
        """The game without an electronic board's result signal, if that is its only fault."""
        if not self.drops_result_signals or error.fault is not PgnFault.BAD_MOVE:
            return None
        shortened = without_result_signal(self._window.text, parsed, error.offset)
        if not shortened or not shortened.game:
            return None
        for warning in shortened.warnings:
            warning.offset += parsed.start
        signal = ParseError(PgnFault.RESULT_SIGNAL, error.offset, error.token)
        return self._with_warnings(shortened.game, [*shortened.warnings, signal])

    def _skip_prose(self, comments_end: int) -> PgnError | None:
        """Go on to the next game. Text is an error anywhere but before the first game."""
        window = self._window
        if not window.unused:
            return None
        text, start = window.text, window.offset
        error = self._error(ParseError(PgnFault.STRAY_TEXT, start, line_from(text, start)))
        window.offset = max(start, comments_end - 1)
        if window.skip_to(_ANY_GAME) and self._number == self._first_number:
            end = window.offset if window.text is text else len(text)
            self.preamble = (self.preamble + text[start:end])[:_MAX_PREAMBLE_LENGTH]
            if not self._preamble_warning and (warning := _game_in(text[start:end], error)):
                self._preamble_warning = self._in_member(warning)
            return None
        return error

    def _error(self, error: ParseError) -> PgnError:
        line = self._window.line_at(error.offset)
        located = PgnError(error.fault, self._number, line, error.token[:200], error.cause)
        return self._in_member(located)

    def _in_member(self, error: PgnError) -> PgnError:
        error.member = self._member
        return error


class GameSplitter(Splitter[PgnGame]):
    def __init__(self) -> None:
        super().__init__()
        self.warns_if_cut_off = False
        self._previous_text = ""

    def _entry(self, parsed: ParseResult) -> PgnGame | PgnError:
        entry = self._game_or_error(parsed)
        if self.warns_if_cut_off and isinstance(entry, PgnGame):
            self._check_ending(entry, parsed)
        return entry

    def _check_ending(self, game: PgnGame, parsed: ParseResult) -> None:
        window = self._window
        text = window.text[parsed.start : parsed.end]
        is_last = window.complete and parsed.end == len(window.text)
        previous = self._previous_text if self._number > self._first_number else ""
        if is_last and seems_cut_off(game, text, previous):
            end = parsed.start + len(text.rstrip())
            game.warnings.append(self._error(ParseError(PgnFault.CUT_OFF, end, "")))
        self._previous_text = text


def _game_in(preamble: str, place: PgnError) -> PgnError | None:
    """A warning if the text has moves or a tag, like a game in a form that can't be read."""
    found = _PART_OF_GAME.search(preamble, 0, _MAX_PREAMBLE_LENGTH)
    if not found:
        return None
    start = preamble.rfind("\n", 0, found.start()) + 1
    line = place.line + preamble.count("\n", 0, start)
    return PgnError(PgnFault.GAME_IN_PREAMBLE, place.game, line, line_from(preamble, start))
