"""The course, by touch on a phone and by keyboard alone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hanpan.learn.course import built_in_course
from hanpan.learn.goal import Goal
from tests.web.browser.people import PHONE

ONE_OF_EACH_KIND = {
    "board/4": "c3",
    "setup/1": "e1",
    "pawn/2": "d2d4",
    "pawn/3": "c4d5",
    "castling/1": "e1g1",
    "escape/5": "b3c2",
    "check/1": "a1e1",
    "stalemate/1": "g1g6",
    "fork/1": "b5c7 c7a8",
    "checkmate/1": "a1a8",
    "smothered-mate/6": "e5f7 f7h6 b3g8 h6f7",
    "queen-mate/4": "e5e7 d4e5 e5f6 e7g7",
    "king-leads/2": "e6e7 d6d7 e7e8q",
    "hold-the-draw/1": "e2e1 e1d1 d1e1",
}


def by_touch(person, square):
    person.touch(person.square(square))


def by_keyboard(person, square):
    page = person.page
    while not (here := page.evaluate("document.activeElement.dataset.square")):
        page.keyboard.press("Tab")
    across, up = (ord(square[index]) - ord(here[index]) for index in (0, 1))
    keys = (
        ["ArrowRight"] * across + ["ArrowLeft"] * -across + ["ArrowUp"] * up + ["ArrowDown"] * -up
    )
    for key in [*keys, "Enter"]:
        page.keyboard.press(key)


def play(person, answers, choose):
    for answer in answers.split():
        if len(answer) > 2:
            expect(person.page.locator(".board.playable")).to_be_visible()
            choose(person, answer[:2])
        choose(person, answer[2:4] or answer)
        if answer.endswith("q") and choose is by_touch:
            person.tap("White queen")
        elif answer.endswith("q"):
            person.page.keyboard.press("Enter")
        if answer.endswith("q"):
            expect(person.page.get_by_role("dialog")).to_be_hidden()


def test_the_examples_cover_every_kind():
    assert {built_in_course().exercise(name)[1].goal for name in ONE_OF_EACH_KIND} == set(Goal)


@pytest.mark.parametrize(("choose", "device"), [(by_touch, PHONE), (by_keyboard, {})])
def test_every_kind_of_exercise_is_solved(arrive, choose, device):
    person = arrive(**device)
    for name, answers in ONE_OF_EACH_KIND.items():
        person.open("/learn/" + name.replace("/", "#"))
        expect(person.page.locator(".steps [aria-current]")).to_have_text(name[-1])
        play(person, answers, choose)
        person.sees("Well done!")
        expect(person.button("Next")).to_be_focused()
        expect(person.button("Next")).to_be_in_viewport(ratio=1)


def test_a_lesson_from_its_text_to_the_next_one(arrive):
    person = arrive(**PHONE).open("/learn/promotion")
    page = person.page
    person.tap("Try it")
    person.tap_move("g1f1")
    person.sees("That move takes nothing.")
    person.tap("Try again")
    person.finds("g1", "White king")
    for shapes in (0, 1):
        person.tap("Hint")
        expect(page.locator("[data-tone=hint]")).to_be_visible()
        expect(page.locator(".shapes > *")).to_have_count(shapes)

    person.open("/learn/capture#3").tap_move("d1d5")
    expect(page.locator(".arrow.red")).to_have_attribute("data-squares", "e6d5")
    assert Axe().run(page).violations_count == 0
    person.tap("Try again")
    person.context.set_offline(True)
    person.tap_move("d1e1")
    person.sees("The server cannot be reached")
    person.context.set_offline(False)
    person.tap_move("d1e1")
    person.sees("Moves: 1")
    page.reload()
    play(person, "e1e6 e6d6 d6d5", by_touch)
    person.tap("Next")
    page.go_back()
    expect(page.get_by_role("link", name="Exercise 3, solved")).to_have_attribute(
        "aria-current", "step"
    )

    person.open("/learn")
    assert Axe().run(page).violations_count == 0
    person.follow("Go on: Taking pieces")
    person.open("/learn/capture#-end").sees("You solved 1 of 5 exercises.")
    person.follow("Next lesson: Free pieces")
    person.reads("Free pieces")
