"""People at real browsers, who find things by their roles and names as a screen reader would."""

import math
import re
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.web.servers import PATIENCE

DESKTOP = {"viewport": {"width": 1280, "height": 760}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Taps closer together than this are a double tap to the pages.
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.45, 40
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
        self._screen = self.context.new_cdp_session(self.page)
        self._last_tap = 0, (0, 0)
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

    def tap(self, *names):
        """Touch buttons in turn. One in an open dialog comes before its namesake on the page."""
        for name in names:
            self.touch(self.button(name).last)
            # A dialog has opened by the next frame. Unlike `evaluate`, this outlasts a navigation.
            self.page.wait_for_function("() => new Promise(requestAnimationFrame)")

    def touch(self, target):
        """A tap of its own, though it may be in the same place as the last."""
        point = _middle(target)
        self._pause_before(point)
        self._tap_at(point, time.time())

    def double_tap(self, target, between=lambda: None):
        """To the page the taps are 0.2 s apart, however long `between` waits for it to change."""
        self.touch(target)
        between()
        lifted_at, point = self._last_tap
        self._tap_at(point, lifted_at + 0.2)

    def _pause_before(self, point):
        lifted_at, last_point = self._last_tap
        if math.dist(point, last_point) < DOUBLE_TAP_PIXELS:
            time.sleep(max(0, lifted_at + DOUBLE_TAP_SECONDS - time.time()))

    def _tap_at(self, point, moment):
        self._finger("touchStart", point, timestamp=moment)
        self._finger("touchEnd", timestamp=moment + 0.01)
        self._last_tap = moment, point

    def _finger(self, kind, *points, **more):
        """Playwright can neither drag a finger nor time a tap, but Chromium's own protocol can."""
        touches = [{"x": x, "y": y} for x, y in points]
        self._screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **more}
        )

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
        expect(self.button("Start the game")).to_be_in_viewport(ratio=1)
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
        self.page.get_by_role("dialog").get_by_role("button", name="Join the game").click()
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
        self.touch(self.square(move[:2]))
        self.touch(self.square(move[2:]))

    def swipe_move(self, move):
        self._pause_before(_middle(self.square(move[:2])))
        self._finger("touchStart", _middle(self.square(move[:2])))
        self._finger("touchMove", _middle(self.square(move[2:])))
        self._finger("touchEnd")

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


def _middle(target):
    return target.evaluate(
        """(element) => {
            element.scrollIntoView({ block: "nearest" });
            const { x, y, width, height } = element.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }"""
    )


def friends(arrive, server, **options):
    """White and Black, seated through the API, each at a browser of their own."""
    white, black = arrive(server), arrive(server)
    host = server.create(white.become_visitor(), **options)
    host.friend(black.become_visitor())
    return white.open(f"/games/{host.game}"), black.open(f"/games/{host.game}")
