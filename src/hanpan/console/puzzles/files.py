"""`hanpan puzzles import`, `export` and `clear`."""

from typing import NamedTuple

from hanpan.app.learn.puzzles.collection import PuzzleFilter, all_puzzles
from hanpan.app.learn.puzzles.importing import ImportReport, PuzzleImport
from hanpan.chess import Theme
from hanpan.console import pgn_files
from hanpan.console.database import database_file, opened_store
from hanpan.console.errors import UsageError
from hanpan.console.output import open_output
from hanpan.console.reading_progress import reading_progress
from hanpan.console.streams import warn
from hanpan.formats.puzzles import HIGHEST_RATING, RowError, write_puzzles
from hanpan.locale import _
from hanpan.phrases.puzzle_files import describe_row_error, describe_unpack_error
from hanpan.phrases.puzzles import find_theme
from hanpan.store import Store
from hanpan.text.packed import UnpackError

MOST_NAMED = 1_000  # bad rows


class FilterOptions(NamedTuple):
    min_rating: int | None
    max_rating: int | None
    themes: tuple[str, ...]

    def to_filter(self) -> PuzzleFilter:
        least = self.min_rating or 0
        most = HIGHEST_RATING if self.max_rating is None else self.max_rating
        if least > most:
            raise UsageError(_("--min-rating is above --max-rating."))
        names = [name.strip() for given in self.themes for name in given.split(",") if name.strip()]
        themes = frozenset(find_theme(name, list(Theme)).lower() for name in names)
        return PuzzleFilter(least, most, themes)


class ImportOptions(NamedTuple):
    database: str | None
    wanted: FilterOptions
    files: tuple[str, ...]
    limit: int | None


def import_files(options: ImportOptions) -> bool:
    """Return whether every file and row was read."""
    wanted, report = options.wanted.to_filter(), ImportReport()
    with opened_store(options.database, read_only=False) as store:
        try:
            complete = pgn_files.read_each(
                options.files, lambda path: _import_file(store, path, wanted, options.limit, report)
            )
        finally:  # after Ctrl-C or on a full disk too, since the counted puzzles are saved
            print(_summary(report))
    return complete and not report.refused


def export_puzzles(database: str | None, wanted: FilterOptions, output: str | None) -> None:
    admitted = wanted.to_filter()
    with opened_store(database) as store, open_output(output, [database_file(database)]) as stream:
        write_puzzles(all_puzzles(store, admitted), stream)


def clear_puzzles(database: str | None) -> None:
    with opened_store(database, read_only=False) as store:
        print(_("Imported puzzles removed: {count:,}.", count=store.puzzles.clear()))


def _import_file(
    store: Store, path: str, wanted: PuzzleFilter, limit: int | None, report: ImportReport
) -> bool:
    def name_problem(error: RowError) -> None:
        if report.refused <= MOST_NAMED:
            warn(f"{path}: {describe_row_error(error)}")
        elif report.refused == MOST_NAMED + 1:
            warn(_("Further bad rows are only counted."))

    try:
        with pgn_files.open_input(path) as stream, reading_progress(path, stream) as show_progress:
            PuzzleImport(store, wanted, report, name_problem, show_progress, limit).run(stream)
    except RowError as error:
        warn(f"{path}: {describe_row_error(error)}")
    except UnpackError as error:
        warn(f"{path}: {describe_unpack_error(error)}")
    except BrokenPipeError:
        raise
    except OSError as error:
        warn(pgn_files.describe_read_error(path, error))
    else:
        return True
    return False


def _summary(report: ImportReport) -> str:
    summary = _(
        "Imported: {added:,}. Already saved: {known:,}. Refused: {refused:,}.",
        added=report.added,
        known=report.already_saved,
        refused=report.refused,
    )
    if report.filtered_out:
        summary += " " + _("Filtered out: {count:,}.", count=report.filtered_out)
    return summary
