"""A teacher sets homework, a pupil does it on a phone, and the teacher reads the table."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.browser.people import PHONE

FORK = "r3k3/8/7p/1N6/8/8/6PP/4K3 w - - 0 2"


def test_homework_is_set_done_and_reported(arrive, server):
    teacher, pupil = arrive(), arrive(**PHONE)
    roster = {"name": "Club", "pupils": ["Ada", "<b>Bo"]}
    made = server.call("POST", "/api/classes", roster, teacher.become_visitor())
    home, claim = f"/classes/{made['id']}", {"code": made["code"], "name": "Ada"}
    server.call("POST", f"/api{home}/join", claim, pupil.become_visitor())

    teacher.open(home).press("Set homework")
    teacher.choose("My own position")
    teacher.follow("Set up a position")
    teacher.box("Position (FEN)").fill(FORK)
    teacher.page.keyboard.press("Enter")
    teacher.finds("b5", "White knight")
    teacher.press("Set as homework")
    teacher.box("Title").fill("Fork them")
    teacher.press("Set it")
    teacher.sees("Play the solution on the board first.")
    for square in ("b5", "c7"):
        teacher.square(square).last.click()
    teacher.sees("Nc7+")
    teacher.type_moves("Kd7 Nxa8")
    teacher.press("Set it")
    teacher.reads("Fork them")
    teacher.follow("All homework")
    teacher.press("Set homework")
    teacher.choose("Puzzles")
    teacher.page.get_by_label("Theme").select_option("fork")
    teacher.press("Set it")
    teacher.sees("Puzzles: Fork")

    pupil.open(home).touch(pupil.page.get_by_role("link", name="Fork them"))
    pupil.sees("Find the best move for White.")
    pupil.tap_move("b5a7")
    pupil.tap("Try again")
    pupil.tap_move("b5c7")
    pupil.finds("d7", "Black king")
    pupil.page.go_back()
    pupil.touch(pupil.page.get_by_role("link", name="Fork them"))
    pupil.finds("c7", "White knight")
    pupil.tap_move("c7a8")
    pupil.tap("Next")
    pupil.reads("Homework done!")
    pupil.sees("Next homework: Puzzles: Fork")

    teacher.page.reload()
    rows = teacher.page.locator("tbody tr")
    expect(rows).to_have_text(["AdaNot begunSolved1 wrong answer", "<b>BoNot begunNot begun"])
    teacher.sees("1 pupil tried Na7.")
    teacher.sees("Leaving a piece to be taken")
    checked = Axe().run(teacher.page)
    assert checked.violations_count == 0, checked.generate_report()
    teacher.page.emulate_media(media="print")
    expect(teacher.page.locator(".masthead")).to_be_hidden()
    expect(rows.first).to_be_visible()
    teacher.page.emulate_media(media="screen")
    teacher.follow("Fork them")
    teacher.press("Delete")
    teacher.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(rows.first).to_have_text("AdaNot begun")

    teacher.open("/profiles").press("Edit: Default", "Delete")
    teacher.sees("Its classes are deleted too, with their pupils' games and homework: Club")
