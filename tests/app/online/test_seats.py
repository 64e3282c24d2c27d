"""Invitations, actions, rematches and deletion: who may do what."""

import pytest

from hanpan.app.online import access, invitations, visitors
from hanpan.app.online.access import Caller
from hanpan.app.online.actions import Action, MoveRequest, abilities, submit_move, take_action
from hanpan.app.online.deletion import delete_game
from hanpan.app.online.resending import LastChanges
from hanpan.app.play.errors import Fault
from hanpan.app.tokens import hashed
from hanpan.chess import Color
from hanpan.store.hosting import Mode
from tests.app.games import change, host, refused


def join(store, link, invitation, caller=None):
    side, token = change(
        store, link, lambda draft: invitations.join(draft, caller or Caller(), invitation, "Bo")
    )
    return side, Caller(hashed(token))


def friends(store):
    made, white = host(store, Mode.FRIEND)
    return made.hosted.link, white, join(store, made.hosted.link, made.invite)[1]


def act(store, link, caller, action):
    return change(store, link, lambda draft: take_action(draft, caller, Action(action)))


def open_with_e4(draft, caller):
    return submit_move(draft, caller, MoveRequest("e4", 0), LastChanges(draft.hosted), 100)


def test_an_invitation_seats_one_friend(store):
    made, white = host(store, Mode.FRIEND)
    link, second = made.hosted.link, invitations.invite(store, made.hosted, white)
    with refused(Fault.WRONG_INVITATION):
        join(store, link, "guess")
    assert join(store, link, second)[0] is Color.BLACK
    with refused(Fault.SEAT_TAKEN):
        join(store, link, made.invite)


def test_a_visitor_does_not_take_their_own_invitation(store):
    visitor = visitors.identify(store, visitors.add_visitor(store))
    made, _white = host(store, Mode.FRIEND, visitor)
    with refused(Fault.ALREADY_SEATED):
        join(store, made.hosted.link, made.invite, visitor)


def test_only_the_seat_on_turn_moves(store):
    def move(caller):
        change(store, link, lambda draft: open_with_e4(draft, caller))

    link, white, black = friends(store)
    with refused(Fault.NO_TOKEN):
        move(Caller())
    with refused(Fault.NO_SEAT):
        move(Caller(hashed("guess")))
    with refused(Fault.WRONG_TURN, side=Color.WHITE):
        move(black)
    move(white)
    assert "move" in abilities(store.hosting.load(link), black)


@pytest.mark.parametrize(
    ("action", "fault"),
    [
        ("claim_draw", Fault.NOTHING_TO_CLAIM),
        ("accept_draw", Fault.NO_OFFER),
        ("offer_draw", Fault.ALREADY_OFFERED),
        ("offer_takeback", Fault.NOTHING_TO_TAKE_BACK),
        ("offer_rematch", Fault.REMATCH_TOO_EARLY),
    ],
)
def test_each_refused_action_has_its_cause(store, action, fault):
    link, white, _black = friends(store)
    act(store, link, white, "offer_draw")
    with refused(fault):
        act(store, link, white, action)


def test_crossed_rematch_offers_start_a_game_with_the_sides_changed(store):
    link, white, black = friends(store)
    act(store, link, white, "resign")
    act(store, link, white, "offer_rematch")
    [started] = act(store, link, black, "offer_rematch")
    rematch = store.hosting.load(started.link)
    assert (access.sides_of(rematch, black), rematch.saved.white.name) == ([Color.WHITE], "Bo")


def test_only_a_game_that_is_ones_own_alone_is_deleted(store):
    link, white, _black = friends(store)
    with refused(Fault.NOT_YOURS):
        delete_game(store, link, white)
    made, both = host(store)
    delete_game(store, made.hosted.link, both)
    assert store.hosting.load(made.hosted.link) is None
