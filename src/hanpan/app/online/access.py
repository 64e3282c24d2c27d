"""Who is asking, and which seats they hold in a game."""

from typing import NamedTuple

from hanpan.app.play.errors import Fault, PlayError
from hanpan.app.review.own_side import own_side
from hanpan.chess import Color
from hanpan.chess.pieces import COLORS
from hanpan.store.hosting import HostedGame, Mode, Seat
from hanpan.store.ownership import owners_for
from hanpan.store.visitors import Visitor


class Caller(NamedTuple):
    """The holder of a visitor's token, of one seat's token, or of none."""

    token_hash: bytes | None = None
    visitor: Visitor | None = None

    @property
    def visitor_id(self) -> int | None:
        return self.visitor.id if self.visitor else None

    @property
    def is_owner(self) -> bool:
        return self.visitor is not None and self.visitor.owner

    def owns(self, hosted: HostedGame) -> bool:
        return self.visitor is not None and hosted.owner in owners_for(self.visitor)

    def holds(self, seat: Seat) -> bool:
        if self.visitor:
            return seat.visitor_id == self.visitor.id
        return seat.token_hash == self.token_hash


def mode_of(hosted: HostedGame) -> Mode:
    """A game from the console or from a file has no stored mode, so it is derived."""
    if hosted.mode:
        return hosted.mode
    if hosted.saved.imported:
        return Mode.IMPORTED
    return Mode.COMPUTER if hosted.saved.computer else Mode.LOCAL


def open_seat(hosted: HostedGame) -> Color | None:
    """The side of the friend who has yet to join."""
    if hosted.mode is not Mode.FRIEND or len(hosted.seats) == len(COLORS):
        return None
    return next(color for color in COLORS if color not in hosted.seats)


def is_read_only(hosted: HostedGame) -> bool:
    """A server runs no UCI program, so a game against one goes on only in the console."""
    saved = hosted.saved
    return saved.imported or saved.white.program is not None or saved.black.program is not None


def computer_to_move(hosted: HostedGame) -> bool:
    return hosted.saved.computer_to_move and not is_read_only(hosted)


def sides_of(hosted: HostedGame, caller: Caller) -> list[Color]:
    """The sides that the caller plays."""
    return [] if is_read_only(hosted) else _seats_of(hosted, caller)


def own_side_in(hosted: HostedGame, caller: Caller, name: str | None = None) -> Color | None:
    """The side from which the caller sees a review; None for both. `name` is theirs too."""
    players = {side: hosted.saved.player(side) for side in COLORS}
    names = filter(None, [name, caller.visitor.name if caller.visitor else None])
    return own_side(players, names, sides_of(hosted, caller))


def may_delete(hosted: HostedGame, caller: Caller) -> bool:
    """Only its owner may, or the token of its one player, and not once a friend has joined."""
    if hosted.mode is Mode.FRIEND and not open_seat(hosted):
        return False
    return caller.owns(hosted) or (caller.visitor is None and bool(_seats_of(hosted, caller)))


def is_open_to_analysis(hosted: HostedGame) -> bool:
    """The engine keeps out of a game between two people for as long as it is on."""
    return hosted.saved.finished or mode_of(hosted) in (Mode.COMPUTER, Mode.IMPORTED)


def require_token(caller: Caller) -> None:
    if caller.token_hash is None:
        raise PlayError(Fault.NO_TOKEN)


def require_seat(hosted: HostedGame, caller: Caller) -> list[Color]:
    """The sides that the caller plays."""
    require_token(caller)
    if not (sides := sides_of(hosted, caller)):
        raise PlayError(Fault.NO_SEAT)
    return sides


def require_open_to_analysis(hosted: HostedGame) -> None:
    if not is_open_to_analysis(hosted):
        raise PlayError(Fault.ANALYSIS_CLOSED)


def _seats_of(hosted: HostedGame, caller: Caller) -> list[Color]:
    if hosted.mode is not Mode.FRIEND and caller.owns(hosted):  # from any of the owner's browsers
        return hosted.saved.human_sides
    return [side for side in COLORS if (seat := hosted.seats.get(side)) and caller.holds(seat)]
