"""The options that `hanpan race` and `hanpan draw` share."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from typing import Any, Self

import click

from hanpan.cli.options import Command, database_location, not_both, whole_number
from hanpan.console.race.display import Display, Form
from hanpan.console.race.files import FileError
from hanpan.console.race.refusals import explain
from hanpan.console.streams import on_terminal, warn
from hanpan.locale import _
from hanpan.race import Race, RaceError, parse_names
from hanpan.race.limits import MAX_NAME
from hanpan.race.names import COMMAS
from hanpan.race.rules import check_pick


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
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
        # After a space, which a name drops, click sees no option.
        spaced = [
            f" {word}" if re.match(f"-[^=]*[{COMMAS}]", word) and before not in with_value else word
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, spaced)


entry_options = _together(
    click.argument("names", nargs=-1),
    click.option("--rounds", metavar="N", help=_("How many rounds to race.")),
    click.option("--pick", type=int, metavar="K", help=_("Pick K cars; level cars race on.")),
    click.option("--last", is_flag=True, help=_("Pick from the back.")),
    click.option("--order", is_flag=True, help=_("Rank everyone.")),
    click.option(
        "--max-name",
        type=whole_number(1),
        default=MAX_NAME,
        metavar="N",
        help=_("Allow names of up to N characters, not 5."),
    ),
    click.option(
        "--names-file",
        type=click.Path(allow_dash=True, readable=False),
        metavar="FILE",
        help=_("Read the names from a text, CSV, TSV or xlsx file; - is standard input."),
    ),
    click.option(
        "--column",
        metavar="COLUMN",
        help=_("The file's column: a heading, number, letter or all. A+B joins two."),
    ),
    click.option(
        "--skip",
        type=whole_number(0),
        metavar="N",
        help=_("The names start after line N of the file."),
    ),
    click.option("--sheet", metavar="NAME", help=_("The sheet of an xlsx file.")),
    click.option("--encoding", metavar="NAME", help=_("The file's encoding, such as cp949.")),
)

display_options = _together(
    click.option("--plain", is_flag=True, help=_("Print every round as text, with no animation.")),
    click.option("--quiet", is_flag=True, help=_("Print only the result.")),
    click.option("--json", is_flag=True, help=_("Print the result as JSON.")),
    click.option("--csv", is_flag=True, help=_("Print the result as CSV, for a spreadsheet.")),
    click.option("--speed", type=float, metavar="X", help=_("Animate X times as fast.")),
    click.option("--no-save", is_flag=True, help=_("Do not keep this race.")),
)

_SLOWEST = 0.1


@dataclass(frozen=True)
class EntryOptions:
    """Who races, how far, and what is picked."""

    names: tuple[str, ...]
    rounds: str | None
    pick: int | None
    last: bool
    order: bool
    max_name: int
    names_file: str | None
    column: str | None
    skip: int | None
    sheet: str | None
    encoding: str | None

    @classmethod
    def among(cls, options: dict[str, Any]) -> Self:
        refuse_together("NAMES", "--names-file")
        refuse_together("--order", "--pick")
        refuse_together("--order", "--last")
        if options["names_file"] is None:
            for flag in given("--column", "--skip", "--sheet", "--encoding"):
                raise click.UsageError(
                    _("{flag} goes with {other}.", flag=flag, other="--names-file")
                )
        return cls(*(options[field.name] for field in fields(cls)))

    def given_names(self) -> tuple[str, ...] | None:
        if self.names_file is not None:
            return self._listed_names(self.names_file)
        return self.parse_names(_one_line(self.names)) if self.names else None

    def parse_names(self, text: str) -> tuple[str, ...]:
        names = parse_names(text, max_name=self.max_name)
        check_pick(self.pick, len(names))
        return names

    def pick_among(self, names: tuple[str, ...]) -> int | None:
        return len(names) if self.order else self.pick

    def _listed_names(self, path: str) -> tuple[str, ...]:
        from hanpan.console.race.lists import ListOptions, read_names

        options = ListOptions(self.column, self.skip, self.sheet, self.encoding, self.max_name)
        return read_names(path, options, tell=warn)


def chosen_display(options: dict[str, Any], animate: bool = True) -> Display:
    """`animate` is what a terminal gets when no option says otherwise."""
    refuse_together("--json", "--csv")
    speed = options["speed"]
    if speed is not None and not speed >= _SLOWEST:  # which refuses nan too
        raise click.UsageError(_("--speed must be {slowest} or more.", slowest=_SLOWEST))
    forms: tuple[Form, ...] = ("json", "csv", "quiet", "plain")
    for form in forms:
        if options[form]:
            return Display(form)
    return Display("animated" if (animate or speed) and on_terminal() else "plain", speed or 1.0)


def save_unless_told_not_to(race: Race, options: dict[str, Any]) -> int | None:
    if options["no_save"]:
        return None
    from hanpan.console.race.history import keep

    return keep(race, database_location())


def given(*flags: str) -> list[str]:
    """Those of the flags that are on the command line."""
    source = click.get_current_context().get_parameter_source
    typed = click.core.ParameterSource.COMMANDLINE
    return [flag for flag in flags if source(flag.lstrip("-").lower().replace("-", "_")) is typed]


def refuse_together(flag: str, *others: str) -> None:
    if given(flag) and (clashing := given(*others)):
        raise not_both(flag, clashing[0])


@contextmanager
def reported() -> Iterator[None]:
    """A bad argument is bad usage; a bad file is a failure."""
    try:
        yield
    except RaceError as error:
        raise click.UsageError("\n".join(explain(error))) from error
    except FileError as error:
        raise click.ClickException("\n".join(error.args)) from error


def _one_line(words: tuple[str, ...]) -> str:
    """Undo the shell's splitting of `a, b, c`; and take `a b c` for three names."""
    has_commas = any(comma in word for word in words for comma in COMMAS)
    return (" " if has_commas else ",").join(words)
