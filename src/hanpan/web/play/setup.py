"""New games."""

import secrets
import unicodedata

from hanpan.chess import Color, Game, Position, TimeControl
from hanpan.locale import _
from hanpan.store import Player, SavedGame, Store
from hanpan.store.hosting import HostedGame, Seat
from hanpan.text.safety import excerpt, printable
from hanpan.web.models.games import Mode, NewGame
from hanpan.web.play import clocks
from hanpan.web.problems import RefusedError
from hanpan.web.tokens import new_link


def new_game(request: NewGame, seat: Seat) -> tuple[HostedGame, Color]:
    """The game, and its creator's side. Raises ChessError or RefusedError."""
    side = secrets.choice(list(Color)) if request.side == "random" else Color(request.side)
    fen, clock = (request.fen or "").strip(), (request.clock or "").strip()
    start = Position.from_fen(fen, request.rules) if fen else Position.start(request.rules)
    if start.outcome():
        raise RefusedError(422, "bad_position", _("In that position the game is already over."))
    mode = Mode(request.mode)
    players = {side: Player(player_name(request.name)), side.opponent: Player()}
    seats = {side: seat}
    if mode is Mode.COMPUTER:
        players[side.opponent] = Player(level=request.level)
    elif mode is Mode.LOCAL:
        players[side.opponent] = Player(player_name(request.opponent_name))
        seats[side.opponent] = seat
    game = Game(start, TimeControl.parse(clock) if clock else None)
    saved = _saved(game, players[Color.WHITE], players[Color.BLACK])
    return HostedGame(saved, new_link(), mode.value, seats), side


def rematch_of(hosted: HostedGame) -> HostedGame:
    """The same game again, with the sides changed."""
    saved = hosted.saved
    again = _saved(Game(saved.game.start, saved.game.control), saved.black, saved.white)
    seats = {color.opponent: seat for color, seat in hosted.seats.items()}
    return HostedGame(again, new_link(), hosted.mode, seats)


def add_game(store: Store, hosted: HostedGame) -> None:
    store.hosting.add(hosted, waiting=clocks.is_waiting(hosted))


def player_name(written: str) -> str:
    name = unicodedata.normalize("NFC", written.strip())
    if printable(name) != name:
        detail = _("The name '{name}' has a control character in it.", name=excerpt(name))
        raise RefusedError(422, "bad_name", detail)
    return name


def _saved(game: Game, white: Player, black: Player) -> SavedGame:
    seed = secrets.token_hex(16) if white.is_computer or black.is_computer else None
    return SavedGame(game, white, black, seed)
