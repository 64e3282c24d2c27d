"""Going through one's mistakes on the review page."""

import re

from playwright.sync_api import expect

from hanpan.app.review.reviewing import save_review
from hanpan.chess import Game
from hanpan.engine.review import Evaluation, Review
from hanpan.engine.review.finding import Finding
from hanpan.store import open_store
from tests.web.browser.people import PHONE
from tests.web.servers import play

# Black allows a fork, White leaves the rook alone, and Black does not save it.
MOVES = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 h6 Nxf7 Qe7 O-O Nxe4 Nxh8"
# The score and the best line in each position. A timed search would choose by chance between
# moves that are about equal, such as 5...Na5 and 5...Qe7.
FINDINGS = [
    *((30, move) for move in MOVES.split()[:7]),
    (15, "d5 exd5 Na5 Bb5+ c6"),
    (470, "Nxf7 Qe7 Nxh8 g5 Bf7+ Kd8"),
    (470, "Qe7 Nxh8 g5 Bf7+ Kd8"),
    (475, "Nxh8 g5 Bf7+ Kd8 Bb3"),
    (55, "Rh7 d4 Nxd4 f4 d6"),
    (595, "Nxh8 Nf6 Nc3 Qc5 d3"),
    (565, "Qh4 Ng6 Qg5 Nxf8 Kxf8"),
]
IN_VIEW = """() => [...document.querySelectorAll(".board, .verdict, .tools > *, .stepper > *")]
    .every((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        const unclipped = element.scrollHeight <= element.clientHeight + 1;
        return top >= 0 && bottom <= innerHeight && unclipped;
    })"""


def lost_game(server, token):
    white = server.create()
    black = white.friend(token)
    play([white, black], MOVES)
    black.act("resign")
    return f"/games/{white.game}"


def reviewed_game(server, token):
    address = lost_game(server, token)
    with open_store(server.database) as store:
        saved = store.hosting.load(address.removeprefix("/games/")).saved
        findings = [
            Finding(Evaluation(score), tuple(Game.restore(position, line.split()).moves))
            for position, (score, line) in zip(saved.game.positions, FINDINGS, strict=True)
        ]
        save_review(store, saved, Review(saved.game, findings, "given", 250))
    return address


def is_at(person, move):
    expect(person.page.locator(".verdict-head strong").first).to_have_text(move)


def shows(person, *shapes):
    for squares in shapes:
        expect(person.page.locator(f".shapes [data-squares={squares}]")).to_be_attached()


def test_a_learner_on_a_phone_sees_the_fork_and_finds_a_better_move(arrive, server):
    phone = arrive(**PHONE)
    page = phone.page
    phone.open(reviewed_game(server, phone.become_visitor())).follow("Review")
    is_at(phone, "4… h6")
    phone.sees("It allows a fork")
    shows(phone, "g5f7", "f7d8", "f7h8")
    expect(page.get_by_role("gridcell").first).to_have_attribute("data-square", "h1")
    assert page.evaluate(IN_VIEW)

    phone.tap("Show why")
    phone.finds("h8", "White knight")
    phone.tap("5. Nxf7")
    shows(phone, "f7d8", "f7h8")
    phone.tap("Previous move")
    phone.finds("g5", "White knight")
    phone.tap("Leave this line", "Try a better move", "Hint")
    shows(phone, "d7")
    phone.tap_move("f8a3")
    phone.sees("There is a better move than Ba3.")
    assert page.evaluate(IN_VIEW)
    phone.tap("Try again")
    phone.tap_move("c8e6")
    expect(phone.square("d7")).to_contain_class("culprit")
    phone.tap_move("d7d5")
    phone.sees("Right: d5 is the best move.")

    phone.tap("Next mistake")
    is_at(phone, "6… Nxe4")
    expect(phone.button("Next mistake")).to_be_disabled()
    page.wait_for_url(re.compile(r"\?ply=12$"))
    page.reload()
    phone.tap("Best line")
    phone.sees("Better: 6…")
    expect(page.locator(".step").first).to_have_text("6… Rh7")
    phone.follow("How moves are written")
    page.wait_for_url(re.compile("/learn/notation"))


def test_a_link_opens_on_its_move_and_a_watcher_chooses_the_side(arrive, server):
    game = reviewed_game(server, None)
    person = arrive().open(f"{game}/review?ply=11")
    page = person.page
    person.sees("Black's accuracy")
    is_at(person, "6. O-O")
    shows(person, "f7h8")
    page.keyboard.press("Shift+ArrowLeft")
    is_at(person, "4… h6")
    page.get_by_label("Whose mistakes").select_option("white")
    is_at(person, "6. O-O")
    person.press("Try a better move")
    person.type_moves("Nxh8")
    person.sees("Right: Nxh8")

    graph = page.get_by_role("img", name="White's chances")
    graph.click(position={"x": graph.bounding_box()["width"] - 3, "y": 20})
    is_at(person, "7. Nxh8")
    person.press("6. O-O Blunder")
    person.press("Analyse")
    page.wait_for_url(re.compile("/analysis"))
    person.finds("g1", "White king")
    person.finds("f6", "Black knight")
    page.go_back()
    is_at(person, "6. O-O")

    for query, move in (("ply=99", "7. Nxh8"), ("ply=-1&side=black", "4… h6")):
        is_at(person.open(f"{game}/review?{query}"), move)


def test_back_returns_to_a_move_that_was_left_at_once(arrive, server):
    """The server makes this review itself: only 5.Nxf7 refutes 4...h6, whatever follows."""
    person = arrive().open(f"{lost_game(server, None)}/review?ply=8")
    page = person.page
    shows(person, "g5f7")
    person.press("6. O-O Blunder")
    is_at(person, "6. O-O")
    buttons = [person.button(name).element_handle() for name in ("Next move", "Analyse")]
    page.clock.install(time=0)
    page.clock.pause_at(60)  # no timer runs between the two clicks
    for button in buttons:
        button.click(force=True)
    page.wait_for_url(re.compile("/analysis"))
    page.clock.resume()
    page.go_back()
    is_at(person, "6… Nxe4")
