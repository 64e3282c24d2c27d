"""The options that every command takes."""

import os
from collections.abc import Callable
from typing import TypeVar

import click

from hanpan.locale import LANGUAGES, _

Command = TypeVar("Command", bound=Callable[..., object])


def common_options(command: Command) -> Command:
    """Add `--lang` and `--db`, which may stand before or after a subcommand's name."""
    language = click.option(
        "--lang",
        type=click.Choice(LANGUAGES, case_sensitive=False),
        expose_value=False,  # already applied, before parsing
        help=_("The language of messages."),
    )
    database = click.option(
        "--db",
        metavar="PATH|URL",
        expose_value=False,
        callback=_remember_database,
        help=_("Where games are saved."),
    )
    return language(database(command))


def database_location() -> str | None:
    """`--db`, else `HANPAN_DB`; None stands for the file in the user's data directory."""
    chosen: str | None = click.get_current_context().meta.get("database")
    return chosen or os.environ.get("HANPAN_DB") or None


def _remember_database(context: click.Context, _option: click.Parameter, value: str | None) -> None:
    if value:
        context.meta["database"] = value
