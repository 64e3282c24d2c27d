"""`hanpan games import`, with a progress bar, and a line for each game that is refused."""

from typing import NamedTuple

from hanpan.app.library.importing import ImportObserver, ImportReport, PgnImport, Problem
from hanpan.chess import PgnError, read_pgn
from hanpan.console import pgn_files
from hanpan.console.database import current_owner, opened_store
from hanpan.console.follow_up import command_line
from hanpan.console.reading_progress import ShowProgress, reading_progress
from hanpan.console.streams import on_terminal, warn
from hanpan.locale import _
from hanpan.phrases.library import describe_problem
from hanpan.store import Store


class ImportOptions(NamedTuple):
    database: str | None
    files: tuple[str, ...]
    encoding: str | None


def import_files(options: ImportOptions) -> bool:
    """Return whether every file and game went in."""
    pgn_files.check_encoding(options.encoding)
    reports: list[ImportReport] = []
    with opened_store(options.database, read_only=False) as store:
        owner = current_owner(store)
        try:
            complete = pgn_files.read_each(
                options.files,
                lambda path: _import_file(store, owner, path, options.encoding, reports),
            )
        finally:  # after Ctrl-C or on a full disk too, since the counted games are saved
            print(_summary(reports))
    if on_terminal() and any(report.added for report in reports):
        insights = command_line("insights", database=options.database)
        print(_("To see what to work on: {command}", command=insights))
    return complete


def _import_file(
    store: Store, owner: int, path: str, encoding: str | None, reports: list[ImportReport]
) -> bool:
    """The file's report joins `reports` at the start, so that an interruption keeps its counts."""
    try:
        with pgn_files.open_input(path) as stream, reading_progress(path, stream) as show_progress:
            job = PgnImport(
                read_pgn(stream, encoding), owner=owner, observer=_Printer(path, show_progress)
            )
            reports.append(job.report)
            report = job.run(store)
    except BrokenPipeError:
        raise
    except OSError as error:
        warn(pgn_files.describe_read_error(path, error))
        return False
    pgn_files.show_guessed_encodings(path, report.guessed_encodings)
    if report.found_nothing:
        warn(pgn_files.describe_no_games(path))
    return not (report.found_nothing or report.problems)


def _summary(reports: list[ImportReport]) -> str:
    return _(
        "Imported: {added:,}. Already saved: {known:,}. Refused: {refused:,}.",
        added=sum(report.added for report in reports),
        known=sum(report.already_saved for report in reports),
        refused=sum(report.refused for report in reports),
    )


class _Printer(ImportObserver):
    def __init__(self, path: str, show_progress: ShowProgress) -> None:
        self._path = path
        self._show_progress = show_progress

    def problem(self, problem: Problem) -> None:
        warn(f"{self._path}: {describe_problem(problem)}")

    def warning(self, warning: PgnError) -> None:
        pgn_files.show_warning(self._path, warning)

    def progress(self, bytes_read: int, games_read: int) -> None:
        self._show_progress(bytes_read, games_read)
