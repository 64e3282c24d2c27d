"""Puzzles by touch and by keyboard, and their coming back."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hanpan.learn.puzzle import Puzzle
from hanpan.store import open_store
from tests.web.browser.people import PHONE

FORK = Puzzle("own", "r3k3/7p/8/1N6/8/8/6PP/4K3 b - - 0 1", "h7h6 b5c7 e8d7 c7a8", themes="own")


@pytest.fixture(autouse=True)
def own_puzzle(server):
    with open_store(server.database) as store:
        store.puzzles.add([FORK])


def is_accessible(person):
    checked = Axe().run(person.page)
    assert checked.violations_count == 0, checked.generate_report()


def test_a_puzzle_is_failed_by_touch_and_comes_back(arrive):
    person = arrive(**PHONE).open("/puzzles?theme=own")
    person.sees("You have the white pieces. Find the best move.")
    person.sees("Black's pawn goes from h7 to h6.")
    expect(person.page.locator(".message a[href='/learn/check']")).to_be_in_viewport(ratio=1)
    expect(person.square("h6")).not_to_be_focused()
    person.tap_move("b5a7")
    person.sees("That is not the move.")
    expect(person.page.locator(".arrow.red[data-squares=a8a7]")).to_be_visible()
    expect(person.button("Try again")).to_be_in_viewport(ratio=1)
    is_accessible(person)
    person.tap("Try again", "Hint")
    person.sees("the knight on b5")
    person.tap_move("b5c7")
    person.sees("Keep going")
    person.page.reload()
    person.finds("d7", "Black king")
    person.context.set_offline(True)
    person.tap_move("c7a8")
    person.sees("The server cannot be reached")
    person.context.set_offline(False)
    person.swipe_move("c7a8")
    person.sees("Solved!")

    person.follow("Today")
    person.reads("1 mistake is due.")
    is_accessible(person)
    person.follow("Try them again")
    person.tap("Never ask this again", "Cancel")
    for words, move in (("Find the best move", "b5c7"), ("Keep going", "c7a8")):
        person.sees(words)
        person.tap_move(move)
    person.sees("It comes back tomorrow.")
    person.tap("Next")
    person.reads("Nothing is due today.")


def test_a_puzzle_is_solved_by_keyboard_and_a_streak_ends(arrive):
    person = arrive().open("/puzzles?theme=own")
    person.sees("Find the best move")
    keys = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", ".": "Enter"}
    expect(person.square("h6")).to_be_focused()
    for key in "LLLLLL":
        person.page.keyboard.press(keys[key])
    person.page.keyboard.press("ArrowDown")
    for key in ".RUU.":
        person.page.keyboard.press(keys[key])
    person.sees("Keep going")
    person.type_moves("Nxa8")
    expect(person.page.locator(".standing")).to_contain_text("(+")
    expect(person.button("Next")).to_be_focused()
    person.page.keyboard.press("Enter")
    expect(person.page.locator(".move-entry input")).to_be_focused()

    person.follow("Streak")
    person.sees("One wrong move ends the streak.")
    person.press("Skip (once)")
    expect(person.button("Skip (once)")).to_have_count(0)
    person.press("Give up")
    person.sees("The streak ends at 0.")
    person.press("New streak")
    expect(person.button("Skip (once)")).to_be_visible()
