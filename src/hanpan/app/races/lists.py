"""Reading a list of people from a file or pasted text, and offering the other ways to read it.

Every way that is offered has been tried, so following it gives the names that it shows.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from hanpan.formats.name_lists import ListError, ListOptions, NameListFile
from hanpan.formats.name_lists.options import Purpose, Suggestion
from hanpan.formats.name_lists.prescan import MAX_CELLS
from hanpan.formats.name_lists.report import Report
from hanpan.race.entrants import Entrants

_MOST_CHOICES = 8
_MOST_STEPS = 4  # a sheet, its column, its repeated names, and their length
_TRIAL_BYTES = 2_000_000  # that the trials may go through in all, beyond the fewest
_FEWEST_TRIALS = 4
_MOST_TRIALS = 40


class Choice(NamedTuple):
    """Another way to read the list: all the options that it takes, and whom it gives."""

    purpose: Purpose
    subject: str
    """The column, sheet or line that it is about, if any."""
    options: ListOptions
    entrants: Entrants
    report: Report


class Reading(NamedTuple):
    entrants: Entrants
    report: Report
    choices: list[Choice]
    """Those that would settle the report's doubts."""


@dataclass(eq=False)
class ListRefusedError(Exception):
    cause: ListError
    choices: list[Choice]


def read_list(
    data: bytes, options: ListOptions, longest_name: int | None = None, max_cells: int = MAX_CELLS
) -> Reading:
    """Raises ListRefusedError. Past `longest_name`, the offer is to cut names short."""
    file = NameListFile(data, max_cells)
    trials = _Trials(
        file, longest_name, min(_TRIAL_BYTES // (len(data) + 1) + _FEWEST_TRIALS, _MOST_TRIALS)
    )
    try:
        found = file.read(options)
    except ListError as error:
        raise ListRefusedError(error, trials.choices(error.report, options)) from error
    return Reading(found.entrants, found.report, trials.choices(found.report, options))


@dataclass
class _Trials:
    file: NameListFile
    longest_name: int | None
    remaining: int

    def choices(self, report: Report, options: ListOptions) -> list[Choice]:
        """The suggestions that work, and that give different people or tickets."""
        choices: dict[Entrants, Choice] = {}
        for suggestion in report.suggestions[:_MOST_CHOICES]:
            if choice := self._follow(suggestion, options, _MOST_STEPS):
                choices.setdefault(choice.entrants, choice)
        return list(choices.values())

    def _follow(self, suggestion: Suggestion, options: ListOptions, steps: int) -> Choice | None:
        """If the suggestion leads to another refusal, add that one's likeliest remedy."""
        if self.longest_name and suggestion.changes.get("max_name", 0) > self.longest_name:
            suggestion = Suggestion(Purpose.SHORTEN, max_name=self.longest_name, shorten=True)
        changed = replace(options, **suggestion.changes)
        if changed == options or not (steps and self.remaining):
            return None
        self.remaining -= 1
        try:
            found = self.file.read(changed)
        except ListError as error:
            remedy = next(iter(error.report.suggestions), None)
            if remedy is None or remedy.purpose is Purpose.EVERY_LINE:
                return None
            further = self._follow(remedy, changed, steps - 1)
            return further and further._replace(
                purpose=suggestion.purpose, subject=suggestion.subject
            )
        return Choice(suggestion.purpose, suggestion.subject, changed, found.entrants, found.report)
