"""What players do to a game: joining, moving, and making and answering offers."""

from hanpan.chess import Color, Move, MoveError
from hanpan.locale import _
from hanpan.phrases.chess import side_name
from hanpan.store import Player, Store
from hanpan.store.hosting import HostedGame, Seat
from hanpan.web.models.games import Action, Mode, NewMove
from hanpan.web.play import access, clocks, setup
from hanpan.web.play.access import Caller
from hanpan.web.play.draft import Draft
from hanpan.web.problems import RefusedError, chess_refusal, no_token

# When both players ask for the same thing at once, the later offer is an acceptance.
_CROSSED = {Action.OFFER_DRAW: Action.ACCEPT_DRAW, Action.OFFER_REMATCH: Action.ACCEPT_REMATCH}


def require_seat(hosted: HostedGame, caller: Caller) -> list[Color]:
    if caller.token_hash is None:
        raise no_token()
    if not (sides := access.sides_of(hosted, caller)):
        raise RefusedError(403, "no_seat", _("You are not playing in this game."))
    return sides


def require_turn(hosted: HostedGame, caller: Caller) -> None:
    sides, turn = require_seat(hosted, caller), hosted.saved.game.position.turn
    _require_running(hosted)
    if turn not in sides:
        detail = _("It is not your turn: {side} is to move.", side=side_name(turn))
        raise RefusedError(409, "wrong_turn", detail)


def require_open_seat(hosted: HostedGame) -> Color:
    if not (side := access.open_seat(hosted)):
        raise RefusedError(409, "seat_taken", _("This game has both its players. You can watch."))
    return side


def require_open_to_analysis(hosted: HostedGame) -> None:
    if not access.is_open_to_analysis(hosted):
        detail = _("Hints and the review are closed while a game between two people is on.")
        raise RefusedError(403, "game_is_on", detail)


def join(draft: Draft, caller: Caller, invite_hash: bytes, name: str, seat: Seat) -> None:
    hosted = draft.hosted
    side = require_open_seat(hosted)
    if caller.visitor and access.sides_of(hosted, caller):
        detail = _("You already play in this game. The invitation is for your friend.")
        raise RefusedError(409, "already_seated", detail)
    hosted.seats[side] = seat
    setattr(draft.saved, side.value, Player(name))

    def take_seat(store: Store) -> None:
        if not store.hosting.use_invitation(hosted.id, invite_hash):
            raise wrong_invitation
        store.hosting.add_seat(hosted, side)

    # Worded here, since the store's thread doesn't know the caller's language.
    wrong_invitation = RefusedError(403, "wrong_invitation", _("This invitation is not valid."))
    draft.more_writes.append(take_seat)


def move(draft: Draft, caller: Caller, request: NewMove, most_plies: int) -> None:
    require_turn(draft.hosted, caller)
    if request.ply != len(draft.game.moves):
        raise RefusedError(409, "stale_ply", _("The game has changed since you chose that move."))
    if request.ply >= most_plies:
        detail = _("A game here has at most {limit:,} half-moves.", limit=most_plies)
        raise RefusedError(409, "game_too_long", detail)
    try:
        play(draft, request.move)
    except MoveError as error:
        raise chess_refusal(error) from None


def play(draft: Draft, move: Move | str) -> None:
    draft.game.play(move, draft.spent_ms)
    _turn_over(draft)


def act(draft: Draft, caller: Caller, action: Action) -> None:
    hosted, game = draft.hosted, draft.game
    action, sides = allowed_action(hosted, caller, action), access.sides_of(hosted, caller)
    side, unopposed = access.acting_side(hosted, sides), access.mode_of(hosted) is not Mode.FRIEND
    match action:
        case Action.RESIGN:
            game.resign(side)
        case Action.CLAIM_DRAW:
            game.claim_draw()
        case Action.OFFER_DRAW | Action.ACCEPT_DRAW:
            game.offer_draw(side)
            if len(sides) > 1 and not game.outcome:
                game.offer_draw(side.opponent)
        case Action.DECLINE_DRAW:
            game.draw_offer = None
        case Action.OFFER_TAKEBACK if not unopposed:
            hosted.takeback_offer = side
        case Action.OFFER_TAKEBACK | Action.ACCEPT_TAKEBACK:
            for _ply in range(
                access.plies_to_take_back(hosted, hosted.takeback_offer or side, sides)
            ):
                game.undo()
            _turn_over(draft)
        case Action.DECLINE_TAKEBACK:
            hosted.takeback_offer = None
        case Action.OFFER_REMATCH if not unopposed:
            hosted.rematch_offer = side
        case Action.OFFER_REMATCH | Action.ACCEPT_REMATCH:
            again = setup.rematch_of(hosted)
            hosted.rematch, hosted.rematch_offer = again.link, None
            draft.more_writes.append(lambda store: setup.add_game(store, again))
        case Action.DECLINE_REMATCH:
            hosted.rematch_offer = None


def allowed_action(hosted: HostedGame, caller: Caller, action: Action) -> Action:
    allowed = access.actions(hosted, require_seat(hosted, caller))
    for meant in (action, _CROSSED.get(action)):
        if meant and meant in allowed:
            return meant
    if "rematch" not in action:
        _require_running(hosted)
    if access.open_seat(hosted):
        detail = _("Your friend has not joined yet.")
    elif action is Action.CLAIM_DRAW:
        detail = _("A draw can be claimed only after threefold repetition or fifty moves.")
    elif not action.startswith("offer"):
        detail = _("There is no such offer to answer.")
    elif action is Action.OFFER_TAKEBACK and not hosted.takeback_offer:
        detail = _("You have no move to take back.")
    elif action is Action.OFFER_REMATCH and not hosted.saved.finished:
        detail = _("A rematch can begin once this game is over.")
    else:
        detail = _("That has been offered already.")
    raise RefusedError(409, "not_now", detail)


def _require_running(hosted: HostedGame) -> None:
    if hosted.saved.finished:
        raise RefusedError(409, "game_over", _("The game is over."))


def _turn_over(draft: Draft) -> None:
    clocks.begin_turn(draft.saved)
    draft.hosted.takeback_offer = None
