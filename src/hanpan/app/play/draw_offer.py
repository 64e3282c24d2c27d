"""Draws by agreement."""

from typing import TYPE_CHECKING

from hanpan.app.play.errors import Fault, PlayError
from hanpan.app.play.events import Event, Offer, OfferDeclined, OfferMade, ending
from hanpan.app.play.move import require_running
from hanpan.chess import Color, Position
from hanpan.store import SavedGame

if TYPE_CHECKING:
    from hanpan.engine import Line

# The computer takes a draw when it is clearly worse, or no better late in the game.
_CLEARLY_WORSE_CENTIPAWNS = 100
_LEVEL_CENTIPAWNS = 25
_LATE_MOVE = 30


def offer_draw(saved: SavedGame, side: Color) -> list[Event]:
    """Offer a draw, or accept the opponent's offer."""
    saved.game.offer_draw(side)
    return ending(saved.game) or [OfferMade(Offer.DRAW, side)]


def agree_draw(saved: SavedGame) -> list[Event]:
    """For both sides at once."""
    for side in Color:
        if not saved.game.outcome:
            saved.game.offer_draw(side)
    return ending(saved.game)


def decline_draw(saved: SavedGame) -> list[Event]:
    saved.game.draw_offer = None
    return [OfferDeclined(Offer.DRAW)]


def offer_draw_to_computer(saved: SavedGame, position: Position, best: "Line") -> list[Event]:
    """The computer answers at once, by the score of the best line in the position offered in."""
    require_running(saved)  # the game may have ended during the search
    deficit = best.score.centipawns * (-1 if position.turn is saved.computer else 1)
    late = position.fullmove_number >= _LATE_MOVE
    if deficit < (-_LEVEL_CENTIPAWNS if late else _CLEARLY_WORSE_CENTIPAWNS):
        raise PlayError(Fault.DRAW_DECLINED)
    return agree_draw(saved)
