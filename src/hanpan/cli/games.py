"""`hanpan games`."""

import sys
from collections.abc import Callable, Iterable

import click

from hanpan.cli.opening import opened_store
from hanpan.cli.options import Command, as_game_id, common_options, not_both, whole_number
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.store import describe_store_error
from hanpan.store import NotFoundError

PAGE = 20  # games; as many as fit on a screen

_RESULTS = {
    "1-0": "1-0",
    "0-1": "0-1",
    "1/2-1/2": "1/2-1/2",
    "*": "*",
    "white": "1-0",
    "black": "0-1",
    "draw": "1/2-1/2",
    "unfinished": "*",
}


def _filters(command: Command) -> Command:
    player = click.option(
        "--player", metavar="NAME", help=_("Only games with this text in a player's name.")
    )
    result = click.option(
        "--result",
        type=click.Choice(list(_RESULTS), case_sensitive=False),
        metavar="RESULT",
        callback=lambda _context, _option, word: _RESULTS.get(word),
        help=_("Only games with this result: 1-0, 0-1, draw or unfinished."),
    )
    return player(result(command))


@click.group(
    "games",
    invoke_without_command=True,
    help=_("List, show, import and export saved games."),
    epilog=_("Alone, it lists the latest games. For saved races: hanpan race --list"),
)
@common_options
@click.pass_context
def command(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        context.invoke(list_games, player=None, result=None, limit=None, page=None)


@command.command("list", help=_("List the latest games, oldest first."))
@_filters
@click.option(
    "--limit",
    type=whole_number(1),
    metavar="N",
    help=_("List N games a page. The default is 20, or all with --json."),
)
@click.option("--page", type=whole_number(1), metavar="N", help=_("Page 1 has the latest."))
@click.option("--all", "every", is_flag=True, help=_("List every game."))
@click.option("--json", "as_json", is_flag=True, help=_("Print the result as JSON."))
@common_options
def list_games(
    player: str | None,
    result: str | None,
    limit: int | None,
    page: int | None,
    every: bool,
    as_json: bool,
) -> None:
    from hanpan.console.games import listing

    if every and (limit or page):
        raise not_both("--all", "--limit" if limit else "--page")
    size = limit or (None if every or (as_json and not page) else PAGE)
    page = page or 1
    with opened_store() as store:
        skip = (page - 1) * (size or 0)
        games = store.games.list(player=player, result=result, limit=size, skip=skip)
        if as_json:
            listing.print_json(games)
            return
        listing.print_table(games)
        count = store.games.count(player=player, result=result)
    if not count:
        print(_("No game matches.") if player or result else _("No game has been saved yet."))
    elif size and (count > size or page > 1):
        warn(listing.page_note(page, size, count))


@command.command("show", help=_("Step through a game; without an ID, the latest."))
@click.argument("game_id", metavar="[ID]", type=as_game_id, required=False)
@click.option(
    "--ply", type=whole_number(0), metavar="N", help=_("Print the board after N half-moves.")
)
@click.option("--plain", is_flag=True, help=_("Print every board as text, as in a pipe."))
@click.option("--flip", is_flag=True, help=_("Look from Black's side."))
@click.option(
    "--pieces",
    type=click.Choice(["letters", "unicode"]),
    default="letters",
    help=_("How a terminal shows the pieces."),
)
@common_options
def show(game_id: int | None, ply: int | None, plain: bool, flip: bool, pieces: str) -> None:
    from hanpan.console.chess.style import output_style
    from hanpan.console.games.sheet import print_game

    with opened_store() as store:
        saved = store.games.latest() if game_id is None else store.games.load(game_id)
        if saved is None or saved.id is None:
            raise click.ClickException(_("No game has been saved yet."))
        game = store.pgn.export(saved.id)
    last = len(game.main_line)
    if ply is not None and ply > last:
        raise click.UsageError(_("--ply goes up to {last} in this game.", last=last))
    style = None if plain else output_style(pieces == "unicode")
    if style and ply is None and sys.stdin.isatty():
        from hanpan.console.games.viewer import Viewer

        Viewer(saved, game, style, flip).run()
    else:
        print_game(
            saved, game, range(last + 1) if ply is None else range(ply, ply + 1), style, flip
        )


@command.command("import", help=_("Add the games of PGN files; - is standard input."))
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(allow_dash=True, readable=False),
)
@click.option("--encoding", metavar="NAME", help=_("The file's encoding, such as cp949."))
@common_options
def import_files(files: tuple[str, ...], encoding: str | None) -> None:
    from hanpan.chess import PgnError, parse_pgn
    from hanpan.console.games.importing import FileImport

    try:
        parse_pgn(b"", encoding)
    except PgnError:
        raise click.UsageError(_("There is no such encoding: {name}", name=encoding)) from None
    with opened_store(read_only=False) as store:
        job = FileImport(store, encoding)
        try:
            for path in files:
                job.read(path)
        finally:  # also after Ctrl-C, or on a full disk: what is counted is kept
            print(job.summary())
    _finish(job.complete)


@command.command("export", help=_("Print games as PGN; without an ID, every game."))
@click.argument("game_ids", metavar="[ID]...", nargs=-1, type=as_game_id)
@_filters
@common_options
def export(game_ids: tuple[int, ...], player: str | None, result: str | None) -> None:
    if game_ids and (player or result):
        raise not_both("ID", "--player" if player else "--result")
    with opened_store() as store:
        if not game_ids:
            sys.stdout.writelines(store.pgn.texts(player=player, result=result))
        _for_each(game_ids, lambda game_id: print(store.pgn.text(game_id), end=""))


@command.command("delete", help=_("Delete games for good."))
@click.argument("game_ids", metavar="ID...", nargs=-1, type=as_game_id, required=True)
@common_options
def delete(game_ids: tuple[int, ...]) -> None:
    def delete_one(game_id: int) -> None:
        store.games.delete(game_id)
        print(_("Game {id} is deleted.", id=game_id))

    with opened_store(read_only=False) as store:
        _for_each(dict.fromkeys(game_ids), delete_one)


def _for_each(game_ids: Iterable[int], action: Callable[[int], None]) -> None:
    """An unknown ID is named, and does not hold up the others."""
    complete = True
    for game_id in game_ids:
        try:
            action(game_id)
        except NotFoundError as error:
            warn(_("Error: {cause}", cause=describe_store_error(error)))
            complete = False
    _finish(complete)


def _finish(complete: bool) -> None:
    if not complete:
        click.get_current_context().exit(1)
