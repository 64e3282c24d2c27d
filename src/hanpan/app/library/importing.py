"""Importing a PGN file of any size, without doubling what is saved already.

A file may hold one game several times, as when short games have no names or dates, and all of them
are kept: a game's Nth occurrence in a file is new unless N copies of it are saved. A played game
counts as a copy of its own export.
"""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import IO, Literal, NamedTuple

from hanpan.app.library.reading import numbered_games
from hanpan.app.library.saving_order import Batch, in_saving_order
from hanpan.chess import PgnError, PgnGame
from hanpan.chess.notation.pgn import PgnFault, PgnReader
from hanpan.chess.notation.pgn.limits import MAX_CHARACTERS, MAX_TOKENS
from hanpan.chess.notation.pgn.scan import count_games
from hanpan.store import Store
from hanpan.store.importing import OccurrenceCounter, PreparedGame
from hanpan.store.ownership import CONSOLE, visitor_for
from hanpan.store.visitors import Visitor

# A batch is read with no lock held and then written at once, so a player never waits for long.
BATCH_GAMES = 500
_BATCH_CHARACTERS = 2_000_000
KEPT_PROBLEMS = 1_000


class ImportLimits(NamedTuple):
    """None is no limit. `plies` and `characters` are for one game."""

    games: int | None = None
    plies: int | None = None
    characters: int | None = None


