"""`hanpan review`."""

from collections.abc import Callable
from os.path import isfile, realpath
from typing import TYPE_CHECKING, Any

import click

from hanpan.cli.options import Command, common_options, database_location, whole_number
from hanpan.locale import _

if TYPE_CHECKING:
    from hanpan.console.review.run import Request

_STANDARD_STREAM = "-"


def _output_option(name: str, text: str) -> Callable[[Command], Command]:
    return click.option(
        name,
        metavar="[FILE]",
        type=click.Path(allow_dash=True, readable=False),
        is_flag=False,
        flag_value=_STANDARD_STREAM,
        help=text,
    )


@click.command(
    "review",
    help=_(
        "Find the mistakes in a saved game or in the games of a PGN file, and practise them."
        " Without an argument, the last game is reviewed."
    ),
    epilog=_("Example: hanpan review games.pgn --game 2 --html review.html"),
)
@click.argument(
    "source", metavar="[FILE|ID]", type=click.Path(allow_dash=True, readable=False), required=False
)
@click.option("--practice", is_flag=True, help=_("Try each mistake again."))
@click.option(
    "--side",
    type=click.Choice(["white", "black"], case_sensitive=False),
    help=_("Whose mistakes to show and practise."),
)
@click.option("--json", "as_json", is_flag=True, help=_("Print the result as JSON."))
@_output_option("--pgn", _("Write annotated PGN to FILE, or print it."))
@_output_option("--html", _("Write a web page to FILE, or print it."))
@click.option("--game", type=whole_number(1), metavar="N", help=_("Only a file's Nth game."))
@click.option("--encoding", metavar="NAME", help=_("The file's encoding, such as cp949."))
@click.option(
    "--engine", "program", metavar="PROGRAM", help=_("Use a UCI engine, such as stockfish.")
)
@click.option(
    "--movetime",
    type=whole_number(1, 3_600_000),
    metavar="MS",
    help=_("The search time for a move, on average."),
)
@click.option(
    "--threads", type=whole_number(1, 256), metavar="N", help=_("Use N cores instead of all.")
)
@click.option("--fresh", is_flag=True, help=_("Analyse again, even if a review is stored."))
@common_options
def command(side: str | None, **options: Any) -> None:
    from hanpan.chess import Color
    from hanpan.console.review.errors import ReviewError
    from hanpan.console.review.run import Request, run

    request = Request(database=database_location(), side=Color(side) if side else None, **options)
    _check_streams(request)
    _check_files(request)
    try:
        complete = run(request)
    except ReviewError as error:
        raise click.ClickException(str(error)) from None
    if not complete:
        click.get_current_context().exit(1)


def _check_streams(request: "Request") -> None:
    printing = {
        "--practice": request.practice,
        "--json": request.as_json,
        "--pgn": request.pgn == _STANDARD_STREAM,
        "--html": request.html == _STANDARD_STREAM,
    }
    names = [name for name, prints in printing.items() if prints]
    if len(names) > 1:
        message = _("Give either {first} or {second}, not both.", first=names[0], second=names[1])
        raise click.UsageError(message)
    if request.practice and request.source == _STANDARD_STREAM:
        raise click.UsageError(_("Practice reads your moves from standard input. Name a file."))


def _check_files(request: "Request") -> None:
    from hanpan.chess import PgnError, parse_pgn
    from hanpan.console.review.sources import is_id

    try:
        parse_pgn(b"", request.encoding)
    except PgnError:
        message = _("There is no such encoding: {name}", name=request.encoding)
        raise click.UsageError(message) from None
    if request.pgn and request.html and realpath(request.pgn) == realpath(request.html):
        raise click.UsageError(_("--pgn and --html need a file each."))
    for option, target in (("--pgn", request.pgn), ("--html", request.html)):
        # In "hanpan review --pgn games.pgn", the file was most likely meant to be read.
        if request.source is None and target and (is_id(target) or _holds_games(target)):
            raise click.UsageError(
                _(
                    "Name the game first. To review {name}: hanpan review {name} {option}",
                    name=target,
                    option=option,
                )
            )


def _holds_games(target: str) -> bool:
    return isfile(target) and not target.lower().endswith((".html", ".htm"))  # noqa: PTH113
