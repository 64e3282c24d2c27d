"""What a cell holds: text, a number, a date, an address, or a yes or no."""

import re
from collections import Counter
from enum import Enum, auto

from hanpan.formats.name_lists.table import Row
from hanpan.race.names import PADDING
from hanpan.text.normalizing import normalized

ADDRESS = r"(?<![\w.+%])\w[\w.+%'#-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}"
SAMPLE_ROWS = 50

_LONGEST_VALUE = 100  # characters; anything longer is text
_MONTH = (
    "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    r"|oct(ober)?|(nov|dec)(ember)?)\.?"
)
_DAY = r"\d\d?(st|nd|rd|th)?"
_YEAR = r"(19|20)\d\d"
_WEEKDAY = r"(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\.?,? "
_IN_A_TIME = r"[\W\dTZ시분초월화수목금토일]|요일|오[전후]|[ap]\.?m|at|utc|gmt|[ceikjmp][sde]t"
_DATE = re.compile(
    rf"""( {_YEAR} [-/.] \s? \d\d? [-/.] \s? \d\d? | \d\d? [-/.] \d\d? [-/.] {_YEAR}
         | \d\d? / \d\d? / \d\d | (오[전후] \s?)? \d\d? : \d\d | (\d+년 \s?)? \d\d?월 \s? \d\d?일
         | {_YEAR}년 \s? \d\d?월
         | (\w+,? \s)? ({_MONTH} \s {_DAY} | {_DAY} \s {_MONTH}) ,? \s {_YEAR}
         ) ({_IN_A_TIME})*
       | \d\d? \s? / \s? \d\d? (\s? \(.{{1,3}}\))? | \d\d? - {_MONTH} (-\d+)? | {_MONTH} \s {_YEAR}
       | {_WEEKDAY} \s ({_MONTH} \s {_DAY} | {_DAY} \s {_MONTH})
       | (\d+ \s? (h|hrs?|hours?|m|mins?|minutes?|s|secs?|시간|분|초) \s?){{2,3}}
       | \d+ \s (hrs?|hours?|mins?|minutes?|secs?) | \d+ (시간|분)""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(r"[-+#(]?\d[-\d.,() ]*[%번명]?")
_ADDRESS = re.compile(ADDRESS)
_DIGIT = re.compile(r"\d")
_YES = frozenset({"yes", "y", "true", "예", "네", "o"})
_NO = frozenset({"no", "n", "false", "아니요", "아니오", "x"})
_ABSENT = frozenset({"absent", "불참", "불참석", "미참석", "결석"})
_SEXES = frozenset({"남", "여", "남자", "여자", "남성", "여성", "male", "female"})
_BREAK = re.compile(r"[\t\r\n\v\xa0\u2028]")
_TEXT_FORMULA = re.compile(r'="(.*)"')


class Kind(Enum):
    TEXT = auto()
    NUMBER = auto()
    DATE = auto()
    """Also a time, or a duration."""
    ADDRESS = auto()
    FLAG = auto()


def tidy(cell: str) -> str:
    """The cell on one line, and without the `="…"` that keeps a spreadsheet from changing it."""
    text = cell.strip(PADDING)
    if not text.isascii():
        text = normalized("NFC", text)
    if text.isalnum():
        return text
    if formula := _TEXT_FORMULA.fullmatch(text):
        text = formula[1]
    return " ".join(filter(None, (part.strip(" ") for part in _BREAK.split(text))))


def is_date(text: str) -> bool:
    return len(text) <= _LONGEST_VALUE and bool(_DIGIT.search(text) and _DATE.fullmatch(text))


def has_digit(text: str) -> bool:
    return bool(_DIGIT.search(text))


def says_absent(cell: str) -> bool:
    """For a cell under a heading such as `Attended`."""
    word = tidy(cell).casefold()
    return word in _NO or word in _ABSENT


def kind_of(cell: str) -> Kind:
    text = tidy(cell[: 2 * _LONGEST_VALUE])
    if is_date(text):
        return Kind.DATE
    if _NUMBER.fullmatch(text):
        return Kind.NUMBER
    if _ADDRESS.fullmatch(text):
        return Kind.ADDRESS
    word = text.casefold()
    is_flag = word in _SEXES or (len(word) > 1 and (word in _YES or word in _NO))
    return Kind.FLAG if is_flag else Kind.TEXT


def values_in(column: int, rows: list[Row]) -> list[str]:
    """The first values of a column."""
    values = (tidy(row.cells[column]) for row in rows if column in row.cells)
    return [value for value, _count in zip(values, range(SAMPLE_ROWS), strict=False)]


def column_kind(column: int, rows: list[Row]) -> Kind | None:
    """That of most of its first values, and text in a tie; None for an empty column."""
    kinds = Counter(map(kind_of, values_in(column, rows)))
    return max(Kind, key=lambda kind: kinds[kind]) if kinds else None
