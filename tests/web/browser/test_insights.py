import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.app.insights.samples import SCHOLARS_MATE, pgn
from tests.web.browser.people import PHONE
from tests.web.servers import Server


def test_from_my_games_to_a_mistake_and_to_the_explorer(arrive, server):
    person = arrive(**PHONE)
    games = pgn(SCHOLARS_MATE) + pgn("e4 c5", "0-1", white="W" * 60)
    token = person.become_visitor()
    server.call("POST", "/api/pgn", games.encode(), token)
    person.open("/games").sees("B20 Sicilian Defense")
    person.follow("What to work on")
    person.sees("2 games are left out")
    assert person.page.evaluate("document.documentElement.scrollWidth") == 360
    person.press("woni", "Review 2 games")
    person.sees("The sample is too small")
    person.follow("Allowing mate")
    person.sees("3...Nf6??")
    checked = Axe().run(person.page)
    assert checked.violations_count == 0, checked.generate_report()
    person.follow("3...Nf6??")
    expect(person.page).to_have_url(re.compile(r"/review\?ply=6&side=black"))
    expect(person.page.locator(".book-exit")).to_contain_text("left the known lines")

    another = server.call("POST", "/api/pgn", pgn(SCHOLARS_MATE, white="jun"), token)["games"][0]
    person.open(f"/games/{another['id']}/review").sees("Is this you?")
    expect(person.page.get_by_label("Whose mistakes")).to_have_value("both")
    person.press("Yes")
    person.open(f"/games/{another['id']}/review")
    expect(person.page.get_by_label("Whose mistakes")).to_have_value("black")
    person.press("Not me")
    expect(person.page.get_by_label("Whose mistakes")).to_have_value("both")
    person.open(f"/games/{another['id']}/review").sees("Is this you?")

    person.open("/analysis").page.get_by_text("Moves in my games").click()
    for move in ("e4", "c5"):
        person.page.locator(".explored button", has_text=move).click()
    person.sees("None of your finished games went on from here.")
    expect(person.page.locator(".opening")).to_have_text("B20 Sicilian Defense")


def test_a_review_that_a_restart_has_stopped_can_be_continued(arrive, tmp_path):
    with Server(tmp_path / "games.db", review_ms=10_000, searches=1) as server:
        person = arrive(server)
        games = "".join(pgn(SCHOLARS_MATE, white=f"rival{number}") for number in range(3))
        server.call("POST", "/api/pgn", games.encode(), person.become_visitor())
        person.open("/insights").press("Review 3 games")
        person.sees("0 of 3 games reviewed")
        server.kill()
        person.sees("The server cannot be reached")
        server.start()
        person.sees("The review has stopped")
        person.open("/insights").press("Continue with 3 games", "Stop")
        expect(person.button("Review 3 games")).to_be_visible()
