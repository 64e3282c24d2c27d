"""Every page is accessible, fits the screen and speaks the visitor's language."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hanpan.web.routes.pages import PAGES
from tests.race.draw.samples import RESULT_2
from tests.web.browser.people import DESKTOP, PHONE
from tests.web.servers import play

COMMANDS = "hanpan (serve|draw verify result)|--relay https"
FITS = "(element) => element.scrollWidth <= element.clientWidth"
LOOKS = {
    "English, light, desktop": {**DESKTOP, "locale": "en-GB", "color_scheme": "light"},
    "Korean, dark, phone": {**PHONE, "locale": "ko-KR", "color_scheme": "dark"},
}


def tour(person, server):
    """Go through every page and its main dialogs, stopping at each with its name.

    The pages inside a class have their accessibility checked in the tests of classes.
    """
    page, token = person.page, person.become_visitor()
    host = server.create(token, clock="5+3", name="가" * 40)
    guest = server.create(name="민아")
    race = server.call("POST", "/api/races", {"names": "가,나,다,라", "rounds": 5, "pick": 1})

    def at(address, landmark):
        person.open(address)
        expect(page.locator(landmark).first).to_be_visible()
        return address

    yield at("/", ".continuing")
    page.locator("button.way").first.click()
    yield "a new game"
    yield at("/learn", ".chapter")
    page.locator(".masthead > .icon-button").last.click()
    yield "the menu"
    yield at("/learn/rook", "[data-square]")
    yield at("/puzzles", "[data-square]")
    yield at("/today", ".agenda")
    yield at("/analysis/editor", "[data-square]")
    yield at(f"/games/{host.game}", ".qr")
    yield at(f"/games/{guest.game}#invite={guest.invite}", "dialog")
    friend = host.friend(name="준호")
    play([host, friend], "e4 e5 Qh5 Nc6 Bc4 Nf6")
    friend.act("offer_draw")
    yield at(f"/games/{host.game}", ".offer")
    host.move("Qxf7#")
    yield at(f"/games/{host.game}/review", ".graph")
    yield at("/games", ".game-card")
    yield at("/insights", ".split-bar")
    yield at("/insights/missed-mate", ".page-head .primary")
    yield at(f"/analysis?game={host.game}", "[data-square]")
    server.call("POST", "/api/profiles", {"name": "나" * 40}, token)
    yield at("/profiles", ".profile")
    yield at("/race", ".track")
    yield at(f"/races/{race['id']}", ".podium")
    page.locator(".stage-buttons button").first.click()
    page.locator(".stage-buttons .icon-button").first.click()
    yield "a race, paused"
    draw = server.call("POST", "/api/draws", {"names": "가,나", "rounds": 5, "in_seconds": 600})
    yield at("/draws", "textarea")
    yield at(f"/draws/{draw['id']}", ".draw-clock")
    at("/verify", ".result-drop")
    page.locator("[type=file]").set_input_files(RESULT_2)
    expect(page.locator(".verified")).to_be_visible()
    yield "a verified result"
    yield at("/classes", ".page-head")
    yield at("/join", ".class-code")
    yield at("/no/such/page", ".dead-end")


@pytest.mark.parametrize("look", LOOKS)
def test_every_page(arrive, server, look):
    person = arrive(**LOOKS[look])
    width = LOOKS[look]["viewport"]["width"]
    for stop in tour(person, server):
        checked = Axe().run(person.page)
        assert checked.violations_count == 0, f"{stop}\n{checked.generate_report()}"
        assert person.page.evaluate("document.documentElement.scrollWidth") <= width, stop
        assert person.page.locator(".masthead > nav").evaluate(FITS), stop
        if look.startswith("Korean"):
            text = person.page.locator("body").inner_text() + person.page.title()
            assert not re.findall(r"[A-Za-z]{2,} [a-z]{2,}", re.sub(COMMANDS, "", text)), stop


def test_the_header_fits_a_phone_in_english_and_leads_to_every_page(arrive):
    phone = arrive(**PHONE).open("/no/such/page")
    assert phone.page.locator(".masthead > nav").evaluate(FITS)
    phone.tap("Menu")
    links = phone.page.locator(".masthead a, .menu a")
    reached = links.evaluate_all("(links) => links.map((link) => link.pathname)")
    assert {path for path in PAGES if "{" not in path} - set(reached) == {"/today/cards"}
    phone.press("한국어")
    phone.reads("나이트가 길을 잃었습니다")


def test_the_home_page_leads_a_newcomer_to_the_course_and_others_to_where_they_were(arrive, server):
    person = arrive()
    token = person.become_visitor()
    ways = person.open("/").page.locator(".continuing a")
    expect(ways).to_have_attribute("href", "/learn")
    game = server.create(token, mode="local").game
    person.open("/learn/board").press("Try it")
    person.square("a1").click()
    expect(person.button("Next")).to_be_visible()
    person.open("/puzzles").press("Solution")
    expect(person.button("Next")).to_be_visible()
    person.open("/")
    expect(ways).to_have_count(3)
    addresses = [way.get_attribute("href") for way in ways.all()]
    assert addresses == [f"/games/{game}", "/learn/board", "/today"]
    made = server.call("POST", "/api/classes", {"name": "<b>3-2</b>", "pupils": ["Mina"]}, token)
    person.open("/")
    expect(ways.first).to_have_attribute("href", f"/classes/{made['id']}")
    expect(ways.first).to_contain_text("<b>3-2</b>")


def test_language_and_colours_are_switched_and_remembered(arrive):
    person = arrive().open("/")
    person.press("Use dark colours", "한국어")
    person.reads("한 판 할까요?")
    person.open("/games/unknown").reads("나이트가 길을 잃었습니다")
    expect(person.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(person.page.locator("html")).to_have_attribute("lang", "ko")
