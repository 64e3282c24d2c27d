"""The race's two questions, each asked until it is answered well."""

from collections.abc import Callable
from typing import TypeVar

from hanpan.console.race.refusals import explain
from hanpan.console.streams import read_line, refuse
from hanpan.locale import _, ngettext
from hanpan.race import RaceError

Answer = TypeVar("Answer")

_MOST_CAUSES = 6  # a refusal is one line


def ask_names(accept: Callable[[str], Answer], max_name: int) -> Answer:
    question = ngettext(
        "Name the cars, with commas between them (up to {count} character each).",
        "Name the cars, with commas between them (up to {count} characters each).",
        max_name,
    )
    return _ask(question, accept)


def ask_rounds(accept: Callable[[str], Answer]) -> Answer:
    return _ask(_("How many rounds?"), accept)


def _ask(question: str, accept: Callable[[str], Answer]) -> Answer:
    """Raises EOFError if the input ends first."""
    while True:
        print(question)
        if (line := read_line()) is None:
            raise EOFError
        try:
            return accept(line)
        except RaceError as error:
            causes = list(dict.fromkeys(explain(error)))
            if len(causes) > _MOST_CAUSES:
                causes[_MOST_CAUSES - 1 : -1] = ["..."]
            refuse(" ".join(causes))
