"""Importing an uploaded PGN file of any size, in flat memory and off the event loop.

The body goes to one temporary file and its parsed games to another, so an upload that breaks off
or is over a limit adds nothing. The games are then saved a few at a time, between others' moves.
"""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from itertools import islice
from typing import IO, Literal, TypeVar

from hanpan.app.library.importing import (
    KEPT_PROBLEMS,
    Candidate,
    ImportLimits,
    ImportObserver,
    PgnImport,
    Problem,
    TooManyGamesError,
    candidates,
    count_within_limit,
)
from hanpan.app.library.saving_order import Batch, Spool
from hanpan.chess import PgnError, read_pgn
from hanpan.chess.notation.pgn import PgnFault
from hanpan.locale import N_, _, current_language, speaking
from hanpan.phrases.library import describe_problem
from hanpan.store import Store, StoreError
from hanpan.store.visitors import Visitor
from hanpan.web.limits import Limits
from hanpan.web.models.library import UploadReport
from hanpan.web.problems import RefusedError, store_refusal, store_unavailable
from hanpan.web.rates import HOUR, Rate, allowance
from hanpan.web.storage import Storage

T = TypeVar("T")

_BATCH_GAMES = 25  # a move may have to wait for one batch
_COUNTING_STEPS = 25  # in one turn on the thread
_ANSWERED_GAMES = 200
_BYTES_A_GAME = 1_000  # what a game costs beyond its text, for the hourly limit
_OVER_THE_LIMIT = (PgnFault.TOO_LARGE, PgnFault.TOO_DENSE)
_REPORT_SECONDS = 0.5
_ABANDONED_SECONDS = 30  # a report that is this old has outlived its server


class Uploads:
    """All uploads share one thread, and take turns on it batch by batch."""

    def __init__(self, storage: Storage, limits: Limits) -> None:
        self.storage = storage
        self.limits = limits
        self.import_limits = ImportLimits(
            limits.pgn_games, limits.game_plies, limits.pgn_game_characters
        )
        self.hourly_bytes = Rate(limits.pgn_bytes_per_hour, HOUR)
        self._thread = ThreadPoolExecutor(1, "upload")

    async def in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def report(self, visitor: Visitor, key: str) -> UploadReport:
        stored = await self.storage.read_slowly(lambda store: store.uploads.load(visitor.id, key))
        if stored is None:
            detail = _("The upload broke off, or its report is gone. Importing it again is safe.")
            raise RefusedError(404, "no_such_upload", detail)
        report = UploadReport.model_validate_json(stored.report)
        if report.stage in ("reading", "saving") and stored.age > _ABANDONED_SECONDS:
            report.stage, report.stopped = "stopped", _("The server stopped during the import.")
        return report

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


