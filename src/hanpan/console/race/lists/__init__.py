"""Lists of names as people keep them: text, CSV, TSV and xlsx."""

from dataclasses import dataclass

from hanpan.console.race.files import FileError, read_file
from hanpan.console.race.lists.delimited import decode, text_rows
from hanpan.console.race.lists.layout import Layout
from hanpan.console.race.lists.table import Row, Tell
from hanpan.console.race.refusals import explain
from hanpan.locale import _, ngettext
from hanpan.phrases.race import listed
from hanpan.race import RaceError
from hanpan.race.errors import Fault, NamesError
from hanpan.race.limits import MAX_NAME
from hanpan.race.names import check_names
from hanpan.text.safety import excerpt

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1"


@dataclass(frozen=True)
class ListOptions:
    """What the user has settled; the rest is worked out from the file."""

    column: str | None = None
    skip: int | None = None
    sheet: str | None = None
    encoding: str | None = None
    max_name: int = MAX_NAME


def read_names(path: str, options: ListOptions, tell: Tell) -> tuple[str, ...]:
    """The names in a file. Where it could be read in two ways, the error names the flag to give."""
    try:
        rows = _rows(read_file(path), options, tell)
        layout = Layout(rows, options.column, options.skip, options.max_name, tell)
        names = check_names(layout.entries, options.max_name)
    except NamesError as error:
        at_the_top = error.bad_names[0].line == layout.entries[0][0]
        causes = explain(error)
        if any(bad.fault is Fault.REPEATED for bad in error.bad_names):
            causes.append(layout.way_to_tell_apart())
        raise FileError(*causes, *(layout.doubts if at_the_top else ())) from error
    except RaceError as error:
        raise FileError(*explain(error)) from error
    for note in (_summary(names), *layout.doubts):
        tell(note)
    return names


def _rows(data: bytes, options: ListOptions, tell: Tell) -> list[Row]:
    if data.startswith(_OLD_EXCEL):
        raise FileError(
            _("This is an old .xls file, or has a password. Save it as plain .xlsx or as CSV.")
        )
    if data.startswith(_ZIP):
        from hanpan.console.race.lists.workbook import sheet_rows

        return sheet_rows(data, options.sheet, options.column, tell)
    return text_rows(decode(data, options.encoding, tell), options.column)


def _summary(names: tuple[str, ...]) -> str:
    shown = names if len(names) <= 6 else (*names[:3], "...", *names[-2:])
    return ngettext(
        "Read {count:,} name: {names}",
        "Read {count:,} names: {names}",
        len(names),
        names=listed(excerpt(name, 20) for name in shown),
    )
