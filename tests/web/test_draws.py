"""Public draws on a real server. It has no relay but those that these tests start on loopback."""

import json

import pytest

from hanpan.app.races.verify import verify_draw
from hanpan.race.draw.beacon import CHAIN, time_of
from tests.race.draw.samples import (
    BEACON,
    OTHER_BEACON,
    RESULT,
    TICKET,
    answering,
    honest,
    load,
    relay,
)
from tests.web.servers import Server, eventually, refusal
from tests.web.stopped_clock import StoppedClock

RAFFLE = {
    "title": "Year-end party",
    "names": ["ann", "Kim, Minsu", "워니", "<b>"],
    "tickets": [3, 1, 5, 1],
    "prizes": [{"prize": "Bike"}, {"prize": "Mug", "count": 2}],
    "rounds": 5,
    "max_name": 40,
}
FORGERY = json.dumps({**load(OTHER_BEACON), "round": 1000}).encode()


def announce(server, token=None, **terms):
    draw = server.call("POST", "/api/draws", {**RAFFLE, **terms}, token)
    return draw, f"/api/draws/{draw['id']}"


def test_a_draw_outlasts_a_restart_and_a_bad_relay(tmp_path):
    clock = StoppedClock(tmp_path, time_of(1000) - 60)
    with (
        relay(answering(FORGERY), answering(b"<html>"), honest) as mock,
        Server(tmp_path / "db", "--relay", mock.url, command=clock.command) as server,
    ):
        draw, path = announce(server, in_seconds=60)
        assert (draw["beacon_round"], draw["rehearsal"]) == (1000, False)
        for part in ("result", "result.csv", "race"):
            assert refusal(server.request("GET", f"{path}/{part}")) == (409, "not_drawn")
        server.kill()
        server.start()
        assert server.call("GET", path) == draw
        assert server.call("GET", f"{path}/status")["starts_at"] is None
        assert mock.requests == []

        clock.set(time_of(1000))
        problems = eventually(lambda: server.call("GET", f"{path}/status")["problems"])
        assert problems[0].startswith("127.0.0.1 sent ")
        starts_at = eventually(lambda: server.call("GET", f"{path}/status")["starts_at"])
        assert [request.split()[1] for request in mock.requests] == [f"/{CHAIN}/public/1000"] * 3

        result = verify_draw(server.call("GET", f"{path}/result"), draw["fingerprint"])
        assert server.call("GET", f"{path}/race")["prizes"] == result.to_dict()["prizes"]
        assert server.call("GET", f"{path}/ticket") == result.ticket.to_dict()
        clock.set(time_of(1000) + 60)
        assert server.call("POST", f"{path}/beacon", BEACON.read_bytes())["starts_at"] == starts_at


