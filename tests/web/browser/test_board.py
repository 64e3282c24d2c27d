"""One browser at the board."""

from playwright.sync_api import expect

from tests.web.browser.people import PHONE

# What a page finds over plain http in a browser that blocks site data.
RESTRICTIONS = """
    delete Navigator.prototype.clipboard;
    Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
"""


def test_the_beginners_game_explains_refusals_and_ends_with_the_king_taken(arrive):
    person = arrive().start("Two at one screen")
    person.square("g1").click()
    expect(person.page.get_by_role("gridcell", name="legal move")).to_have_count(2)
    person.drag_move("a1a5")
    expect(person.page.locator(".panel").get_by_role("alert")).to_contain_text("a2")
    expect(person.square("a2")).to_contain_class("culprit")
    person.finds("a1", "White rook")

    person.type_moves("e4 f5 Qh5 fxe4")
    expect(person.page.get_by_role("group", name="White")).to_contain_text("Score 37")
    expect(person.page.get_by_role("img", name="Taken: White pawn")).to_be_visible()
    person.click_move("h5e8")
    person.sees("Winner: White (king captured)")


def test_the_computer_answers_hints_and_takes_back(arrive):
    person = arrive().start("Play the computer", "Black")
    person.reads("Your move")
    person.press("Hint")
    person.sees("Hint: Black's")
    expect(person.page.locator(".arrow")).to_have_count(1)
    person.click_move("g8f6")
    expect(person.page.locator("button.move")).to_have_count(3)
    person.press("Take back")
    expect(person.page.locator("button.move")).to_have_count(1)
    person.finds("g8", "Black knight")


def test_the_keyboard_alone_plays_and_looks_back(arrive):
    person = arrive().sit_alone()
    keyboard = person.page.keyboard
    person.button("Skip to the content").press("Enter")
    for key in ["Tab", "Enter", "ArrowUp", "ArrowUp", "Enter"]:
        keyboard.press(key)
    person.has_moves("e4")
    expect(person.square("e4")).to_be_focused()
    expect(person.page.get_by_role("log")).to_contain_text("White's pawn goes from e2 to e4.")

    keyboard.press("Tab")
    keyboard.press("ArrowLeft")
    person.finds("e2", "White pawn")
    keyboard.press("End")
    person.finds("e4", "White pawn")


def test_a_promotion_is_chosen_or_called_off(arrive):
    fen = "8/P6k/8/8/8/8/7p/K7 w - - 0 1"
    person = arrive(**PHONE).sit_alone(fen=fen)
    person.swipe_move("a7a8")
    person.press("Close")
    person.finds("a7", "White pawn")
    person.tap_move("a7a8")
    person.press("White knight")
    person.has_moves("a8=N")
    person.finds("a8", "White knight")


def test_a_bad_position_is_explained_and_stays_in_the_form(arrive):
    person = arrive().open("/")
    person.page.get_by_role("button", name="Two at one screen").click()
    person.page.get_by_text("More options").click()
    person.box("Start from").fill("8/8/8/8/8/8/8/K7 w - - 0 1")
    person.press("Start the game")
    person.sees("Black has no king")
    expect(person.box("Start from")).to_have_value("8/8/8/8/8/8/8/K7 w - - 0 1")


def test_a_phone_with_no_storage_or_clipboard_keeps_its_seat_and_copies_links(arrive):
    person = arrive(**PHONE)
    person.context.add_init_script(RESTRICTIONS)
    person.start("Two at one screen").tap_move("e2e4")
    person.has_moves("e4")
    person.page.reload()
    person.tap_move("e7e5")
    person.has_moves("e4 e5")
    person.press("Share")
    person.button("Copy").first.click()
    expect(person.button("Copied")).to_be_visible()
    person.press("Close")
    person.follow("My games")
    person.sees("White vs Black")
    assert person.page.evaluate("window.name") == ""
