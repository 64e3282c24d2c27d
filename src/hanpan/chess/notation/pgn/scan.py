"""Reading only the tags of a file's games, and parsing just the games that are wanted."""

import os
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

from hanpan.chess.notation.pgn.errors import PgnError
from hanpan.chess.notation.pgn.game import PgnGame
from hanpan.chess.notation.pgn.limits import MAX_CHARACTERS
from hanpan.chess.notation.pgn.parser import ParseResult
from hanpan.chess.notation.pgn.reader import parse_pgn
from hanpan.chess.notation.pgn.skimmer import Skimmer
from hanpan.chess.notation.pgn.source import Source, known_encoding
from hanpan.chess.notation.pgn.splitter import Splitter
from hanpan.chess.notation.pgn.tags import Tags


class ScannedGame(NamedTuple):
    """A game's `tags` and its `text`, whose moves have not been checked."""

    tags: dict[str, str]
    text: str
    number: int
    line: int
    """Where it starts. This and `number` count from 1."""
    member: str
    """The file's name, in a zip."""

    def parse(self) -> PgnGame:
        """The whole game. Raises PgnError, with its place in the file."""
        try:
            game = next(parse_pgn(self.text))
        except PgnError as error:
            raise self._located(error) from None
        game.warnings = [self._located(warning) for warning in game.warnings]
        return game

    def __repr__(self) -> str:
        return f"<ScannedGame {self.tags['White']!r} - {self.tags['Black']!r}>"

    def _located(self, error: PgnError) -> PgnError:
        line = self.line + error.line - 1
        located = PgnError(error.fault, self.number, line, error.token, error.cause)
        located.member = self.member
        return located


def scan_pgn(
    file: str | os.PathLike[str] | IO[bytes] | IO[str], encoding: str | None = None
) -> Iterator[ScannedGame]:
    """Stream the games of whatever `read_pgn` reads, without parsing their moves.

    `next()` raises PgnError for text that is no game, and goes on when called again.
    """
    codec = None if encoding is None else known_encoding(encoding)
    if isinstance(file, str | os.PathLike):
        stream = Path(file).open("rb")  # noqa: SIM115
        batches = _Scan().entries(Source(stream, codec, None), stream)
    else:
        batches = _Scan().entries(Source(file, codec, None), None)
    next(batches)  # from here on, dropping the iterator closes the file
    return chain.from_iterable(map(_games_of, filter(None, batches)))


def count_games(
    stream: IO[bytes], encoding: str | None, max_unpacked: int | None, longest: int
) -> Iterator[int]:
    """The number of games so far, good or bad, after each short step. Faults are passed over.

    No game of over `longest` characters is parsed whole.
    """
    codec = None if encoding is None else known_encoding(encoding)
    scan, count = _Scan(), 0
    scan.longest = min(longest, MAX_CHARACTERS)
    for batch in scan.entries(Source(stream, codec, max_unpacked, guessing=False), None):
        count += len(batch) if isinstance(batch, list) else 0
        yield count


def _games_of(batch: list[ScannedGame] | PgnError) -> Iterator[ScannedGame]:
    """An error ends only this iterator, so that the chain goes on after it."""
    if isinstance(batch, PgnError):
        raise batch
    yield from batch


_from_fields = partial(tuple.__new__, ScannedGame)  # several times as quick as the constructor


class _Scan(Splitter[list[ScannedGame]]):
    """Skims the plain games in the window, and leaves any other to the parser."""

    def __init__(self) -> None:
        super().__init__()
        self._skimmer = Skimmer()

    def _step(self) -> list[ScannedGame] | PgnError | None:
        self._read_ahead()
        return self._skim() or super()._step()

    def _skim(self) -> list[ScannedGame]:
        window, skimmer = self._window, self._skimmer
        skimmer.move_to(window.text, window.offset, window.line_at(window.offset))
        games = skimmer.skim(self._number, self._member)
        self._number += len(games)
        window.move_to(skimmer.offset, skimmer.line)
        return list(map(_from_fields, games))

    def _entry(self, parsed: ParseResult) -> list[ScannedGame]:
        window = self._window
        tags = parsed.game.tags if parsed.game else Tags(parsed.tags or {})
        text, line = window.text[parsed.start : parsed.end], window.line_at(parsed.start)
        return [ScannedGame(tags, text, self._number, line, self._member)]
