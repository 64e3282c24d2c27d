"""The options that `hanpan race` and `hanpan draw` share."""

import re
from collections.abc import Callable
from typing import Any

import click

from hanpan.app.races.picking import Pick
from hanpan.cli.options import Command, not_both, whole_number
from hanpan.console.race.errors import as_usage_error
from hanpan.console.race.options import DisplayOptions, EntryOptions, Form
from hanpan.console.streams import on_terminal
from hanpan.locale import _
from hanpan.race.entrants import Repeats
from hanpan.race.limits import DEFAULT_MAX_NAME, LISTED_MAX_NAME
from hanpan.race.names import COMMAS
from hanpan.race.prizes import check_prizes, parse_prize

Flags = dict[str, Any]
"""The parsed values, by click's names for the parameters."""


def _option_group(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


class NamesCommand(click.Command):
    """Takes `-_-,pobi` for names, since no option has a comma in it."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = [option for option in self.params if isinstance(option, click.Option)]
        with_value = {flag for option in options if not option.is_flag for flag in option.opts}
        # A leading space hides the dash from click, and is later trimmed from the name.
        spaced = [
            f" {word}" if re.match(f"-[^=]*[{COMMAS}]", word) and before not in with_value else word
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, spaced)


list_options = _option_group(
    click.option(
        "--names-file",
        type=click.Path(allow_dash=True, readable=False),
        metavar="FILE",
        help=_("Read the names from a text, CSV, TSV, xlsx, xls or ods file; - is standard input."),
    ),
    click.option(
        "--column",
        metavar="COLUMN",
        help=_("The file's column: a heading, number, letter, all or line. A+B joins two."),
    ),
    click.option(
        "--skip",
        type=whole_number(0),
        metavar="N",
        help=_("The names start after line N of the file."),
    ),
    click.option(
        "--tell-apart",
        metavar="COLUMN",
        help=_("Add this column to the names that different people share."),
    ),
    click.option("--sheet", metavar="NAME", help=_("The sheet of a workbook.")),
    click.option("--encoding", metavar="NAME", help=_("The file's encoding, such as cp949.")),
)

entry_options = _option_group(
    click.argument("names", nargs=-1),
    click.option("--rounds", metavar="N", help=_("How many rounds to race.")),
    click.option("--pick", type=int, metavar="K", help=_("Pick K cars; level cars race on.")),
    click.option("--last", is_flag=True, help=_("Pick from the back.")),
    click.option("--order", is_flag=True, help=_("Rank everyone.")),
    click.option(
        "--prize",
        multiple=True,
        metavar="NAME:N",
        help=_("Give this prize to the next N from the front. Repeat it, the best prize first."),
    ),
    click.option(
        "--teams", type=whole_number(1), metavar="N", help=_("Deal everyone out to N teams.")
    ),
    click.option("--without", multiple=True, metavar="NAMES", help=_("These sit this race out.")),
    click.option(
        "--max-name",
        type=whole_number(1),
        metavar="N",
        help=_("Allow names of up to N characters, not 5 (or 40, from a file)."),
    ),
    click.option("--weights", is_flag=True, help=_("Read ann*3 as three tickets for ann.")),
    click.option(
        "--repeats",
        type=click.Choice([repeats.value for repeats in Repeats]),
        help=_("A repeated name counts once, or as one more ticket."),
    ),
    list_options,
    click.option("--weight-column", metavar="COLUMN", help=_("The file's column of tickets.")),
)

display_options = _option_group(
    click.option("--plain", is_flag=True, help=_("Print every round as text, with no animation.")),
    click.option("--quiet", is_flag=True, help=_("Print only the result.")),
    click.option("--json", is_flag=True, help=_("Print the result as JSON.")),
    click.option("--csv", is_flag=True, help=_("Print the result as CSV, for a spreadsheet.")),
    click.option("--speed", type=float, metavar="X", help=_("Animate X times as fast.")),
    click.option("--no-save", is_flag=True, help=_("Do not keep this race.")),
)

_SLOWEST = 0.1


def parse_entry(flags: Flags) -> EntryOptions:
    refuse_together("NAMES", "--names-file")
    refuse_together("--order", "--pick", "--last", "--prize")
    refuse_together("--prize", "--last")
    refuse_together("--teams", "--pick", "--last", "--prize")
    for flag in ("--column", "--weight-column", "--tell-apart", "--skip", "--sheet", "--encoding"):
        require_with(flag, "--names-file")
    return EntryOptions(
        names=one_line(flags["names"]) if flags["names"] else None,
        rounds=flags["rounds"],
        pick=_parse_pick(flags),
        max_name=flags["max_name"]
        or (LISTED_MAX_NAME if flags["names_file"] else DEFAULT_MAX_NAME),
        names_file=flags["names_file"],
        column=flags["column"],
        skip=flags["skip"],
        sheet=flags["sheet"],
        encoding=flags["encoding"],
        weights=flags["weights"],
        weight_column=flags["weight_column"],
        tell_apart=flags["tell_apart"],
        repeats=flags["repeats"] and Repeats(flags["repeats"]),
    )


def _parse_pick(flags: Flags) -> Pick:
    with as_usage_error():
        prizes = check_prizes(map(parse_prize, flags["prize"]))
    return Pick(flags["pick"], flags["last"], flags["order"], prizes, flags["teams"])


def parse_display(flags: Flags, animate: bool = True, to_file: bool = False) -> DisplayOptions:
    """`animate` is what a terminal gets when no flag says otherwise."""
    refuse_together("--json", "--csv")
    speed = flags["speed"]
    if speed is not None and not speed >= _SLOWEST:  # also refuses nan
        raise click.UsageError(_("--speed must be {slowest} or more.", slowest=_SLOWEST))
    forms: tuple[Form, ...] = ("json", "csv", "quiet", "plain")
    for form in forms:
        if flags[form]:
            return DisplayOptions(form)
    if (animate or speed) and on_terminal() and not to_file:
        return DisplayOptions("animated", speed or 1.0)
    return DisplayOptions("plain")


def given(*flags: str) -> list[str]:
    """Those of the flags that are on the command line."""
    source = click.get_current_context().get_parameter_source
    typed = click.core.ParameterSource.COMMANDLINE
    return [flag for flag in flags if source(flag.lstrip("-").lower().replace("-", "_")) is typed]


def refuse_together(flag: str, *others: str) -> None:
    if given(flag) and (clashing := given(*others)):
        raise not_both(flag, clashing[0])


def require_with(flag: str, other: str) -> None:
    if given(flag) and not given(other):
        raise click.UsageError(_("{flag} goes with {other}.", flag=flag, other=other))


def one_line(words: tuple[str, ...]) -> str:
    """Undo the shell's splitting of `a, b, c`; and take `a b c` for three names."""
    has_commas = any(comma in word for word in words for comma in COMMAS)
    return (" " if has_commas else ",").join(words)
