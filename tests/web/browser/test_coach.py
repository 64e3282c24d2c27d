"""A first game with the coach, on a phone."""

from playwright.sync_api import expect

from hanpan.chess import Game, Position
from hanpan.engine import Computer
from tests.web.browser.people import PHONE

FORK = "6k1/3r3p/8/8/4N3/8/6PP/4K3 b - - 0 1"


def test_a_new_player_is_coached_at_level_one(arrive):
    person = arrive(**PHONE).start("Play the computer", "Black", boxes={"Start from a": FORK})
    person.sees("Computer, level 1")
    person.sees("Watch out for a fork")
    person.tap_move("h7h6")
    person.sees("Wait! Look at that move again. It allows a fork")
    expect(person.page.locator("[data-squares=e4f6]")).to_be_attached()
    expect(person.button("Play it anyway")).to_be_in_viewport(ratio=1)
    person.tap("Take it back")
    person.finds("h7", "Black pawn")
    person.tap("Coach")
    expect(person.page.locator(".coach")).to_be_empty()
    person.tap("Coach")
    person.tap_move("d7d1")
    person.sees("the rook on d1")
    person.tap("Take it back", "Resign", "Resign")
    person.sees("One thing to work on")
    expect(person.button("Rematch")).to_be_in_viewport(ratio=0.9)
    expect(person.page.locator(".coach a[href^='/learn/']")).to_be_visible()


def test_a_win_offers_the_next_level(arrive, server):
    person = arrive(**PHONE)
    white = server.create(person.become_visitor(), mode="computer", level=1, rules="capture")
    with white.socket() as socket:
        state = white.state()
        while not state["outcome"]:
            game, ply = Game(Position.from_fen(state["fen"], "capture")), state["ply"]
            white.move(str(Computer(6, seed=0).choose(game)))
            state = socket.state(lambda state, ply=ply: state["outcome"] or state["ply"] == ply + 2)
    person.open(f"/games/{white.game}").tap("Next level")
    person.sees("Computer, level 2")