def test_the_beacon_can_be_pasted_while_a_relay_hangs(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with (
        relay(lambda request: request.server.closing.wait()) as mock,
        Server(tmp_path / "db", "--relay", mock.url) as server,
    ):
        _draw, path = announce(server, beacon_round=1000)
        assert server.call("GET", f"{path}/status")["starts_at"] is None
        eventually(lambda: mock.requests)
        as_viewed = f"round\t1000\nsignature\t“{load(BEACON)['signature']}”".encode()
        assert server.call("POST", f"{path}/beacon", as_viewed)["starts_at"]


def test_without_a_relay_only_the_real_beacon_can_be_pasted(server):
    draw, path = announce(server, beacon_round=1000)
    assert draw["rehearsal"] and not server.call("GET", f"{path}/status")["has_relay"]
    for pasted in (
        FORGERY,
        OTHER_BEACON.read_bytes(),
        FORGERY[1:],
        draw["beacon_url"].encode(),
        b"",
    ):
        assert refusal(server.request("POST", f"{path}/beacon", pasted)) == (422, "bad_beacon")
    assert server.call("GET", f"{path}/status")["starts_at"] is None
    assert server.call("POST", f"{path}/beacon", BEACON.read_bytes())["starts_at"]
    assert verify_draw(server.call("GET", f"{path}/result")).ticket.rehearsal


def test_a_draw_that_is_sent_again_with_its_key_is_made_once(server):
    host, other = server.visitor(), server.visitor()
    draw, _path = announce(server, host, in_seconds=3600, key="one")
    assert announce(server, host, in_seconds=3000, key="one")[0] == draw
    assert announce(server, other, in_seconds=3600, key="one")[0]["id"] != draw["id"]
    second, _path = announce(server, host, in_seconds=3600, key="two")
    listed = server.call("GET", "/api/draws", token=host)["draws"]
    assert [entry["id"] for entry in listed] == [second["id"], draw["id"]]


def test_a_request_cannot_name_a_relay_or_a_seed(server):
    with relay(honest) as mock:
        for field in ("relay", "seed"):
            body = {**RAFFLE, "beacon_round": 1000, field: mock.url}
            assert refusal(server.request("POST", "/api/draws", body)) == (422, "malformed")
        _draw, path = announce(server, beacon_round=1000)
        assert server.call("GET", f"{path}/status?relay={mock.url}")["starts_at"] is None
        assert server.request("POST", f"{path}/beacon", mock.url.encode()).status_code == 422
    assert mock.requests == []


def test_not_even_the_host_can_change_a_draw_and_nobody_else_lists_it(server):
    host, guest = server.visitor(), server.visitor()
    draw, path = announce(server, host, in_seconds=3600)
    for method in ("POST", "PUT", "PATCH", "DELETE"):
        assert server.request(method, path, RAFFLE, host).status_code == 405
    assert refusal(server.request("POST", f"{path}/slide", {"slide": 1}, guest))[0] == 403
    assert server.call("GET", f"{path}/status", None, host)["mine"]
    assert not server.call("GET", f"{path}/status", None, guest)["mine"]
    listed = [server.call("GET", "/api/draws", None, who)["draws"] for who in (host, guest, None)]
    assert [[one["id"] for one in draws] for draws in listed] == [[draw["id"]], [], []]
    assert refusal(server.request("GET", f"{path}x")) == (404, "no_such_draw")


def test_an_absent_winner_is_replaced_in_the_open_and_the_result_file_stays(server):
    host = server.visitor()
    _draw, path = announce(server, host, beacon_round=1000)
    server.call("POST", f"{path}/beacon", BEACON.read_bytes())
    result, before = server.call("GET", f"{path}/result"), server.call("GET", f"{path}/race")
    winner, *others = before["picked"]
    (reserve,) = set(RAFFLE["names"]) - set(before["picked"])
    absence = {"absent": [winner]}
    assert refusal(server.request("POST", f"{path}/absences", absence)) == (403, "not_yours")
    server.call("POST", f"{path}/absences", absence, host)
    after = server.call("GET", f"{path}/race")
    assert (after["picked"], after["absent"]) == ([reserve, *others], [winner])
    assert server.call("GET", f"{path}/result") == result
    server.call("POST", f"{path}/absences", {"present": [winner]}, host)
    assert server.call("GET", f"{path}/race") == before


@pytest.mark.parametrize(
    "terms",
    [
        {},
        {"in_seconds": 0},
        {"in_seconds": 10**9},
        {"in_seconds": 60, "beacon_round": 1000},
        {"in_seconds": 60, "tickets": [1, 0, 1, 1]},
        {"in_seconds": 60, "tickets": [10**9, 1, 1, 1]},
        {"in_seconds": 60, "prizes": [{"prize": "Mug", "count": 5}]},
    ],
)
def test_a_bad_draw_is_refused(server, terms):
    assert server.request("POST", "/api/draws", {**RAFFLE, **terms}).status_code == 422


def test_a_result_from_any_hanpan_is_verified(server):
    sound = load(RESULT)
    path = f"/api/draws/verify?fingerprint={sound['fingerprint'].upper()}"
    for data in (RESULT.read_bytes(), RESULT.read_text("utf-8").encode("utf-16")):
        assert server.call("POST", path, data)["race"]["picked"] == sound["picked"]
    for body in ({**sound, "picked": sound["picked"][::-1]}, load(TICKET), b"\xff\0"):
        assert refusal(server.request("POST", path, body)) == (422, "not_verified")
    assert refusal(server.request("POST", f"{path}0", sound)) == (422, "not_verified")
    endless = {**sound, "ticket": {**sound["ticket"], "rounds": 1_000_000}}
    assert refusal(server.request("POST", path, endless)) == (422, "race_too_large")
