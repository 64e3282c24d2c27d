"""Profiles on a shared tablet, the console's profiles, and carrying them to another device."""

import json

from playwright.sync_api import expect

from tests.support import hanpan
from tests.web.browser.people import PHONE
from tests.web.servers import Server

GAME = '[White "Ben"]\n[Black "Ann"]\n\n1. e4 e5 *'


def add_profile(person, name):
    person.open("/profiles").press("Add a profile")
    person.box("Name").fill(name)
    person.press("Add")


def uses(page, name):
    expect(page.get_by_role("link", name=f"Profiles: {name}")).to_be_visible()


def test_two_learners_share_a_tablet_and_take_it_all_to_a_phone(arrive):
    tablet = arrive()
    add_profile(tablet, "Ann")
    uses(tablet.page, "Ann")
    tablet.import_pgn(GAME)
    expect(tablet.page.locator(".game-card")).to_have_count(1)
    other_tab = tablet.context.new_page()
    other_tab.goto("/games")
    expect(other_tab.locator(".game-card")).to_have_count(1)

    add_profile(tablet, "ann")
    tablet.sees("There is a profile called 'Ann' already.")
    tablet.box("Name").fill("<b>Ben")
    tablet.press("Add")
    uses(other_tab, "<b>Ben")
    expect(other_tab.get_by_text("No games yet")).to_be_visible()
    other_tab.close()
    tablet.open("/classes").follow("Switch profile")

    tablet.press("Show my link")
    link = tablet.box("Personal link").input_value()
    phone = arrive(**PHONE).open(link)
    phone.sees("Ann, <b>Ben")
    phone.sees("This link has 1 game.")
    phone.tap("Link this browser")
    phone.touch(phone.button("Ann 1 game"))
    phone.reads("How about a round?")
    uses(phone.page, "Ann")

    tablet.press("Close", "Edit: Ann")
    with tablet.page.expect_download() as download:
        tablet.press("Export")
    assert "1. e4 e5" in json.loads(download.value.path().read_bytes())["games"][0]["pgn"]
    tablet.press("Delete")
    tablet.button("Delete").last.click()
    expect(tablet.page.locator(".profile strong")).to_have_text(["Default", "<b>Ben"])
    phone.open("/games").sees("No games yet")

    tablet.press("Renew the link")
    tablet.button("Renew the link").last.click()
    tablet.reads("Your personal link")
    phone.open(link).sees("This link is incomplete or has been renewed.")
    expect(phone.page.locator(".profile strong")).to_have_text(["Default"])


def test_the_private_link_opens_the_profile_that_the_console_uses(arrive, tmp_path):
    hanpan("profiles", "add", "Ann")
    hanpan("profiles", "use", "Ann")
    hanpan("games", "import", "-", stdin=GAME)
    with Server(tmp_path / "hanpan.db") as server:
        owner = arrive(server).open(f"/games#owner={server.owner_key}")
        uses(owner.page, "Ann")
        expect(owner.page.locator(".game-card")).to_have_count(1)
        token = server.owner()
        (game,) = server.call("GET", "/api/games", token=token)["games"]
        state = server.call("GET", f"/api/games/{game['id']}", token=token)
        assert state["you"]["own_side"] == "black"
