"""From rows to checked names and tickets. An ambiguity is refused, and a doubt is noted."""

from collections.abc import Iterable

from hanpan.formats.name_lists import report as notes
from hanpan.formats.name_lists.cells import says_absent
from hanpan.formats.name_lists.columns import Columns, Selection
from hanpan.formats.name_lists.namesakes import RepeatedNames, told_apart
from hanpan.formats.name_lists.options import ListOptions, Purpose, Suggestion
from hanpan.formats.name_lists.people import Person, people_in
from hanpan.formats.name_lists.report import Reason, Report
from hanpan.formats.name_lists.sections import Section, list_sections
from hanpan.formats.name_lists.table import Row
from hanpan.formats.name_lists.tickets import note_unread_tickets, with_tickets
from hanpan.formats.name_lists.titles import stands_out
from hanpan.formats.name_lists.vocabulary import Heading, heading_of
from hanpan.race.entrants import Entrants, Repeats, TicketedEntry, check_entrants
from hanpan.race.errors import NameFault, NamesError, NoNamesError
from hanpan.race.limits import MAX_NAME_CODE_POINTS


class Extraction:
    def __init__(self, options: ListOptions, report: Report) -> None:
        self._options, self._report = options, report
        self._header: Row | None = None
        self._people: list[Person] = []
        self._entries: list[TicketedEntry] = []

    def entrants(self, rows: list[Row]) -> Entrants:
        """Raises ListError and RaceError."""
        self._enter(list_sections(rows, self._options, self._report))
        if not self._entries:
            self._report.suggestions.append(Suggestion(Purpose.EVERY_LINE, skip=0))
            raise NoNamesError
        try:
            entrants = check_entrants(
                self._fitting(), self._options.max_name, self._options.repeats
            )
        except NamesError as error:
            self._suggest_remedies(error)
            raise
        self._note_repeats(len(self._entries) - len(entrants.names))
        self._check_first_name()
        self._check_attendance()
        note_unread_tickets(entrants.names, self._options, self._report)
        return entrants

    def _enter(self, sections: Iterable[Section]) -> None:
        options, report = self._options, self._report
        tables: list[Columns] = []
        found: list[list[Person]] = []
        for section in sections:
            if section.rows:
                tables.append(Columns(section.header, section.rows, report))
                found.append(self._people_in(section, tables[-1], is_first=not any(found)))
            else:
                report.leave_out(Reason.HEADER, section.all_rows)
        if options.tell_apart is not None and tables:
            found = told_apart(found, tables[0].find(options.tell_apart, first=True))
        for columns, people in zip(tables, found, strict=True):
            self._entries += with_tickets(people, columns, options, report)
            self._people += people

    def _people_in(self, section: Section, columns: Columns, is_first: bool) -> list[Person]:
        options, report = self._options, self._report
        if is_first:
            self._header, report.columns = section.header, columns.describe()
        selection = columns.select(options)
        if is_first:
            self._note_source(section, columns, selection)
        return people_in(section, selection, options.skip, report)

    def _note_source(self, section: Section, columns: Columns, selection: Selection) -> None:
        header, report = section.header, self._report
        read = tuple(column for block in selection.blocks for column in block)
        if header and len(header.cells) > 1:
            headings = tuple(map(columns.heading, read))
            report.notes.append(notes.NamesFrom(read, headings, header.line))
            wider = [row for row in section.rows if max(row.cells) > max(header.cells)]
            if wider and 2 * len(wider) <= len(section.rows):
                report.doubts.append(notes.RowWiderThanHeader(wider[0].line, str(wider[0])))
            return
        if header and self._options.skip is None:
            report.leave_out(Reason.HEADER, [header])
        if len(read) < len(report.columns):
            report.notes.append(notes.NamesFrom(read))

    def _fitting(self) -> list[TicketedEntry]:
        """The entries, with long names cut short if the options ask for that."""
        if not self._options.shorten:
            return self._entries
        from hanpan.race.characters import shortened

        limit = self._options.max_name
        cut = [entry._replace(written=shortened(entry.written, limit)) for entry in self._entries]
        if changed := {one.written for one in cut} - {one.written for one in self._entries}:
            self._report.notes.append(notes.NamesShortened(len(changed)))
        return cut

    def _suggest_remedies(self, error: NamesError) -> None:
        suggestions, faults = self._report.suggestions, {bad.fault for bad in error.bad_names}
        first = self._people[0]
        if {bad.line for bad in error.bad_names} == {first.row.line} and self._header is None:
            suggestions.append(Suggestion(Purpose.START_BELOW, first.name, skip=first.row.line))
        if NameFault.REPEATED in faults:
            suggestions += self._for_repeats()
        elif NameFault.TOO_LONG in faults:
            from hanpan.race.characters import length

            longest = max(length(bad.name[: MAX_NAME_CODE_POINTS + 1]) for bad in error.bad_names)
            suggestions.append(Suggestion(Purpose.ALLOW_LONGER, max_name=longest))

    def _for_repeats(self) -> list[Suggestion]:
        suggestions = [
            Suggestion(Purpose.COUNT_ONCE, repeats=Repeats.ONCE),
            Suggestion(Purpose.COUNT_AS_TICKETS, repeats=Repeats.TICKETS),
        ]
        repeated = RepeatedNames(self._people, self._header)
        if apart := repeated.telling_apart():
            suggestions.insert(0 if repeated.namesake() else len(suggestions), apart)
        return suggestions

    def _note_repeats(self, rows: int) -> None:
        if not (rows and self._options.repeats):
            return
        self._report.notes.append(notes.RepeatsMerged(rows, self._options.repeats))
        repeated = RepeatedNames(self._people, self._header)
        if name := repeated.namesake():
            self._report.doubts.append(notes.Namesakes(name))
            self._report.suggestions += filter(None, [repeated.telling_apart()])

    def _check_first_name(self) -> None:
        first, *others = self._people
        is_headed = self._header and (len(self._header.cells) > 1 or len(first.row.cells) == 1)
        if is_headed or self._options.skip is not None or not others or others[0].row == first.row:
            return
        if heading_of(first.name) or stands_out(first.name, [other.name for other in others]):
            self._report.doubts.append(notes.PossibleHeader(first.name))
            below = Suggestion(Purpose.START_BELOW, first.name, skip=first.row.line)
            self._report.suggestions.append(below)

    def _check_attendance(self) -> None:
        for column, heading in self._header.cells.items() if self._header else ():
            if heading_of(heading) is not Heading.ATTENDED:
                continue
            came = {
                one.name for one in self._people if not says_absent(one.row.cells.get(column, ""))
            }
            if absent := {one.name: None for one in self._people if one.name not in came}:
                self._report.doubts.append(notes.MarkedAbsent(len(absent), next(iter(absent))))
            return
