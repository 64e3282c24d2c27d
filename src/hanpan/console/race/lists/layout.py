"""Finding the names in a table. Whatever is left out is noted, and a toss-up is refused."""

from hanpan.console.race.files import FileError
from hanpan.console.race.lists.columns import choose_columns, parts_of, tiebreaking_column
from hanpan.console.race.lists.headers import columns_headed, find_header, is_heading, is_total
from hanpan.console.race.lists.table import NoValue, Row, Tell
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
        self._skip, self._max_name, self._tell = skip, max_name, tell
        self._people: list[Row] = []
        wanted = parts_of(column, rows)
        self._joined = len(wanted) > 1
        header = self._header(rows, wanted[0] if wanted else None)
        above = max(header.line if header else 0, skip or 0)
        body = [row for row in rows if row.line > above]
        if not body:
            if header and skip is None:
                self._note_header(header, list(header.cells))
            return
        columns = self._columns = choose_columns(wanted, header, body, tell)
        if header and skip is None:
            self._pass_over([row for row in rows if row.line < above], header, body, columns[0])
            self._note_header(header, columns)
        # Over a table, a lone cell is only a title: the true header may be the next row.
        headed = header and skip is None and (len(header.cells) > 1 or len(body[0].cells) == 1)
        if len(body) > 1 and not headed:
            self._doubt(body[0], columns[0])
        if header and len(header.cells) > 1:
            self._doubt_overflow(header, body)
        for row in body:
            self._take(row, columns, header, is_last=row is body[-1])

    def way_to_tell_apart(self) -> str:
        """What to do about two people of one name."""
        other = tiebreaking_column(self._people, self._columns)
        if other is None:
            return _("If they are different people, change one of the names in the file.")
        return _(
            "If they are different people, --column {columns} joins another column to the names.",
            columns=f"{self._columns[0] + 1}+{other + 1}",
        )

    def _header(self, rows: list[Row], wanted: str | None) -> Row | None:
        if self._skip is None:
            return find_header(rows, wanted)
        skipped = [row for row in rows if row.line <= self._skip]
        first = find_header(rows[len(skipped) :][:1], wanted)
        if first and wanted and columns_headed(first, wanted):
            return first  # the user skipped the title alone
        return find_header(skipped, wanted) or (skipped[-1] if skipped else None)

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
        nameless = not cells or (self._joined and columns[0] not in row.cells)
        if nameless or (not_a_person and self._skip != 0):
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
        if self._joined:
            cells = [" ".join(cell.strip() for cell in cells)]
        self._people.append(row)
        self.entries += [(row.line, cell) for cell in cells]

    def _leave_out(self, row: Row) -> None:
        self._tell(
            _(
                "Line {line} has no name and is left out: {row}",
                line=row.line,
                row=excerpt(f"{row}"),
            )
        )
