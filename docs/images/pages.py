"""Use the pages in Chromium, and save the manual's pictures of them.

From the project's root: python -m docs.images.pages
"""

import tempfile
from pathlib import Path

from hanpan.locale import _, speaking
from tests.support import program
from tests.web.browser.people import Person, chromium
from tests.web.servers import Server, play

PLAYERS = {"en": ("pobi", "woni"), "ko": ("포비", "워니")}
RACERS = {"en": "Mina, Jun, Sora, Theo, Hana", "ko": "민아, 준호, 소라, 태오, 하나"}
OPENING, FORK = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 h6", "Nxf7 Qe7 Nxh8"
SETTLING_MS = 700  # for fonts and transitions


def home(person, language):
    person.open("/")


def game(person, language):
    white, _black = opened_game(person.server, language, white=person.become_visitor())
    person.open(f"/games/{white.game}").square("g5").click()


def review(person, language):
    white, black = opened_game(person.server, language, black=person.become_visitor())
    play([white, black], FORK)
    black.act("resign")
    person.open(f"/games/{white.game}").follow(_("Review"))
    person.page.locator(".shapes [data-squares=g5f7]").wait_for(state="attached")


def race(person, language):
    person.page.emulate_media(reduced_motion="no-preference")
    person.open("/race").box(_("Names")).fill(RACERS[language])
    person.box(_("Rounds")).fill("10")
    person.page.get_by_text(_("More options")).click()
    person.box(_("Seed")).fill("demo")
    person.press(_("Start the race"))
    heading = _("Round {round:,} of {rounds:,}", round=9, rounds=10)
    person.page.wait_for_function("text => document.body.innerText.includes(text)", arg=heading)


def opened_game(server, language, white=None, black=None):
    white_name, black_name = PLAYERS[language]
    host = server.create(white, name=white_name, clock="10+5")
    players = host, host.friend(black, name=black_name)
    play(players, OPENING)
    return players


# The scene, its width and height, and its languages.
PICTURES = [
    (home, 1100, 718, PLAYERS),
    (game, 1200, 750, ["en"]),
    (review, 1200, 604, PLAYERS),
    (race, 1200, 604, PLAYERS),
]


def capture(person, scene, language):
    with speaking(language):
        scene(person, language)
    person.page.mouse.move(0, 0)
    person.page.wait_for_timeout(SETTLING_MS)
    suffix = ".png" if language == "en" else f".{language}.png"
    person.page.screenshot(path=Path(__file__).with_name(scene.__name__ + suffix))
    person.context.close()


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "games.db")) as server,
        chromium(program("chromium")) as browser,
    ):
        for scene, width, height, languages in PICTURES:
            viewport = {"width": width, "height": height}
            for language in languages:
                person = Person(browser, server, locale=language, viewport=viewport)
                capture(person, scene, language)


if __name__ == "__main__":
    main()
