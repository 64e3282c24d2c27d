"""`--names-file`: saying what was read, and asking or advising where the file is ambiguous."""

import sys
from dataclasses import fields

from hanpan.app.races.lists import Choice, ListRefusedError, Reading, read_list
from hanpan.console.errors import CommandError
from hanpan.console.follow_up import quoted
from hanpan.console.race.files import read_file
from hanpan.console.race.options import EntryOptions
from hanpan.console.race.plain import fitted
from hanpan.console.streams import on_terminal, read_line, refuse, warn
from hanpan.formats.name_lists import MAX_FILE_SIZE, ListOptions
from hanpan.formats.name_lists.report import EncodingGuessed, NamesFrom, Report, SheetChosen
from hanpan.locale import _
from hanpan.phrases import name_lists as words
from hanpan.race.entrants import Entrants, Repeats
from hanpan.text.safety import printable

_MOST_LEFT_OUT = 20
_NAMES_READ = 40
_NAMES_IN_A_CHOICE = 3
_FLAGS_THAT_OVERRULE = {
    EncodingGuessed: "--encoding",
    SheetChosen: "--sheet",
    NamesFrom: "--column",
}


def read_names_file(path: str, entry: EntryOptions, fills_screen: bool) -> Entrants:
    """If what follows `fills_screen`, wait until the report has been read. Raises CommandError."""
    data, options = read_file(path, MAX_FILE_SIZE), _list_options(entry)
    can_ask = path != "-" and sys.stdin.isatty() and on_terminal()
    try:
        reading = read_list(data, options)
    except ListRefusedError as refusal:
        causes = words.describe_list_error(refusal.cause)
        choices = _possible(refusal.choices, entry)
        if not (choices and can_ask):
            _show_report(refusal.cause.report)
            raise CommandError("\n".join(causes + _advice(choices, options))) from refusal
        options = _ask(causes, choices, options)
        reading = read_list(data, options)
    _show_reading(reading._replace(choices=_possible(reading.choices, entry)), options)
    if fills_screen and can_ask and _needs_checking(reading.report):
        print(_("If the list is right, press Enter. If not, press Ctrl-C."))
        _read_answer()
    return reading.entrants


def _list_options(entry: EntryOptions) -> ListOptions:
    return ListOptions(
        column=entry.column,
        skip=entry.skip,
        sheet=entry.sheet,
        encoding=entry.encoding,
        max_name=entry.max_name,
        weights=entry.weights,
        weight_column=entry.weight_column,
        repeats=entry.repeats,
        tell_apart=entry.tell_apart,
    )


def _possible(choices: list[Choice], entry: EntryOptions) -> list[Choice]:
    """Those that the command has the flags for."""

    def needs_more_flags(wanted: ListOptions) -> bool:
        has_tickets = wanted.weights or wanted.weight_column or wanted.repeats is Repeats.TICKETS
        return bool(has_tickets) or wanted.max_name != entry.max_name

    return [one for one in choices if not (entry.names_only and needs_more_flags(one.options))]


def _needs_checking(report: Report) -> bool:
    return bool(report.notes or report.doubts or report.left_out)


def _show_report(report: Report) -> None:
    """The lines that are left out come first, since they can push the rest off the screen."""
    for lines in report.left_out[:_MOST_LEFT_OUT]:
        warn(words.describe_left_out(lines))
    if more := len(report.left_out[_MOST_LEFT_OUT:]):
        warn(_("There are {count:,} more like these.", count=more))
    for note in report.notes:
        flag = _FLAGS_THAT_OVERRULE.get(type(note))
        warn(words.describe_note(note) + (f" ({flag})" if flag else ""))


def _show_reading(reading: Reading, options: ListOptions) -> None:
    _show_report(reading.report)
    read = _("Read {names}", names=words.describe_entrants(reading.entrants, _NAMES_READ))
    for line in (
        *fitted([read], sys.stderr),
        *map(words.describe_note, reading.report.doubts),
        *_advice(reading.choices, options),
    ):
        warn(line)


def _advice(choices: list[Choice], options: ListOptions) -> list[str]:
    return [line for choice in choices for line in _describe(choice, options, " ")]


def _describe(choice: Choice, options: ListOptions, number: str) -> list[str]:
    heading = f"{number} {words.describe_choice(choice)}: {_flags(choice.options, options)}"
    return [heading, "    " + words.describe_entrants(choice.entrants, _NAMES_IN_A_CHOICE)]


def _flags(wanted: ListOptions, given: ListOptions) -> str:
    """What to add to the command line. The later of two equal flags counts."""
    flags = []
    for option in fields(ListOptions):
        value = getattr(wanted, option.name)
        if value != getattr(given, option.name):
            flag = "--" + option.name.replace("_", "-")
            flags.append(flag if value is True else f"{flag} {quoted(str(value))}")
    return " ".join(flags)


def _ask(causes: list[str], choices: list[Choice], options: ListOptions) -> ListOptions:
    numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
    menu = [line for key, one in numbered.items() for line in _describe(one, options, f"{key}.")]
    print(*map(printable, causes + menu), sep="\n")
    while True:
        print(_("Which one? Type its number."))
        if choice := numbered.get(_read_answer().strip(" .")):
            return choice.options
        refuse(_("Type a number from 1 to {count}, or press Ctrl-C to stop.", count=len(choices)))


def _read_answer() -> str:
    if (answer := read_line()) is None:
        raise CommandError(_("The input ended before the race could start."))
    return answer
