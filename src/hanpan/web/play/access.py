"""Who is asking, and what they may do in a game."""

from typing import NamedTuple

from hanpan.chess import Color
from hanpan.chess.pieces import COLORS
from hanpan.store import Player
from hanpan.store.hosting import HostedGame, Seat
from hanpan.store.visitors import Visitor
from hanpan.web.models.games import Ability, Action, Mode


class Caller(NamedTuple):
    token_hash: bytes | None = None
    visitor: Visitor | None = None

    @property
    def visitor_id(self) -> int | None:
        return self.visitor.id if self.visitor else None

    @property
    def is_owner(self) -> bool:
        return self.visitor is not None and self.visitor.owner

    def holds(self, seat: Seat) -> bool:
        if self.visitor:
            return seat.visitor_id == self.visitor.id
        return seat.token_hash == self.token_hash


def player(hosted: HostedGame, color: Color) -> Player:
    return hosted.saved.white if color is Color.WHITE else hosted.saved.black


def mode_of(hosted: HostedGame) -> Mode:
    if hosted.mode:
        return Mode(hosted.mode)
    saved = hosted.saved
    if saved.imported:
        return Mode.IMPORTED
    return Mode.COMPUTER if saved.white.is_computer or saved.black.is_computer else Mode.LOCAL


def open_seat(hosted: HostedGame) -> Color | None:
    """The side of the friend who has yet to join."""
    if hosted.mode != Mode.FRIEND or len(hosted.seats) == len(COLORS):
        return None
    return next(color for color in COLORS if color not in hosted.seats)


def is_read_only(hosted: HostedGame) -> bool:
    """The server runs no outside engine, so a game against one goes on only in the console."""
    saved = hosted.saved
    return saved.imported or saved.white.program is not None or saved.black.program is not None


def computer_to_move(hosted: HostedGame) -> bool:
    to_move = player(hosted, hosted.saved.game.position.turn)
    return to_move.is_computer and not hosted.saved.finished and not is_read_only(hosted)


def sides_of(hosted: HostedGame, caller: Caller) -> list[Color]:
    """The sides that the caller plays."""
    return [] if is_read_only(hosted) else _seats_of(hosted, caller)


def may_delete(hosted: HostedGame, caller: Caller) -> bool:
    if hosted.mode is None:
        return caller.is_owner
    return len(_seats_of(hosted, caller)) == len(hosted.seats)


def is_open_to_analysis(hosted: HostedGame) -> bool:
    """The engine keeps out of a game between two people for as long as it is on."""
    return hosted.saved.finished or mode_of(hosted) in (Mode.COMPUTER, Mode.IMPORTED)


def abilities(hosted: HostedGame, caller: Caller) -> list[Ability]:
    can: list[Ability] = []
    sides = sides_of(hosted, caller)
    if sides and not hosted.saved.finished:
        if hosted.saved.game.position.turn in sides:
            can += ["move", "hint"] if is_open_to_analysis(hosted) else ["move"]
        if open_seat(hosted):
            can.append("invite")
    can += actions(hosted, sides)
    if hosted.saved.game.moves and is_open_to_analysis(hosted):
        can.append("review")
    if may_delete(hosted, caller):
        can.append("delete")
    return can


def actions(hosted: HostedGame, sides: list[Color]) -> list[Action]:
    if not sides or open_seat(hosted):
        return []
    game, side = hosted.saved.game, acting_side(hosted, sides)
    if game.outcome:
        return [] if hosted.rematch else _about(_REMATCH, hosted.rematch_offer, sides)
    allowed = [Action.RESIGN, *_about(_DRAW, game.draw_offer, sides)]
    if game.claimable_draw():
        allowed.append(Action.CLAIM_DRAW)
    if hosted.takeback_offer or len(game.moves) >= plies_to_take_back(hosted, side, sides):
        allowed += _about(_TAKEBACK, hosted.takeback_offer, sides)
    return allowed


def acting_side(hosted: HostedGame, sides: list[Color]) -> Color:
    """At one screen, the side to move is the one that acts."""
    return sides[0] if len(sides) == 1 else hosted.saved.game.position.turn


def plies_to_take_back(hosted: HostedGame, side: Color, sides: list[Color]) -> int:
    """Back to before the side's last move; at one screen, a single move."""
    return 2 if len(sides) == 1 and hosted.saved.game.position.turn is side else 1


_DRAW = (Action.OFFER_DRAW, Action.ACCEPT_DRAW, Action.DECLINE_DRAW)
_TAKEBACK = (Action.OFFER_TAKEBACK, Action.ACCEPT_TAKEBACK, Action.DECLINE_TAKEBACK)
_REMATCH = (Action.OFFER_REMATCH, Action.ACCEPT_REMATCH, Action.DECLINE_REMATCH)


def _about(kind: tuple[Action, ...], offered_by: Color | None, sides: list[Color]) -> list[Action]:
    offer, *answers = kind
    if offered_by is None:
        return [offer]
    return answers if offered_by.opponent in sides else []


def _seats_of(hosted: HostedGame, caller: Caller) -> list[Color]:
    if hosted.mode is None:
        return [side for side in COLORS if caller.is_owner and not player(hosted, side).is_computer]
    return [side for side in COLORS if (seat := hosted.seats.get(side)) and caller.holds(seat)]
