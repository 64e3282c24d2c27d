"""The race's refusals, each with the flag that gets round it."""

from hanpan.console.race.plain import TraceTooLargeError
from hanpan.locale import _
from hanpan.phrases.race import refusal
from hanpan.race import RaceError
from hanpan.race.errors import Fault, NamesError
from hanpan.race.limits import LONGEST_NAME


def explain(error: RaceError) -> list[str]:
    if isinstance(error, TraceTooLargeError):
        return [_("Printing every round would pass 1 GB. Use --quiet for the result alone.")]
    sentences = refusal(error)
    if isinstance(error, NamesError):
        too_long = [bad for bad in error.bad_names if bad.fault is Fault.TOO_LONG]
        if any(bad.line is None and _may_be_several(bad.name, error.max_name) for bad in too_long):
            sentences.append(_("If these are several names, put commas between them."))
        if too_long:
            sentences.append(_allowing([bad.name for bad in too_long]))
    return sentences


def _may_be_several(name: str, max_name: int) -> bool:
    words = name.split()
    return len(words) > 1 and all(len(word) <= max_name for word in words)


def _allowing(names: list[str]) -> str:
    from hanpan.race.characters import length

    if any(len(name) > LONGEST_NAME for name in names):
        return _("Even with --max-name, the limit is {limit:,}.", limit=LONGEST_NAME)
    return _("--max-name {length} allows names that long.", length=max(map(length, names)))
