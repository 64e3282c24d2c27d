"""Games between pupils. A seat belongs to a name, and so to whoever holds that name."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hanpan.app.classes.errors import ClassError, ClassFault
from hanpan.app.classes.roles import class_to_change, require_member
from hanpan.app.classes.roster import playing, require_pupil
from hanpan.app.online.access import Caller
from hanpan.app.online.creation import add_game
from hanpan.app.play.errors import Fault, PlayError
from hanpan.app.play.new_game import new_game, new_seed
from hanpan.app.play.options import GameOptions
from hanpan.app.tokens import hashed, new_link, new_secret
from hanpan.chess import Color
from hanpan.store import Store
from hanpan.store.classes import ClassGame, Pupil, SchoolClass
from hanpan.store.hosting import HostedGame, Mode, Seat
from hanpan.store.records import UNFINISHED

_MOST_ON_WALL = 250  # of the finished games; enough for one round of the largest class


class WallGames(NamedTuple):
    school_class: SchoolClass
    games: list[ClassGame]
    tournament: str | None
    """The link of the tournament that has a board among them; of several, the latest board's."""


def start_game(
    store: Store,
    white: Pupil,
    black: Pupil,
    options: GameOptions,
    now: float,
    *,
    in_tournament: bool = False,
) -> HostedGame:
    """Inside a transaction, with the pupils read under `classes.lock`. Raises ChessError too.

    Options with the same `seed` give the same Chess960 position.
    """
    saved, _side = new_game(options._replace(white=white.name, black=black.name), now)
    if saved.finished:
        raise PlayError(Fault.POSITION_IS_FINAL)
    pupils = {Color.WHITE: white, Color.BLACK: black}
    # Nobody is given these seats' tokens, which would outlast the release of a name.
    seats = {side: Seat(hashed(new_secret()), pupil.visitor_id) for side, pupil in pupils.items()}
    hosted = HostedGame(saved, new_link(), Mode.FRIEND, seats)
    add_game(store, hosted)
    store.classes.add_game(hosted.id, white, black, in_tournament)
    hosted.in_class = store.hosting.class_of(hosted.link)
    return hosted


def pair_pupils(
    store: Store,
    caller: Caller,
    link: str,
    pupil_ids: tuple[int, int],
    options: GameOptions,
    now: float,
) -> HostedGame:
    """The first of the two has White. Neither may be playing, so a second tap starts nothing."""
    with store.transaction():
        school_class = class_to_change(store, link, caller)
        white, black = (require_pupil(store, school_class, each) for each in pupil_ids)
        if white == black:
            raise ClassError(ClassFault.SAME_PUPIL)
        busy = playing(store, school_class.id)
        for pupil in (white, black):
            if pupil.id in busy:
                raise ClassError(ClassFault.STILL_PLAYING, name=pupil.name)
        return start_game(store, white, black, options, now)


def pair_everyone(
    store: Store, caller: Caller, link: str, options: GameOptions, now: float
) -> tuple[list[HostedGame], Pupil | None]:
    """Pair by lot all who have joined and are not playing. Returns who is left over, too."""
    options = options._replace(seed=new_seed())
    with store.transaction():
        free = _free_pupils(store, class_to_change(store, link, caller).id)
        if len(free) < 2:
            raise ClassError(ClassFault.NOBODY_TO_PAIR)
        drawn = random.SystemRandom().sample(free, len(free))
        pairs = zip(drawn[::2], drawn[1::2], strict=False)
        games = [start_game(store, white, black, options, now) for white, black in pairs]
    return games, drawn[-1] if len(drawn) % 2 else None


def games_on_wall(store: Store, caller: Caller, link: str) -> WallGames:
    """The games being played, and each finished one until one of its players has another.

    An unfinished game is left out while a tournament has called one of its players away.
    """
    school_class = require_member(store, link, caller).school_class
    games = store.classes.recent_games(school_class.id, _MOST_ON_WALL)
    latest = _latest_of_each_pupil(games)
    due = _latest_of_each_pupil(game for game in games if game.result == UNFINISHED)

    def is_shown(game: ClassGame) -> bool:
        if game.result == UNFINISHED:
            return due.get(game.white_id, game) is game is due.get(game.black_id, game)
        return latest.get(game.white_id) is game is latest.get(game.black_id)

    shown = list(filter(is_shown, games))
    board = next((game for game in reversed(shown) if game.in_tournament), None)
    tournament = store.tournaments.link_with_game(school_class.id, board.link) if board else None
    return WallGames(school_class, shown, tournament)


def _latest_of_each_pupil(games: Iterable[ClassGame]) -> dict[int | None, ClassGame]:
    return {each: game for game in games for each in (game.white_id, game.black_id) if each}


def _free_pupils(store: Store, class_id: int) -> Sequence[Pupil]:
    busy = playing(store, class_id)
    return [
        pupil
        for pupil in store.classes.pupils(class_id)
        if pupil.visitor_id and pupil.id not in busy
    ]
