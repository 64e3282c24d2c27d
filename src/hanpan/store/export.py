"""A played game as PGN. It needs no database, so a game can be got out when saving fails."""

import time

from hanpan.chess import PgnGame
from hanpan.store.records import SavedGame
from hanpan.store.rows import local_date

SITE = "hanpan"
_UTC_DATE, _UTC_TIME = "%Y.%m.%d", "%H:%M:%S"


def to_pgn(saved: SavedGame) -> PgnGame:
    """The moves, clocks and players. For all of an imported game, use `store.pgn.export`."""
    began = time.gmtime(saved.started_at)
    tags = {
        "Event": "Casual game",
        "Site": SITE,
        "Date": local_date(saved.started_at),
        "Round": "-",
        "White": saved.white.pgn_name,
        "Black": saved.black.pgn_name,
        "UTCDate": time.strftime(_UTC_DATE, began),
        "UTCTime": time.strftime(_UTC_TIME, began),
    }
    for tag, player in (("WhiteType", saved.white), ("BlackType", saved.black)):
        if player.is_computer:
            tags[tag] = "program"
    return PgnGame.from_game(saved.game, tags)


def second_begun(game: PgnGame) -> int | None:
    """When a game that `to_pgn` wrote began, since 1970; None for a game from anywhere else."""
    if game.tags.get("Site") != SITE:
        return None
    import calendar

    try:
        told = f"{game.tags['UTCDate']} {game.tags['UTCTime']}"
        return calendar.timegm(time.strptime(told, f"{_UTC_DATE} {_UTC_TIME}"))
    except (KeyError, ValueError):
        return None
