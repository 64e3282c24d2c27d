"""Finding the names in a table. Whatever is left out is noted, and a toss-up is refused."""

from hanpan.console.race.files import FileError
from hanpan.console.race.lists.headers import (
    EVERY_COLUMN,
    column_number,
    columns_headed,
    find_header,
    is_heading,
    is_total,
    name_columns,
)
from hanpan.console.race.lists.table import TOP, NoValue, Row, Tell
from hanpan.locale import _
from hanpan.race.errors import NamesError
from hanpan.race.names import Entry, check_names
from hanpan.text.safety import excerpt


class Layout:
    """The cells that are names, given `--column` and `--skip` if the user gave them."""

    def __init__(
        self, rows: list[Row], column: str | None, skip: int | None, max_name: int, tell: Tell
    ) -> None:
        self.entries: list[Entry] = []
        self.doubts: list[str] = []  # guesses to own up to
        self._wanted, self._skip, self._max_name, self._tell = column, skip, max_name, tell
        header = self._header(rows)
        above = max(header.line if header else 0, skip or 0)
        body = [row for row in rows if row.line > above]
        if not body:
            if header and skip is None:
                self._note_header(header, list(header.cells))
            return
        columns = self._choose_columns(header, body)
        if header and skip is None:
            self._pass_over([row for row in rows if row.line < above], header, body, columns[0])
            self._note_header(header, columns)
        elif len(body) > 1:
            self._doubt(body[0], columns[0])
        if header and len(header.cells) > 1:
            self._doubt_overflow(header, body)
        for row in body:
            self._take(row, columns, header, is_last=row is body[-1])

    def _header(self, rows: list[Row]) -> Row | None:
        if self._skip is None:
            return find_header(rows, self._wanted)
        skipped = [row for row in rows if row.line <= self._skip]
        first = find_header(rows[len(skipped) :][:1], self._wanted)
        if first and self._wanted and columns_headed(first, self._wanted):
            return first  # the user skipped the title alone
        return find_header(skipped, self._wanted) or (skipped[-1] if skipped else None)

    def _choose_columns(self, header: Row | None, body: list[Row]) -> list[int]:
        filled = sorted({column for row in body for column in row.cells})
        if self._wanted is not None:
            return self._wanted_columns(self._wanted, header, body, filled)
        named = name_columns(header) if header else []
        if header and len(named) == 1 and not _spills(header, body):
            return named
        if len(filled) == 1 or (len(body) == 1 and not (header and len(header.cells) > 1)):
            return filled
        raise FileError(
            _("The file has several columns, and it is not clear which holds the names."),
            *_column_help(header, body),
        )

    def _wanted_columns(
        self, wanted: str, header: Row | None, body: list[Row], filled: list[int]
    ) -> list[int]:
        named = columns_headed(header, wanted) if header else []
        if len(named) > 1:
            cause = _("Several columns are headed '{column}'.", column=excerpt(wanted))
            raise FileError(cause, *_column_help(header, body))
        if named:
            return named
        if wanted.casefold() == EVERY_COLUMN:
            return filled
        if (column := column_number(wanted)) in filled:
            return [column]
        cause = _("There is no column '{column}' with anything in it.", column=excerpt(wanted))
        raise FileError(cause, *_column_help(header, body))

    def _pass_over(self, titles: list[Row], header: Row, body: list[Row], column: int) -> None:
        below = [row.cells.get(column, "") for row in body]
        set_apart = len(titles) <= 3 and bool(titles) and titles[-1].line + 1 < header.line
        for row in titles:
            if not set_apart and self._may_be_a_person(row, header, column, below):
                raise FileError(
                    _(
                        "Line {line} looks like a header ('{header}'), but '{name}' above it may"
                        " be a name. Give --skip {line} to start below it, or --skip 0 to race"
                        " every line.",
                        line=header.line,
                        header=excerpt(str(header)),
                        name=excerpt(row.cells[column]),
                    )
                )
            self._leave_out(row)

    def _note_header(self, header: Row, columns: list[int]) -> None:
        self._tell(
            _(
                "Line {line} is the header, '{header}'. If it is a name, give --skip {above}.",
                line=header.line,
                header=excerpt(", ".join(header.cells.get(column, "") for column in columns)),
                above=header.line - 1,
            )
        )

    def _may_be_a_person(self, row: Row, header: Row, column: int, below: list[str]) -> bool:
        cell = row.cells.get(column, "")
        if len(row.cells) == 1 < len(header.cells) or is_heading(cell):
            return False
        try:
            check_names([(None, cell)], self._max_name)
        except NamesError:
            return False
        return len(cell.split()) <= max(len(name.split()) for name in below)

    def _doubt(self, first: Row, column: int) -> None:
        if column in first.cells and (self._skip is None or is_heading(first.cells[column])):
            self.doubts.append(
                _(
                    "If '{name}' is a title or header and not a name, give --skip {line}.",
                    name=excerpt(first.cells[column]),
                    line=first.line,
                )
            )

    def _doubt_overflow(self, header: Row, body: list[Row]) -> None:
        """A comma that lacks its quotes cuts a name in two, or moves it to the next column."""
        if row := next((row for row in body if max(row.cells) > max(header.cells)), None):
            self.doubts.append(
                _(
                    "Line {line} has more cells than the header; check its name: {row}",
                    line=row.line,
                    row=excerpt(str(row)),
                )
            )

    def _take(self, row: Row, columns: list[int], header: Row | None, is_last: bool) -> None:
        cells = [row.cells[column] for column in columns if column in row.cells]
        not_a_person = header and (row.cells == header.cells or (is_last and is_total(row)))
        if not cells or (not_a_person and self._skip != 0):
            self._leave_out(row)
            return
        for cell in cells:
            if isinstance(cell, NoValue):
                raise FileError(
                    _(
                        "Line {line}: '{cell}' has no value. Mend it in the spreadsheet, and save.",
                        line=row.line,
                        cell=excerpt(cell),
                    )
                )
            self.entries.append((row.line, cell))

    def _leave_out(self, row: Row) -> None:
        self._tell(
            _(
                "Line {line} has no name and is left out: {row}",
                line=row.line,
                row=excerpt(f"{row}"),
            )
        )


def _spills(header: Row, body: list[Row]) -> bool:
    """Whether a lone heading has several cells under it: more names, or one name cut in two."""
    return len(header.cells) == 1 and any(max(row.cells) > max(header.cells) for row in body)


def _column_help(header: Row | None, body: list[Row]) -> list[str]:
    widest = max([header, *body[:TOP]] if header else body[:TOP], key=lambda row: len(row.cells))
    columns = [f"{column + 1} '{excerpt(cell, 20)}'" for column, cell in widest.cells.items()]
    return [
        _("Choose with --column, by heading or number: {columns}", columns=", ".join(columns[:20])),
        _("If every cell is a name, give --column all."),
    ]
