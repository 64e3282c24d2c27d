"""The client is only ever pointed at relays that these tests start."""

import json

import pytest

from hanpan.race.draw.beacon import CHAIN
from hanpan.race.draw.errors import RelayError, Trouble
from hanpan.race.draw.relay import fetch_beacon
from tests.race.draw.samples import BEACON, OTHER_BEACON, answering, honest, load, relay

forging = answering(json.dumps({**load(OTHER_BEACON), "round": 1000}).encode())


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


def hanging(request):
    request.server.closing.wait()


def trickling(request):
    answering(b"")(request)
    while not request.server.closing.wait(0.02):
        request.wfile.write(b" ")


def flooding(request):
    answering(b"")(request)
    while not request.server.closing.is_set():
        request.wfile.write(b" " * 65536)


def fetch(*servers, timeout=20):
    return fetch_beacon(1000, [server.url for server in servers], timeout, pauses=(0, 0)).to_dict()


def trouble(server, **options):
    with pytest.raises(RelayError) as caught:
        fetch(server, **options)
    return caught.value.troubles[server.url]


def test_the_round_is_asked_for_by_chain_and_number():
    with relay(honest) as server:
        assert fetch(server) == load(BEACON)
    assert server.requests[0].startswith(f"GET /{CHAIN}/public/1000 ")


def test_a_relay_that_is_behind_is_asked_again():
    with relay(answering(b"", 425), answering(b"", 503), honest) as server:
        assert fetch(server) == load(BEACON)


def test_the_second_relay_makes_up_for_the_first():
    with relay(forging) as first, relay(honest) as second:
        assert fetch(first, second) == load(BEACON)


@pytest.mark.parametrize(
    ("answer", "expected", "requests"),
    [
        (forging, Trouble.FORGED, 1),
        (answering(OTHER_BEACON.read_bytes()), Trouble.FORGED, 1),
        (answering(b"<html>Sign in to the Wi-Fi</html>"), Trouble.NONSENSE, 3),
        (flooding, Trouble.NONSENSE, 3),
        (answering(b"", 404), Trouble.NOT_YET, 3),
        (answering(b"", 500), Trouble.REFUSED, 3),
        (lambda request: request.wfile.write(b"not HTTP\r\n"), Trouble.UNREACHABLE, 3),
        (lambda request: None, Trouble.UNREACHABLE, 3),
    ],
)
def test_each_trouble_is_named(answer, expected, requests):
    with relay(answer) as server:
        assert trouble(server) is expected
    assert len(server.requests) == requests


@pytest.mark.parametrize("answer", [hanging, trickling])
def test_a_slow_relay_is_given_up_on(answer):
    with relay(answer) as server:
        assert trouble(server, timeout=0.2) is Trouble.TOO_SLOW


def test_a_redirect_is_not_followed():
    with relay(honest) as elsewhere, relay(answering(b"", 302, Location=elsewhere.url)) as server:
        assert trouble(server) is Trouble.REFUSED
    assert elsewhere.requests == []