class Upload(ImportObserver):
    """With a `key`, its report is stored as it goes, for a client that watches or reconnects."""

    def __init__(self, uploads: Uploads, visitor: Visitor, client: str, key: str | None) -> None:
        self.game_ids: list[int] = []
        """Those of the games that were saved first, new or not."""
        self._uploads = uploads
        self._storage = uploads.storage
        self._visitor = visitor
        self._client = client
        self._key = key
        self._language = current_language()
        self._stage: Literal["reading", "saving", "done", "stopped"] = "reading"
        self._stopped: str | None = None
        self._warnings: list[PgnError] = []
        self._ended = False
        self._charged = self._size = self._bytes_read = self._games_read = self._good_games = 0

    async def run(self, body: AsyncIterator[bytes], encoding: str | None) -> UploadReport:
        """Raises RefusedError or StoreError only if nothing has been saved."""
        with ExitStack() as files:
            try:
                received = files.enter_context(tempfile.TemporaryFile())
                parsed = Spool(files.enter_context(tempfile.TemporaryFile()))
                self._import = self._importer(received, encoding)
                await self._receive(body, received)
                async with self._reporting():
                    await self._read(received, encoding, parsed)
                    await self._save(parsed)
            except OSError:
                raise store_unavailable(disk_full=True) from None
            finally:
                self._ended = True
        return self._report()

    def problem(self, problem: Problem) -> None:
        """A file that unpacks past a limit is refused whole, with the games before that point."""
        if isinstance(problem, PgnError) and problem.fault in _OVER_THE_LIMIT:
            with speaking(self._language):  # the parser's thread has no request's language
                raise RefusedError(422, "bad_pgn", describe_problem(problem))

    def warning(self, warning: PgnError) -> None:
        if len(self._warnings) < KEPT_PROBLEMS:
            self._warnings.append(warning)

    def progress(self, bytes_read: int, games_read: int) -> None:
        if self._ended:  # the server is stopping, and waits for this thread
            raise asyncio.CancelledError
        self._bytes_read, self._games_read = bytes_read, games_read

    def _importer(self, file: IO[bytes], encoding: str | None) -> PgnImport:
        limits = self._uploads.limits
        try:
            reader = read_pgn(file, encoding, max_unpacked=limits.pgn_unpacked_bytes)
        except PgnError as error:
            raise RefusedError(422, "bad_pgn", describe_problem(error)) from None
        allowed = self._uploads.import_limits
        return PgnImport(reader, limits=allowed, visitor=self._visitor, observer=self)

    async def _receive(self, body: AsyncIterator[bytes], file: IO[bytes]) -> None:
        async for chunk in body:
            self._size += len(chunk)
            self._charge(self._size)
            await asyncio.to_thread(file.write, chunk)
        file.seek(0)

    async def _read(self, file: IO[bytes], encoding: str | None, parsed: Spool) -> None:
        """Refuses a file with no good game, or with too many."""
        try:
            await self._count(file, encoding)
            await self._parse(parsed)
        except TooManyGamesError as error:
            message = N_("Up to {limit:,} games can be imported at once. Split the file.")
            detail = _(message, limit=error.limit)
            raise RefusedError(422, "too_many_games", detail) from None
        if not self._good_games:
            detail = "\n".join(self._problems()) or _("There is no game in that PGN.")
            raise RefusedError(422, "bad_pgn", detail)

    async def _count(self, file: IO[bytes], encoding: str | None) -> None:
        uploads = self._uploads
        unpacked = uploads.limits.pgn_unpacked_bytes
        steps = count_within_limit(file, encoding, uploads.import_limits, unpacked)
        while counts := await uploads.in_thread(lambda: list(islice(steps, _COUNTING_STEPS))):
            self._charge(_BYTES_A_GAME * counts[-1])

    async def _parse(self, parsed: Spool) -> None:
        batches, characters = self._import.batches(_BATCH_GAMES), 0
        while batch := await self._uploads.in_thread(partial(_spool_next, batches, parsed)):
            self._good_games += len(batch)
            characters += sum(len(game.pgn) for game in batch)
            self._charge(characters + _BYTES_A_GAME * self._games_read)
        self._charge(characters + _BYTES_A_GAME * self._games_read)

    async def _save(self, parsed: Spool) -> None:
        self._stage = "saving"
        batches = candidates(parsed.in_saving_order())
        try:
            while batch := await self._uploads.in_thread(lambda: next(batches, None)):
                played = await self._storage.read_slowly(partial(self._import.played, batch=batch))
                game_ids = await self._storage.write(partial(self._save_batch, batch, played))
                self.game_ids += game_ids[: _ANSWERED_GAMES - len(self.game_ids)]
        except StoreError as error:
            if not self._saved_games:
                raise
            store_refusal(error)  # which logs the cause
            self._stop(_("The server could not save the rest of the games."))
        else:
            self._stage = "done"

    def _save_batch(
        self, batch: list[Candidate], played: list[list[int]], store: Store
    ) -> list[int]:
        game_ids = self._import.save(store, batch, played)
        self._store_report(store)
        return game_ids

    @asynccontextmanager
    async def _reporting(self) -> AsyncIterator[None]:
        """Store the report at the start, often in between, and at the end, whatever that is."""
        if self._key is None:
            yield
            return

        async def keep_reporting() -> None:
            while True:
                await asyncio.sleep(_REPORT_SECONDS)
                with suppress(StoreError):
                    await self._storage.write(self._store_report)

        await self._storage.write(self._begin_report)
        reporter = asyncio.create_task(keep_reporting())
        try:
            yield
        except RefusedError as refusal:
            self._stop(refusal.problem.detail)
            raise
        finally:
            reporter.cancel()
            if self._stage in ("reading", "saving"):
                self._stop(_("The server stopped during the import."))
            with suppress(StoreError):
                await self._storage.write(self._store_report)

    def _begin_report(self, store: Store) -> None:
        store.uploads.forget_old()
        self._store_report(store)

    def _store_report(self, store: Store) -> None:
        if self._key is not None:
            with speaking(self._language):  # the store's thread has no request's language
                store.uploads.save(self._visitor.id, self._key, self._report().model_dump_json())

    def _report(self) -> UploadReport:
        counts, reading = self._import.report, self._stage == "reading"
        done, total = self._saved_games, self._good_games
        if reading:
            done, total = self._bytes_read, self._size
        ended = self._stage in ("done", "stopped")
        return UploadReport(
            stage=self._stage,
            progress=min(1, done / max(1, total)),
            stopped=self._stopped,
            added=counts.added,
            already_saved=counts.already_saved,
            refused=counts.refused,
            problems=self._problems() if ended else [],
            warnings=list(map(describe_problem, self._warnings)) if ended else [],
            guessed_encodings=list(counts.guessed_encodings),
        )

    @property
    def _saved_games(self) -> int:
        return self._import.report.added + self._import.report.already_saved

    def _problems(self) -> list[str]:
        return [describe_problem(problem) for problem in self._import.report.problems]

    def _stop(self, reason: str) -> None:
        self._stage, self._stopped = "stopped", reason

    def _charge(self, total: int) -> None:
        """An upload costs its size as sent or as stored, whichever is greater."""
        if total <= self._charged:
            return
        try:
            self._uploads.hourly_bytes.take(self._client, total - self._charged)
        except RefusedError as refusal:
            limit = allowance(self._uploads.limits.pgn_bytes_per_hour, self._client)
            raise _over_hourly_limit(limit, refusal) from None
        self._charged = total


def _over_hourly_limit(limit: int, refusal: RefusedError) -> RefusedError:
    """The usual sentence asks to wait a moment, but this wait may be an hour."""
    message = N_("One address may upload {limit:,} bytes an hour. Try again in an hour.")
    code, detail = refusal.problem.code, _(message, limit=limit)
    return RefusedError(refusal.status, code, detail, retry_after=refusal.retry_after)


def _spool_next(batches: Iterator[Batch], spool: Spool) -> Batch:
    """Parse one more batch. Empty at the end."""
    if batch := next(batches, []):
        spool.add(batch)
    return batch
