"""`hanpan games show`: the viewer on a terminal, else the boards as text."""

import sys
from typing import NamedTuple

from hanpan.app.library.loading import NoSavedGameError, load_game
from hanpan.console.chess.style import output_style
from hanpan.console.database import current_owner, opened_store
from hanpan.console.errors import CommandError
from hanpan.console.games.ply import check_ply
from hanpan.console.games.transcript import print_game
from hanpan.locale import _


class ShowOptions(NamedTuple):
    database: str | None
    game_id: int | None
    ply: int | None
    plain: bool
    flip: bool
    pieces: str


def show_game(options: ShowOptions) -> None:
    with opened_store(options.database) as store:
        try:
            _id, saved, record = load_game(store, options.game_id, current_owner(store))
        except NoSavedGameError:
            raise CommandError(_("No game has been saved yet.")) from None
    ply, last = options.ply, len(record.main_line)
    check_ply(ply, record)
    style = None if options.plain else output_style(options.pieces == "unicode")
    if style and ply is None and sys.stdin.isatty():
        from hanpan.console.games.viewer import Viewer

        Viewer(saved, record, style, options.flip).run()
    else:
        plies = range(last + 1) if ply is None else range(ply, ply + 1)
        print_game(saved, record, plies, style, options.flip)