class TooManyGamesError(Exception):
    """The file is over the limit on games."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit)
        self.limit = limit


class OversizedGame(NamedTuple):
    number: int
    unit: Literal["plies", "characters"]
    limit: int


Problem = PgnError | OversizedGame


@dataclass
class ImportReport:
    """The counts are true at any moment, also after an error or an interruption."""

    added: int = 0
    already_saved: int = 0
    refused: int = 0
    problems: list[Problem] = field(default_factory=list)
    """The first `KEPT_PROBLEMS`, so that memory stays flat. An observer is told of them all."""
    guessed_encodings: tuple[str, ...] = ()

    @property
    def found_nothing(self) -> bool:
        return not (self.added or self.already_saved or self.problems)


class ImportObserver:
    """Follows the reading of a file. A front end overrides what it shows."""

    def problem(self, problem: Problem) -> None:
        """Something was left out."""

    def warning(self, warning: PgnError) -> None:
        """A game is imported, but may not be what its author meant."""

    def progress(self, bytes_read: int, games_read: int) -> None:
        """Another game, good or bad, has been read."""


def count_within_limit(
    file: IO[bytes], encoding: str | None, limits: ImportLimits, max_unpacked: int | None = None
) -> Iterator[int]:
    """Count a file's games in short steps, and rewind it. Raises TooManyGamesError.

    This is many times as quick as finding out by importing them.
    """
    for count in count_games(file, encoding, max_unpacked, limits.characters or MAX_CHARACTERS):
        if limits.games is not None and count > limits.games:
            raise TooManyGamesError(limits.games)
        yield count
    file.seek(0)


class Candidate(NamedTuple):
    game: PreparedGame
    occurrence: int
    """1 for the first time that the file has this game, 2 for the second, and so on."""


def candidates(batches: Iterator[Batch]) -> Iterator[list[Candidate]]:
    """The batches of one file, which come in the order of saving."""
    with closing(OccurrenceCounter()) as counter:
        for games in batches:
            occurrences = counter.count([game.fingerprint for game in games])
            yield list(map(Candidate, games, occurrences))


class PgnImport:
    """The import of one file, for a visitor or else for an owner in the console.

    `run` does it all. A server takes the same steps, each in the right thread.
    """

    def __init__(
        self,
        reader: PgnReader,
        *,
        limits: ImportLimits | None = None,
        visitor: Visitor | None = None,
        owner: int = CONSOLE,
        observer: ImportObserver | None = None,
    ) -> None:
        self.report = ImportReport()
        self._reader = reader
        self._limits = limits or ImportLimits()
        self._visitor = visitor or visitor_for(owner)
        self._observer = observer or ImportObserver()
        if self._limits.characters is not None:
            reader.limit_length(self._limits.characters)

    def run(self, store: Store, batch_size: int = BATCH_GAMES) -> ImportReport:
        for batch in candidates(in_saving_order(self.batches(batch_size))):
            self.save(store, batch)
        return self.report

    def batches(self, size: int = BATCH_GAMES) -> Iterator[Batch]:
        """Read the good games, without the store. Raises TooManyGamesError."""
        return _batched(self._good_games(), size)

    def played(self, store: Store, batch: list[Candidate]) -> list[list[int]]:
        """For each game, the played games whose export it is. Slow, so it takes no lock."""
        imports = store.pgn.imports(self._visitor)
        return [imports.played_copies(game) for game, _ in batch]

    def save(
        self, store: Store, batch: list[Candidate], played: list[list[int]] | None = None
    ) -> list[int]:
        """Add the new games of a batch in one transaction, and return the IDs of all its games."""
        imports, report = store.pgn.imports(self._visitor), self.report
        played = played or self.played(store, batch)
        counts_before = report.added, report.already_saved

        def restore_counts() -> None:
            report.added, report.already_saved = counts_before

        game_ids = []
        with imports.transaction(on_rollback=restore_counts):
            for (game, occurrence), played_ids in zip(batch, played, strict=True):
                if occurrence <= len(played_ids):
                    saved_id: int | None = played_ids[occurrence - 1]
                else:
                    saved_id = imports.imported_copy(game, occurrence - len(played_ids))
                if saved_id is None:
                    saved_id = imports.insert(game)
                    report.added += 1
                else:
                    report.already_saved += 1
                game_ids.append(saved_id)
        return game_ids

    def _good_games(self) -> Iterator[PreparedGame]:
        reader, most = self._reader, self._limits.games
        for count, (number, entry) in enumerate(numbered_games(reader), 1):
            if most is not None and count > most:
                raise TooManyGamesError(most)
            self.report.guessed_encodings = reader.guessed_encodings
            if isinstance(entry, PgnError):
                self._refuse(self._reason(entry))
            elif number and (prepared := self._prepare(number, entry)):
                yield prepared
            self._observer.progress(reader.bytes_read, count)

    def _reason(self, error: PgnError) -> Problem:
        """The reader's own error for a long game would name its own, higher limit."""
        limit = self._limits.characters
        if error.fault is PgnFault.TOO_LONG and limit is not None and limit < MAX_TOKENS:
            return OversizedGame(error.game, "characters", limit)
        return error

    def _prepare(self, number: int, game: PgnGame) -> PreparedGame | None:
        """None if the game is over a limit."""
        plies, characters = self._limits.plies, self._limits.characters
        if plies is not None and len(game.main_line) > plies:
            self._refuse(OversizedGame(number, "plies", plies))
            return None
        prepared = PreparedGame.of(game)
        if characters is not None and len(prepared.pgn) > characters:
            self._refuse(OversizedGame(number, "characters", characters))
            return None
        for warning in game.warnings:
            self._observer.warning(warning)
        return prepared

    def _refuse(self, problem: Problem) -> None:
        whole_file = isinstance(problem, PgnError) and not problem.game
        self.report.refused += not whole_file
        if len(self.report.problems) < KEPT_PROBLEMS:
            self.report.problems.append(problem)
        self._observer.problem(problem)


def _batched(games: Iterator[PreparedGame], size: int) -> Iterator[Batch]:
    """If reading is interrupted or fails, the games read so far still come before the error."""
    batch: Batch = []
    characters = 0
    while True:
        try:
            game = next(games, None)
        except (KeyboardInterrupt, OSError):
            if batch:
                yield batch
            raise
        if game is None:
            break
        batch.append(game)
        characters += len(game.pgn)
        if len(batch) >= size or characters >= _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
