"""`hanpan draw` in a real process. Every `run` names a beacon file or a relay on loopback."""

import json
import re
import time

import pytest

from hanpan.race.draw.beacon import time_of
from tests.race.draw.samples import (
    BEACON,
    OTHER_BEACON,
    RESULT,
    RESULT_2,
    TICKET,
    answering,
    honest,
    load,
    relay,
)
from tests.support import hanpan

FINGERPRINT = load(RESULT)["fingerprint"]
DIRECT = {"no_proxy": "*"}


def announce(*options, status=0):
    return hanpan("draw", "announce", "pobi,워니,jun,🚗,Zoë", *options, status=status)


def test_a_past_round_is_announced_as_a_rehearsal():
    run = announce("--rounds", 5, "--pick", 2, "--beacon-round", 1000)
    assert json.loads(run.out) == load(TICKET)
    assert FINGERPRINT in run.err
    assert "REHEARSAL" in run.err


def test_weights_and_prizes_go_from_the_flags_to_a_verified_result():
    flags = ["--weights", "--prize", "Bike:1", "--prize", "머그:2", "--rounds", 5]
    names = "pobi*3,워니,jun*5,🚗,Zoë*2"
    ticket = hanpan("draw", "announce", names, *flags, "--beacon-round", 1000).out
    result = hanpan("draw", "run", "-", "--beacon", BEACON, "--json", stdin=ticket).out
    assert json.loads(result) == load(RESULT_2)
    assert "머그 : 🚗, jun" in hanpan("draw", "verify", "-", stdin=result).out


def test_a_ticket_can_go_straight_to_a_file(tmp_path):
    run = announce(
        "--rounds", 5, "--pick", 2, "--beacon-round", 1000, "--output", tmp_path / "t.json"
    )
    assert re.search(r"To draw: hanpan draw run .*t\.json", run.err)
    assert load(tmp_path / "t.json") == load(TICKET)


def test_a_delay_names_a_round_that_far_ahead():
    before = time.time()
    run = announce("--rounds", 5, "--in", "1h30m")
    assert before + 5400 <= time_of(json.loads(run.out)["beacon_round"]) <= time.time() + 5403
    assert "rehearsal" not in (run.out + run.err).lower()


@pytest.mark.parametrize(
    "options",
    [
        "--rounds 5",
        "--in 5m",
        "--rounds 5 --in 5",
        "--rounds 5 --in -5m",
        "--rounds 5 --in 5m --beacon-round 9",
        "--rounds 5 --in 5m --pick 0",
    ],
)
def test_a_ticket_that_cannot_be_written_is_bad_usage(options):
    assert announce(*options.split(), status=2).out == ""


def test_a_relay_gives_the_result_and_learns_no_names():
    with relay(answering(OTHER_BEACON.read_bytes())) as liar, relay(honest) as server:
        relays = ("--relay", liar.url, "--relay", server.url + "/")
        run = hanpan("draw", "run", TICKET, *relays, "--json", env=DIRECT)
    assert json.loads(run.out) == load(RESULT)
    assert not re.search(f"pobi|{FINGERPRINT[:9]}", server.requests[0])


def test_a_lying_relay_is_named_and_nothing_is_drawn():
    with relay(answering(OTHER_BEACON.read_bytes())) as liar:
        run = hanpan("draw", "run", TICKET, "--relay", liar.url, status=1, env=DIRECT)
    assert run.out == ""
    assert f"{liar.url} sent a beacon that is not drand's" in run.err


def test_a_relay_must_be_a_web_address():
    assert "http://" in hanpan("draw", "run", TICKET, "--relay", BEACON.as_uri(), status=2).err


def test_a_beacon_of_another_round_is_refused():
    run = hanpan("draw", "run", TICKET, "--beacon", OTHER_BEACON, status=1)
    assert "needs beacon round 1000, but this is round 657413" in run.err


def test_the_result_can_be_watched_and_written_at_once_but_overwrites_nothing(tmp_path):
    output = tmp_path / "result.json"
    command = ("draw", "run", TICKET, "--beacon", BEACON, "--output", output)
    run = hanpan(*command)
    assert "Picked : " in run.out
    assert re.search(r"hanpan draw verify .*result\.json", run.err)
    assert load(output) == load(RESULT)
    hanpan(*command)
    output.write_text("precious")
    hanpan(*command, status=1)
    assert output.read_text() == "precious"


@pytest.mark.parametrize(("language", "rehearsal"), [("en", "REHEARSAL"), ("ko", "리허설")])
def test_verify_shows_the_fingerprint_and_the_time(language, rehearsal):
    out = hanpan("draw", "verify", "-", "--lang", language, stdin=RESULT.read_bytes()).out
    for fact in (FINGERPRINT, "2023-08-23 15:59:24 UTC", rehearsal, *load(RESULT)["picked"]):
        assert fact in out


def test_a_guessed_encoding_is_named_and_can_be_overruled():
    ticket = json.dumps({**load(TICKET), "names": ["Zoë", "José"]}, ensure_ascii=False)
    run = ("draw", "run", "-", "--beacon", BEACON, "--json")
    assert "read as cp1252; --encoding" in hanpan(*run, stdin=ticket.encode("cp1252")).err
    named = hanpan(*run, "--encoding", "mac-roman", stdin=ticket.encode("mac-roman"))
    assert json.loads(named.out)["ticket"] == json.loads(ticket)


def test_verify_names_what_was_changed():
    changed = json.dumps({**load(RESULT), "picked": load(RESULT)["picked"][::-1]})
    run = hanpan("draw", "verify", "-", stdin=changed, status=1)
    assert (run.out, run.err.split()[-1]) == ("", "picked")


def test_verify_compares_the_posted_fingerprint():
    hanpan("draw", "verify", RESULT, "--fingerprint", FINGERPRINT.upper().replace("-", " "))
    hanpan("draw", "verify", RESULT, "--fingerprint", FINGERPRINT[:9], status=1)


def test_a_ticket_and_a_result_that_are_mixed_up_are_named():
    assert "a ticket, not a result" in hanpan("draw", "verify", TICKET, status=1).err
    run = hanpan("draw", "run", RESULT, "--beacon", BEACON, status=1)
    assert "a result, not a ticket. To check it: hanpan draw verify" in run.err
