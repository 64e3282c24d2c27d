"""The rules for names."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from hanpan.race.errors import BadName, Fault, NamesError, NoNamesError, TooManyCarsError
from hanpan.race.limits import LONGEST_NAME, MAX_NAME, MOST_CARS
from hanpan.text.safety import printable

Entry = tuple[int | None, str]
"""A name as it was written, after the number of its line, if it has one."""

COMMAS = ",，、"  # East Asian keyboards type the other two
# Spaces of every width, and the unseen marks that cling to pasted text.
PADDING = (
    " \t\r\n\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u202f\u205f\u3000\u200b\u200e\u200f\u2060\ufeff"
)

_COMMA = re.compile(f"[{COMMAS}]")
_EVERYDAY = re.compile("[!-~가-힣]+")  # one code point a character, and all of them visible
_UNDECODABLE = re.compile("[\ud800-\udfff\ufffd]")
_LONGEST_CHARACTER = 16  # code points; more is a tower of accents, not a letter or an emoji


def parse_names(text: str, *, max_name: int = MAX_NAME) -> tuple[str, ...]:
    """The names in typed or pasted text, which has commas or line ends between them."""
    return check_names(_entries(text), max_name)


def split_line(line: str) -> list[str]:
    """What stands between the commas, less one trailing comma. A blank line has no names."""
    names = _COMMA.split(line, MOST_CARS + 1)
    return names if names[-1].strip(PADDING) else names[:-1]


def check_names(entries: Iterable[Entry], max_name: int) -> tuple[str, ...]:
    """The names, trimmed and in NFC; or an error that lists every bad one."""
    entries = list(islice(entries, MOST_CARS + 1))
    if not entries:
        raise NoNamesError
    if len(entries) > MOST_CARS:
        raise TooManyCarsError
    max_name = min(max_name, LONGEST_NAME)
    as_written = tuple([written for _line, written in entries])
    if _are_plainly_good(as_written, max_name):
        return as_written
    names, bad_names = [], []
    lines_by_look: dict[str, int | None] = {}
    for line, written in entries:
        name = _tidy(written)
        fault, look = _inspect(name, max_name)
        if fault:
            bad_names.append(BadName(fault, name, line))
        elif look in lines_by_look:
            bad_names.append(BadName(Fault.REPEATED, name, line, lines_by_look[look]))
        else:
            lines_by_look[look] = line
            names.append(name)
    if bad_names:
        raise NamesError(tuple(bad_names), max_name)
    return tuple(names)


def _entries(text: str) -> Iterator[Entry]:
    lines = re.split("\r\n|\r|\n", text.rstrip(PADDING))
    for number, line in enumerate(lines, 1):
        for name in split_line(line):
            yield (number if len(lines) > 1 else None), name


def _are_plainly_good(names: tuple[str, ...], max_name: int) -> bool:
    """A long list of everyday names passes at once, ten times as fast as one by one."""
    fit = all(names) and max(map(len, names)) <= max_name and len(set(names)) == len(names)
    return fit and bool(_EVERYDAY.fullmatch("".join(names)))


def _tidy(written: str) -> str:
    name = written.strip(PADDING)
    # Normalising a long run of accents takes quadratic time, and that name is refused anyway.
    return unicodedata.normalize("NFC", name) if len(name) <= 4 * LONGEST_NAME else name


def _inspect(name: str, max_name: int) -> tuple[Fault | None, str]:
    """What is wrong with a name by itself, and how it looks: two that look alike are one name."""
    if _EVERYDAY.fullmatch(name):
        return (Fault.TOO_LONG if len(name) > max_name else None), name
    if not name:
        return Fault.EMPTY, name
    if _UNDECODABLE.search(name):
        return Fault.UNDECODABLE, name
    if len(name) > min(max_name * _LONGEST_CHARACTER, LONGEST_NAME):
        return Fault.TOO_LONG, name
    if printable(name) != name:
        return Fault.CONTROL, name

    from hanpan.race import characters

    if not (look := characters.appearance(name)):
        return Fault.INVISIBLE, name
    too_long = characters.length(name) > max_name
    return (Fault.TOO_LONG if too_long else None), unicodedata.normalize("NFC", look)
