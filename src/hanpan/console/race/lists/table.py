"""The rows of a list, whatever kind of file they came from, and the words that head them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hanpan.race.errors import TooManyCarsError
from hanpan.race.limits import MOST_CARS
from hanpan.race.names import PADDING

TOP = 30  # a header stands within this many rows of the top

# Headings of a column of names; where a table has both kinds, the first kind is meant.
_NAME_HEADINGS = (
    re.compile("(full|your)?names?|이름|성명|성함|(이름|성명)name|name(이름|성명)"),
    re.compile(
        "(first|last|given|family|sur|nick|user|display)names?|nick"
        "|(participant|player|member|student|attendee|entrant|employee|guest|driver|racer|car"
        "|candidate|user|person)s?(names?)?|people|who|roster"
        "|(참가자|참여자|참석자|응모자|신청자|대상자|후보자?|학생|직원|사원|회원|팀원|선수|자동차)"
        "(명|이름|성명|명단|목록)?|명단|닉네임|별명"
    ),
)
_OTHER_HEADING = re.compile(
    "id|number|team|group|class|dept|department|email|phone|score|age|date|notes?|timestamp"
    "|번호|순번|연번|학번|사번|아이디|팀|팀명|부서|소속|학과|직급|이메일|연락처|전화번호|점수|나이|비고"
)
_TOTAL = re.compile("(grand|sub)?total|합계|총계|소계|총원|계")


class Row(NamedTuple):
    line: int
    cells: dict[int, str]  # those that are filled, by column from 0

    def __str__(self) -> str:
        return ", ".join(self.cells.values())


class NoValue(str):
    """A spreadsheet cell that holds an error, or a formula that was never calculated."""


def filled_rows(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    rows: list[Row] = []
    for line, cells in lines:
        if filled := {column: cell for column, cell in enumerate(cells) if cell.strip(PADDING)}:
            rows.append(Row(line, filled))
        if len(rows) > MOST_CARS + 2 * TOP or len(filled) > MOST_CARS:
            raise TooManyCarsError
    return rows


def name_columns(row: Row, wanted: str | None = None) -> list[int]:
    """The columns that this row heads with the wanted heading, or else as columns of names."""
    if wanted is not None:
        return [column for column, cell in row.cells.items() if _fold(cell) == _fold(wanted)]
    words = {column: _word(cell) for column, cell in row.cells.items()}
    for headings in _NAME_HEADINGS:
        if columns := [column for column, word in words.items() if headings.fullmatch(word)]:
            return columns
    return []


def has_header(rows: list[Row], wanted: str | None) -> bool:
    return any(name_columns(row, wanted) or name_columns(row) for row in rows[:TOP])


def is_heading(cell: str) -> bool:
    word = _word(cell)
    return any(headings.fullmatch(word) for headings in (*_NAME_HEADINGS, _OTHER_HEADING))


def is_total(row: Row) -> bool:
    return bool(_TOTAL.fullmatch(_word(next(iter(row.cells.values())))))


def _fold(cell: str) -> str:
    """The cell without regard to case, width or spaces."""
    return "".join(unicodedata.normalize("NFKC", cell[:200]).strip(PADDING).casefold().split())


def _word(cell: str) -> str:
    """A heading without its trimmings: `* Full_Name (required):` is `fullname`."""
    return re.sub(r"\(.*\)|[-_.:*#/\[\]<>']", "", _fold(cell))
