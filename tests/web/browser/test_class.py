"""A class from its roster to its final standings. One pupil has a tablet, and the rest the API."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.browser.people import PHONE
from tests.web.servers import Player

NAMES = ["Ada", "Bo", "Cy", "Di"]
OPENING = ["e2e4", "e7e5", "g1f3", "b8c6"]


def is_usable(person):
    checked = Axe().run(person.page)
    assert checked.violations_count == 0, checked.generate_report()
    assert person.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def make_class(teacher, name):
    """Returns the address of its page, and its code."""
    teacher.open("/classes").press("Make a class")
    teacher.box("The class's name").fill(name)
    teacher.box("Pupils").fill("\n".join(NAMES))
    teacher.press("Make the class")
    code = teacher.page.locator(".class-code").inner_text()
    return teacher.page.url.removeprefix(teacher.server.url), code


def seats(server, tournament, tokens):
    """For each pupil of the API, their seat in the latest round, with their opponent's name."""
    games = server.call("GET", f"/api{tournament}", token=tokens["Bo"])["rounds"][-1]["games"]
    return {
        game[side]: (Player(server, game["id"], tokens[game[side]]), game[other])
        for game in games
        for side, other in (("white", "black"), ("black", "white"))
        if game[side] in tokens
    }


def exchange_moves(tablet, opponent, first_ply):
    """Two half-moves, one from each."""
    expect(tablet.button("Resign")).to_be_enabled()
    for ply in (first_ply, first_ply + 1):
        if "move" in opponent.state()["you"]["can"]:
            opponent.move(OPENING[ply])
        else:
            tablet.reads("Your move")
            tablet.tap_move(OPENING[ply])
        expect(tablet.page.locator("button.move")).to_have_count(ply + 1)


def enter_winner(teacher, winner):
    board = teacher.page.locator(".wall-board").filter(has_text=winner)
    board.get_by_role("button", name="Enter the result").click()
    teacher.choose(winner)
    teacher.press("Save")
    expect(teacher.page.get_by_role("dialog")).to_have_count(0)


def test_a_class_from_its_roster_to_its_final_standings(arrive, server):
    teacher = arrive()
    home, code = make_class(teacher, "Tuesday")

    tablet = arrive(**PHONE).open("/join")
    tablet.box("The code").fill(code)
    tablet.tap("Next")
    tablet.reads("Tap your name")
    is_usable(tablet)
    tablet.tap("Ada")
    tablet.sees("You are in this class as Ada.")
    tokens = {name: server.visitor() for name in NAMES[1:]}
    for name, token in tokens.items():
        server.call("POST", f"/api{home}/join", {"code": code, "name": name}, token)
    teacher.sees("4 of 4 have joined.")
    is_usable(teacher)
    teacher.press("Close joining")
    teacher.sees("Joining is closed.")
    tablet.page.go_back()
    tablet.touch(tablet.page.get_by_role("link", name="Tuesday"))
    tablet.sees("You are in this class as Ada.")
    teacher.press("Open joining")
    teacher.follow("The wall")
    teacher.sees("Press Start everyone")
    teacher.follow("Back to the class")
    teacher.follow("All games")
    teacher.sees("Open the wall and press Start everyone.")
    teacher.follow("Tuesday")

    teacher.press("New tournament")
    teacher.page.get_by_label("Number of rounds").fill("2")
    teacher.choose("5+3")
    teacher.press("Make the tournament", "Start round 1")
    teacher.reads("Round 1")
    tournament = teacher.page.url.removeprefix(server.url).rstrip("#")
    seated = seats(server, tournament, tokens)
    (opponent,) = [player for player, other in seated.values() if other == "Ada"]
    exchange_moves(tablet, opponent, first_ply=0)
    expect(tablet.button("Take back")).to_be_hidden()

    teacher.open(home).page.get_by_role("button", name="Ada Playing").click()
    teacher.press("Release the name")
    tablet.sees("This device is no longer in the class")
    spare = arrive(**PHONE).open(f"/join#code={code.replace(' ', '')}")
    spare.tap("Ada")
    exchange_moves(spare, opponent, first_ply=2)

    teacher.follow("The wall")
    teacher.press("Pause all")
    spare.reads("The games are paused")
    is_usable(teacher)
    teacher.press("Go on")
    enter_winner(teacher, "Ada")
    spare.reads("You won")
    enter_winner(teacher, min(name for name, (_player, other) in seated.items() if other != "Ada"))
    teacher.sees("Finished: 2 of 2")

    spare.open("/learn")
    teacher.follow("To the tournament")
    teacher.press("Start round 2")
    expect(spare.button("Resign")).to_be_enabled()
    for name, (player, other) in seats(server, tournament, tokens).items():
        if name > other:
            player.act("resign")
    spare.reads("You won")
    spare.follow("Back to the class")
    spare.page.locator("a[href^='/tournaments/']").click()
    for person in (teacher, spare):
        person.reads("Final standings")
        expect(person.page.locator("tbody th").first).to_have_text("Ada")
        expect(person.page.locator("td.points")).to_have_text(["2", "1", "1", "0"])

    teacher.open(home).follow("All games")
    expect(teacher.page.locator(".game-card")).to_have_count(4)
    is_usable(teacher)
    review = teacher.page.get_by_role("link", name="Review")  # the other games have no moves
    expect(review).to_have_attribute("href", f"/games/{opponent.game}/review")

    teacher.open(home).follow("Pick a pupil")
    teacher.reads("The result")
    picked = teacher.page.locator(".headline h2").inner_text()
    teacher.page.reload()
    expect(teacher.page.locator(".headline h2")).to_have_text(picked)
    assert picked in NAMES
    teacher.open(f"{home}/race?teams=2")
    expect(teacher.page.locator(".printed p")).to_contain_text(["Team 1 : ", "Team 2 : "])


def test_pupils_who_have_not_joined_are_asked_about_and_a_new_one_is_entered(arrive, server):
    teacher = arrive(**PHONE)
    home, code = make_class(teacher, "Friday")
    for name in NAMES[:2]:
        server.call("POST", f"/api{home}/join", {"code": code, "name": name}, server.visitor())
    teacher.press("New tournament", "Make the tournament")

    teacher.page.get_by_text("Organise", exact=True).click()
    teacher.press("Add a new pupil")
    teacher.box("Name").fill("Eve")
    teacher.press("Add")
    expect(teacher.page.locator(".attendance li")).to_have_count(5)
    teacher.press("Start round 1")
    expect(teacher.page.get_by_role("dialog")).to_contain_text("Cy · Di · Eve")
    is_usable(teacher)
    teacher.press("Start, with them absent")
    teacher.follow("The wall")
    expect(teacher.page.locator(".wall-board")).to_have_count(1)
