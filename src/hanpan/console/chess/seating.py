"""The game to play: a new one as the options describe it, or a saved one."""

import os

from hanpan.chess import ChessError, Color, Game, Position, Rules, TimeControl
from hanpan.console.chess.table import computer_side
from hanpan.console.chess.wishes import SittingError, WishError, Wishes
from hanpan.console.follow_up import command_line
from hanpan.locale import _
from hanpan.phrases.chess import describe_error, describe_outcome
from hanpan.store import Player, SavedGame, open_store


def new_game(wishes: Wishes) -> SavedGame:
    saved = SavedGame(Game(_start(wishes, wishes.new_rules), _control(wishes)))
    saved.seed = os.urandom(8).hex() if wishes.seed is None else wishes.seed
    _seat_players(saved, wishes, chosen_side(wishes, saved.seed).opponent)
    return saved


def resumed_game(wishes: Wishes) -> SavedGame:
    """Raises StoreError too. The players may be renamed, and the computer changed for another."""
    with open_store(wishes.database, read_only=True) as store:
        games = store.games
        saved = games.latest_unfinished() if wishes.game_id is None else games.load(wishes.game_id)
        if saved:
            store.hosting.stop_orphaned_clock(saved)
    if saved is None:
        raise SittingError(_("There is no unfinished game to resume. 'hanpan chess' starts one."))
    if saved.finished:
        result = describe_outcome(saved.game.outcome) if saved.game.outcome else saved.result
        raise SittingError(
            _(
                "Game {id} is over. {result}. To step through it: {command}",
                id=saved.id,
                result=result,
                command=command_line("games", "show", saved.id, database=wishes.database),
            )
        )
    computer = computer_side(saved)
    if option := _contradiction(saved, wishes):
        raise WishError(
            _(
                "{option} doesn't fit game {id}, which goes on as it began.",
                option=option,
                id=saved.id,
            )
        )
    _seat_players(saved, wishes, computer)
    return saved


def chosen_side(wishes: Wishes, seed: str) -> Color:
    """The person's side. A random one follows from the seed, like the rest of the game."""
    if wishes.side == "random":
        import random

        return Color.WHITE if random.Random(ascii(seed)).random() < 0.5 else Color.BLACK
    return Color(wishes.side or "white")


def _start(wishes: Wishes, rules: str) -> Position:
    try:
        return Position.start(rules) if wishes.fen is None else Position.from_fen(wishes.fen, rules)
    except ChessError as error:
        raise WishError(describe_error(error)) from None


def _control(wishes: Wishes) -> TimeControl | None:
    try:
        return None if wishes.clock is None else TimeControl.parse(wishes.clock)
    except ChessError as error:
        raise WishError(describe_error(error)) from None


def _seat_players(saved: SavedGame, wishes: Wishes, computer: Color | None) -> None:
    if wishes.program is not None and saved.game.start.rules is not Rules.STANDARD:
        raise WishError(_("Other engines play only by the standard rules. Try --vs instead."))

    def seated(color: Color, player: Player, name: str | None) -> Player:
        if color is computer and (wishes.level, wishes.program) != (None, None):
            player = Player(level=wishes.level, program=wishes.program)
        return player if name is None else player._replace(name=name)

    saved.white = seated(Color.WHITE, saved.white, wishes.white)
    saved.black = seated(Color.BLACK, saved.black, wishes.black)


def _contradiction(saved: SavedGame, wishes: Wishes) -> str | None:
    """The option, if any, that asks for another game than the saved one."""
    start, computer = saved.game.start, computer_side(saved)
    differs = {
        "--rules": wishes.rules not in (None, start.rules),
        "--fen": wishes.fen is not None and _start(wishes, start.rules) != start,
        "--clock": _control(wishes) not in (None, saved.game.control),
        "--seed": wishes.seed not in (None, saved.seed),
        "--side": computer is not None and wishes.side == computer,
        "--vs": computer is None and wishes.level is not None,
        "--engine": computer is None and wishes.program is not None,
    }
    return next((option for option in differs if differs[option]), None)
