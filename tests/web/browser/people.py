"""People at real browsers, who find things by their roles and names as a screen reader would."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.web.servers import PATIENCE

DESKTOP = {"viewport": {"width": 1280, "height": 760}}
PHONE = {"viewport": {"width": 375, "height": 720}, "has_touch": True, "is_mobile": True}
FLAGS = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
    # The first two look for things on the network; the rest cost a process for each window.
    "--disable-features=MediaRouter,OptimizationHints,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
]

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium(path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


class Person:
    def __init__(self, browser, server, **options):
        usual = {**DESKTOP, "locale": "en-GB", "reduced_motion": "reduce"}
        self.context = browser.new_context(base_url=server.url, **{**usual, **options})
        self.page = self.context.new_page()
        self.server = server
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note)

    def _note(self, message):
        # The browser logs each refused request, and refusals are part of the game.
        expected = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not expected:
            self.faults.append(message.text)

    def become_visitor(self):
        """A token that both this browser and the test can use."""
        token = self.server.visitor()
        self.context.add_init_script(f"localStorage['hanpan.visitors'] = '[\"{token}\"]'")
        return token

    def open(self, address):
        self.page.goto(address)
        expect(self.page.locator("h1")).to_be_attached()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def box(self, label):
        return self.page.get_by_role("textbox", name=re.compile(f"^{re.escape(label)}"))

    def choose(self, *labels):
        for label in labels:
            self.page.locator(".option").get_by_text(label, exact=True).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def reads(self, heading):
        expect(self.page.get_by_role("heading", name=heading, exact=True)).to_be_visible()

    def sit_alone(self, **options):
        """Skip the first page, and come to a game for two at one screen."""
        game = self.server.create(self.become_visitor(), mode="local", **options).game
        return self.open(f"/games/{game}")

    def start(self, way, *choices, boxes=()):
        """Start a game from the first page."""
        self.open("/").page.get_by_role("button", name=way).click()
        self.choose(*choices)
        self.page.get_by_text("More options").click()
        for label, text in dict(boxes).items():
            self.box(label).fill(text)
        self.press("Start the game")
        expect(self.square("a1")).to_be_visible()
        return self

    def invitation(self):
        return self.box("Invitation link").input_value()

    def join(self, invitation, name=""):
        self.open(invitation).box("Your name").fill(name)
        self.press("Join the game")
        expect(self.button("Resign")).to_be_enabled()
        return self

    def square(self, name):
        return self.page.locator(f"[data-square={name}]")

    def finds(self, square, piece):
        expect(self.square(square)).to_have_attribute("aria-label", f"{square}, {piece}")

    def click_move(self, move):
        self.square(move[:2]).click()
        self.square(move[2:]).click()

    def drag_move(self, move):
        self.square(move[:2]).drag_to(self.square(move[2:]))

    def tap_move(self, move):
        self.square(move[:2]).tap()
        self.square(move[2:]).tap()

    def swipe_move(self, move):
        """Drag with a finger, which Playwright can only do through Chromium's own protocol."""
        screen = self.context.new_cdp_session(self.page)
        for kind, square in [("touchStart", move[:2]), ("touchMove", move[2:])]:
            box = self.square(square).bounding_box()
            point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def type_moves(self, moves):
        entry = self.page.locator(".move-entry input")
        for move in moves.split():
            entry.fill(move)
            entry.press("Enter")
            expect(entry).to_have_value("")

    def has_moves(self, moves):
        expect(self.page.locator("button.move")).to_have_text(moves.split())

    def import_pgn(self, text):
        self.open("/games").press("Import PGN")
        self.box("Or paste PGN").fill(text)
        self.press("Import")

    def race(self, names, *choices, rounds=3, seed="demo", pick=None):
        self.open("/race").box("Names").fill(names)
        self.choose(*choices)
        self.box("Rounds").fill(str(rounds))
        if pick:
            self.box("How many to pick").fill(str(pick))
        self.page.get_by_text("More options").click()
        self.box("Seed").fill(seed)
        self.press("Start the race")


def friends(arrive, server, **options):
    """White and Black, seated through the API, each at a browser of their own."""
    white, black = arrive(server), arrive(server)
    host = server.create(white.become_visitor(), **options)
    host.friend(black.become_visitor())
    return white.open(f"/games/{host.game}"), black.open(f"/games/{host.game}")
