"""A repeated name: someone who rejoined or answered twice, or two people of one name?"""

from collections import defaultdict

from hanpan.formats.name_lists.cells import Kind, column_kind
from hanpan.formats.name_lists.options import Purpose, Suggestion
from hanpan.formats.name_lists.people import Person
from hanpan.formats.name_lists.table import Row
from hanpan.formats.name_lists.vocabulary import Heading, heading_of
from hanpan.race.entrants import has_tickets

_MOST_COLUMNS = 30


def told_apart(sections: list[list[Person]], column: int) -> list[list[Person]]:
    """Only namesakes get their cell of that column, which may be private, after their name."""
    people = [person for section in sections for person in section]
    offset = column - min((person.block[0] for person in people), default=0)
    spellings: dict[str, dict[str, str]] = defaultdict(dict)
    for person in people:
        cell = person.beside(offset)
        spellings[person.name].setdefault(cell.casefold(), cell)

    def renamed(person: Person) -> Person:
        cells = spellings[person.name]
        cell = cells[person.beside(offset).casefold()]
        if len(cells) == 1 or not cell or has_tickets(person.name):
            return person
        return person._replace(name=f"{person.name} ({cell})")

    return [list(map(renamed, section)) for section in sections]


class RepeatedNames:
    def __init__(self, people: list[Person], header: Row | None) -> None:
        by_name = defaultdict(list)
        for person in people:
            by_name[person.name].append(person)
        self._groups = [group for group in by_name.values() if len(group) > 1]
        self._blocks = list(dict.fromkeys(person.block for person in people))
        self._headings = header.cells if header else {}
        rows = list(
            {person.row.line: person.row for group in self._groups for person in group}.values()
        )
        read = {column for block in self._blocks for column in block}
        others = sorted({column for row in rows for column in row.cells} - read)
        self._kinds = {column: column_kind(column, rows) for column in others[:_MOST_COLUMNS]}
        self._identifiers = self._identifying_columns()

    def namesake(self) -> str | None:
        """The first name that stands with different addresses or numbers."""
        return next((group[0].name for group in self._groups if self._people_in(group) > 1), None)

    def telling_apart(self) -> Suggestion | None:
        """The column that separates different people, and never one person's rows."""
        is_log = Kind.DATE in self._kinds.values()
        if not self._groups or (self.namesake() is None and (is_log or self._identifiers)):
            return None
        columns = [
            column
            for column, kind in self._kinds.items()
            if kind is not Kind.DATE and self._separates(column)
        ]
        if not columns:
            return None
        first = self._groups[0][0]
        best = min(columns, key=lambda column: len(self._beside(first, column)) or 999)
        label = self._headings.get(best) or self._beside(first, best)
        return Suggestion(Purpose.TELL_APART, label, tell_apart=str(best + 1))

    def _identifying_columns(self) -> list[int]:
        """The addresses, or else the columns headed as numbers or IDs."""
        if addresses := [column for column, kind in self._kinds.items() if kind is Kind.ADDRESS]:
            return addresses[:1]
        headings = {column: heading_of(self._headings.get(column, "")) for column in self._kinds}
        return [column for column, heading in headings.items() if heading is Heading.IDENTIFIER]

    def _beside(self, person: Person, column: int) -> str:
        return person.beside(column - self._blocks[0][0])

    def _people_in(self, group: list[Person]) -> int:
        identities = {
            tuple(self._beside(person, column).casefold() for column in self._identifiers)
            for person in group
        }
        return max(sum(map(any, identities)), 1)

    def _separates(self, column: int) -> bool:
        return all(
            len({self._beside(person, column).casefold() for person in group})
            == (self._people_in(group) if self._identifiers else len(group))
            for group in self._groups
        )
