"""The top-level command, which picks the language and hands over to a subcommand."""

import gettext
import os
import warnings
from importlib import import_module
from typing import Any

import click

from hanpan import __version__, _compiled, _core, locale
from hanpan.cli.options import common_options
from hanpan.console.errors import INTERRUPTED
from hanpan.console.streams import LONGEST_LINE, LineTooLongError, prepare_streams, warn
from hanpan.locale import N_, _

# Each name is a module of this package with a click command called `command`.
SUMMARIES = {
    "chess": N_("Play chess, with a friend or against the computer."),
    "race": N_("Race named cars, or pick someone fairly."),
    "learn": N_("Learn chess from the very start, in short lessons."),
    "puzzles": N_("Solve chess puzzles at your level."),
    "today": N_("See which mistakes are due again, and what to learn next."),
    "games": N_("List, show, import and export saved games."),
    "review": N_("Find the mistakes in a game, and practise them."),
    "profiles": N_("Keep each learner's progress and games apart."),
    "analyse": N_("Try moves and variations, with the engine beside you."),
    "insights": N_("See what to work on, from all your games."),
    "groups": N_("Keep groups in which everyone gets a turn."),
    "tournament": N_("Run a Swiss or round-robin tournament."),
    "draw": N_("Hold a public draw that anyone can verify."),
    "diagram": N_("Draw a position as a picture."),
    "serve": N_("Play both games in the browser."),
    "backup": N_("Back up everything that is saved, or restore it."),
    "uci": N_("Run the engine for a chess GUI."),
    "compile": N_("Compile the core now, for speed and a stronger computer."),
    "completion": N_("Print the Tab completion script for a shell."),
}


class Subcommands(click.Group):
    """Imports a subcommand only when it is the one to run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUMMARIES:
            return None
        try:
            command: click.Command = import_module(f"hanpan.cli.{cmd_name}").command
        except ModuleNotFoundError:
            if ctx.resilient_parsing:  # Tab completion goes on without this command
                return None
            raise
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in SUMMARIES:  # click takes its "did you mean" from the commands it holds
            self.commands = {name: click.Command(name) for name in SUMMARIES}
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(_("Commands")):
            formatter.write_dl([(name, _(summary)) for name, summary in SUMMARIES.items()])


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    prepare_streams()
    _adopt_language(_language_in(arguments) or locale.preferred_language())
    warnings.showwarning = _show_warning
    try:
        status = _root_command().main(arguments, prog_name="hanpan", standalone_mode=False)
    except click.Abort:
        return INTERRUPTED
    except click.ClickException as error:
        _report(error)
        return error.exit_code
    except LineTooLongError:
        warn(_("A line of input is longer than {limit:,} characters.", limit=LONGEST_LINE))
        return 1
    except MemoryError:
        warn(_("There is not enough memory for that. Try a smaller file, or close other programs."))
        return 1
    except ModuleNotFoundError as error:
        from hanpan.phrases.libraries import describe_missing_library

        warn(describe_missing_library(error))
        return 1
    return status if isinstance(status, int) else 0


def _root_command() -> click.Group:
    @click.group(
        cls=Subcommands,
        invoke_without_command=True,
        help=_("hanpan: one round of chess, or of a car race."),
        epilog=_("New here? Try 'hanpan chess', 'hanpan race' or 'hanpan learn'."),
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    @click.option("--version", is_flag=True, help=_("Show the version and exit."))
    @common_options
    @click.pass_context
    def root(context: click.Context, version: bool) -> None:
        if not _compiled and context.invoked_subcommand != "compile":
            from hanpan.native.background import start_build

            start_build(_core)
        if version:
            from hanpan.chess import COMPILED

            print(f"hanpan {__version__} ({'compiled' if COMPILED else 'interpreted'} core)")
            context.exit()
        if context.invoked_subcommand is None:
            from hanpan.cli.overview import overview

            print(overview(context, SUMMARIES))

    return root


def _language_in(arguments: list[str]) -> str | None:
    """Look ahead for `--lang`: help and usage errors need it before parsing is done."""
    chosen = None
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        if argument == "--":
            break
        if argument == "--lang":
            chosen = following.lower()
        elif argument.startswith("--lang="):
            chosen = argument.removeprefix("--lang=").lower()
    return chosen if chosen in locale.LANGUAGES else None


def _adopt_language(language: str) -> None:
    locale.set_language(language)
    # click's own messages go through gettext's global domain, which reads this variable.
    os.environ["LANGUAGE"] = language
    gettext.bindtextdomain(locale.DOMAIN, locale.FOLDER)
    gettext.textdomain(locale.DOMAIN)
    if language == "ko":
        from hanpan.cli.help import WideHelpFormatter

        click.Context.formatter_class = WideHelpFormatter


def _show_warning(message: Warning | str, *_place: Any, **_options: Any) -> None:
    """One line for a person, without Python's file and line number."""
    from hanpan.phrases.chess import describe_warning

    warn(_("Warning: {cause}", cause=describe_warning(message)))


def _report(error: click.ClickException) -> None:
    first, *rest = error.format_message().split("\n")
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        error.show()
        return
    for line in (_("Error: {cause}", cause=first), *rest):
        warn(line)
    if isinstance(error, click.UsageError) and error.ctx:
        warn(_("Try '{command} --help'.", command=error.ctx.command_path))
