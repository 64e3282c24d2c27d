"""Public draws, from the host's list to a stranger's check. The only relay is on loopback."""

import json

from playwright.sync_api import expect

from hanpan.app.races.verify import verify_draw
from hanpan.race.draw.beacon import time_of
from tests.race.draw.samples import BEACON, OTHER_BEACON, answering, honest, relay
from tests.web.browser.people import PHONE
from tests.web.servers import Server
from tests.web.stopped_clock import StoppedClock

TICKETS = {"Kim, Minsu": 3, "Zoë Ruiz": 1, "박워니": 5, "Ann <i>": 2, "Bo Chen": 1, "Di Park": 4}
CELLS = "Name\tTeam\tTickets\n" + "".join(f"{name}\tSales\t{n}\n" for name, n in TICKETS.items())
PRIZES = {"Bike": 1, "Lamp": 1, "Mug": 2}


def announce(host):
    """The first answer is lost, and the host presses again."""
    stored = []

    def lose_answer(route):
        stored.append(route.fetch().json())
        route.abort()

    host.open("/race").follow("Hold a public draw")
    host.reads("Announce a public draw")
    host.box("Names").fill(CELLS)
    host.page.get_by_role("button", name="Take the tickets from").click()
    host.choose("Prizes", "In 1 minute")
    for row, (prize, count) in enumerate(PRIZES.items()):
        if row:
            host.press("Add a prize")
        host.box("Prize").nth(row).fill(prize)
        host.box("How many get it").nth(row).fill(str(count))
    host.box("Title").fill("Year-end party")
    host.press("Announce the draw")
    host.sees("People: 6. Tickets: 16.")
    host.page.route("**/api/draws", lose_answer, times=1)
    host.press("Announce")
    host.sees("The server cannot be reached")
    host.press("Announce the draw", "Announce")
    host.reads("Year-end party")
    assert host.page.url.endswith(stored[0]["id"])
    return host.box("Link to this draw").input_value(), host.page.inner_text(".fingerprint")


def reconnect(person):
    """The page then asks the server at once."""
    person.page.evaluate("dispatchEvent(new Event('online'))")


def drop(person, text):
    files = person.page.evaluate_handle(
        """(text) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "result.json"));
            return transfer;
        }""",
        text,
    )
    person.page.dispatch_event("main", "drop", {"dataTransfer": files})


def test_a_raffle_from_a_pasted_spreadsheet_is_verified_in_another_browser(arrive, tmp_path):
    clock = StoppedClock(tmp_path, time_of(1000) - 60)
    with (
        relay(answering(OTHER_BEACON.read_bytes()), honest) as mock,
        Server(tmp_path / "db", "--relay", mock.url, command=clock.command) as server,
    ):
        host, guest = arrive(server), arrive(server, **PHONE)
        link, fingerprint = announce(host)
        host.sees("The server's clock is")  # years behind
        guest.page.clock.set_system_time(time_of(1000) - 60)
        guest.open(link).sees(fingerprint)
        guest.page.get_by_label("Find your name").fill("zoe")
        expect(guest.page.get_by_role("rowheader")).to_have_text(["Zoë Ruiz"])
        guest.sees("1/16")

        server.kill()
        reconnect(guest)
        guest.sees("The draw is safe")
        server.start()
        clock.set(time_of(1000))
        reconnect(host)
        reconnect(guest)
        guest.reads("Mug")
        host.button("Reveal").wait_for()
        host.context.set_offline(True)
        with host.page.expect_event("requestfailed"):
            host.press("Reveal")
        host.context.set_offline(False)
        mugs = host.page.locator(".winners bdi")
        expect(mugs).to_have_count(2)
        expect(guest.page.locator(".winners bdi")).to_have_text(mugs.all_inner_texts())
        host.press("Show all the prizes")
        guest.sees("before the beacon existed")
        with guest.page.expect_download() as download:
            guest.press("Download the result")
        text = download.value.path().read_text("utf-8")

        result = verify_draw(json.loads(text), fingerprint)
        assert dict(zip(result.ticket.names, result.ticket.weights, strict=True)) == TICKETS
        assert dict(result.ticket.prizes) == PRIZES
        for person in (host, guest):
            winners = person.page.locator("tr.chosen th bdi")
            expect(winners).to_have_text(list(result.race.picked))

        host.button("Not here").first.click()
        host.sees("was absent")
        reconnect(guest)
        guest.sees(f"{result.race.picked[0]} was absent")
        host.page.emulate_media(media="print")
        host.reads("Year-end party")
        host.sees(fingerprint)

    stranger = arrive().open("/verify")  # on another server
    stranger.box("The fingerprint that was announced").fill(fingerprint)
    drop(stranger, text)
    stranger.reads("Verified")
    stranger.reads("What it does not prove")
    expect(stranger.page.locator(".draw-winners dd")).to_have_text(list(result.race.picked))
    drop(stranger, text.replace('"weights": [3,', '"weights": [4,'))
    stranger.sees("Not verified")
    expect(stranger.page.locator(".draw-winners")).to_have_count(0)


def test_the_doubts_about_a_file_outlast_a_reload_and_are_shown_before_announcing(arrive):
    host = arrive().open("/draws")
    cells = b"Name,Attended,Tickets\nAnn,yes,3\nBo,no,1"
    host.page.set_input_files(
        "[type=file]", {"name": "a.csv", "mimeType": "text/csv", "buffer": cells}
    )
    host.sees("marked as absent")
    host.page.reload()
    host.page.get_by_role("button", name="Take the tickets from").click()
    host.sees("2 names with 4 tickets")
    host.press("Announce the draw")
    expect(host.page.get_by_role("dialog")).to_contain_text("marked as absent")


def test_a_guest_pastes_the_beacon_and_a_changed_ticket_is_noticed(arrive, server):
    terms = {"names": "ann,bo,cy", "rounds": 3, "beacon_round": 1000}
    draw = server.call("POST", "/api/draws", terms)
    guest = arrive().open(draw["url"])
    guest.sees("REHEARSAL")
    guest.page.get_by_text("Paste the beacon", exact=True).click()
    guest.box("Beacon").fill(OTHER_BEACON.read_text())
    guest.press("Use this beacon")
    guest.sees("The ticket needs beacon round 1000")
    guest.box("Beacon").fill(BEACON.read_text())
    guest.press("Use this beacon")
    guest.sees("The beacon has arrived")

    changed = {**draw, "fingerprint": "0000"}
    guest.page.route(f"**/api/draws/{draw['id']}", lambda route: route.fulfill(json=changed))
    guest.page.reload()
    guest.sees(f"This draw has been changed! Its fingerprint was {draw['fingerprint']}.")
