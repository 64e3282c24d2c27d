"""The race's refusals, each with the flag that gets round it."""

from hanpan.console.race.plain import TraceTooLargeError
from hanpan.locale import _
from hanpan.phrases.race import refusal
from hanpan.race import RaceError
from hanpan.race.errors import Fault, NamesError


def explain(error: RaceError) -> list[str]:
    if isinstance(error, TraceTooLargeError):
        return [_("Printing every round would pass 1 GB. Use --quiet for the result alone.")]
    sentences = refusal(error)
    if isinstance(error, NamesError):
        faults = {bad.fault for bad in error.bad_names}
        if Fault.TOO_LONG in faults:
            sentences.append(_("--max-name N allows longer names."))
    return sentences
