"""Each limit, just inside and just outside."""

import gzip
import json
import socket as sockets
from contextlib import ExitStack, suppress

import pytest

from hanpan.web import rates
from hanpan.web.problems import RefusedError
from tests.web.servers import PATIENCE, Server, eventually, play, refusal

SMALL = {
    "pgn_games": 2,
    "pgn_bytes": 1_000_000,
    "pgn_unpacked_bytes": 1_000,
    "pgn_bytes_per_hour": 1_500_000,
    "game_plies": 4,
    "review_plies": 3,
    "reviews": 1,
    "review_ms": 10_000,
    "requests_per_minute": 60,
    "creations_per_hour": 150,
    "analyses_per_minute": 1,
    "messages_per_minute": 3,
    "sockets_per_address": 1,
    "sockets_per_game": 2,
}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("small") / "games.db", **SMALL) as running:
        yield running


def from_address(number):
    """A client behind the proxy on loopback. The addresses are reserved for examples."""
    return {"X-Forwarded-For": f"192.0.2.{number}"}


@pytest.mark.parametrize("in_chunks", [False, True])
@pytest.mark.parametrize(
    ("path", "start", "limit"), [("/api/games", b"{}", 65_536), ("/api/pgn", b"1. e4 *", 1_000_000)]
)
def test_the_size_of_a_body(small, path, start, limit, in_chunks):
    token = small.visitor()
    for size, status in ((limit, 201), (limit + 1, 413)):
        body = start.ljust(size)
        sent = iter([body[:9], body[9:]]) if in_chunks else body
        assert small.request("POST", path, sent, token).status_code == status


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with sockets.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\n")
        connection.sendall(b"Content-Length: 99999999999\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_what_never_arrives_is_not_waited_for(tmp_path):
    def send(data):
        connection = sockets.create_connection(("127.0.0.1", server.port), PATIENCE)
        connection.sendall(data)
        return stack.enter_context(connection)

    start = b"POST /api/pgn HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
    with Server(tmp_path / "games.db", arrival_seconds=2) as server, ExitStack() as stack:
        white = server.create()
        greeted = stack.enter_context(white.socket())
        greeted.state()
        begun = start + f"Authorization: Bearer {server.visitor()}\r\n\r\n1.".encode()
        silent, no_headers, no_body = send(b""), send(start), send(begun)
        send(begun).close()
        assert stack.enter_context(white.socket(hello=False)).closing_code() == 4400
        assert no_body.recv(12) == b"HTTP/1.1 408"
        for connection in (silent, no_headers):
            with suppress(ConnectionResetError):
                assert connection.recv(1) == b""
        greeted.send(type="move", move="e2e4", ply=0)
        greeted.at_ply(1)


def test_the_size_of_a_message(server):
    with server.create().socket() as socket:
        socket.state()
        socket.connection.send(json.dumps({"type": "ping"}).ljust(1024))
        assert socket.receive() == {"type": "pong"}
        socket.connection.send(" " * 1025)
        assert socket.closing_code() == 1009


def test_the_size_of_an_import(small):
    token = small.visitor()
    too_many = small.request("POST", "/api/pgn", "1. e4 *\n\n" * 3, token)
    assert refusal(too_many) == (422, "too_many_games")
    assert small.call("GET", "/api/games", token=token)["games"] == []
    answer = small.call("POST", "/api/pgn", "1. e4 e5 d4 d5 *\n\n1. e4 e5 d4 d5 a3 *", token)
    assert [game["ply"] for game in answer["games"]] == [4]
    assert answer["problems"] == ["Game 2 has over 4 half-moves."]


def test_the_size_of_an_imported_game(server):
    games = "".join(f"1. e4 {{{'x' * length}}} *\n\n" for length in (199_800, 200_000))
    answer = server.call("POST", "/api/pgn", games, server.visitor())
    assert len(answer["games"]) == 1
    assert answer["problems"] == ["Game 2 has over 200,000 characters."]


def test_the_size_of_an_unpacked_import(small):
    packed = gzip.compress(b"1. e4 *".ljust(1_001))
    assert "1,000" in small.request("POST", "/api/pgn", packed, small.visitor()).json()["detail"]


def test_an_import_that_passes_the_unpacked_size_late_adds_nothing(tmp_path):
    """The first megabyte of a packed file is tried before any game is read."""
    packed = gzip.compress(f"1. e4 {{{'x' * 100_000}}} *\n\n".encode() * 20, compresslevel=0)
    with Server(tmp_path / "games.db", pgn_unpacked_bytes=1_500_000) as server:
        token = server.visitor()
        answer = server.request("POST", "/api/pgn", packed, token)
        assert answer.status_code == 422 and "1,500,000" in answer.json()["detail"]
        assert server.call("GET", "/api/games", token=token)["games"] == []


def test_the_bytes_that_one_address_uploads_in_an_hour(small):
    token, data = small.visitor(), "1. e4 *".ljust(1_000_000)
    first, second = (small.request("POST", "/api/pgn", data, token, from_address(5)) for _ in "12")
    assert (first.status_code, refusal(second)) == (201, (429, "too_many_requests"))
    assert "1,500,000 bytes an hour" in second.json()["detail"]


def test_the_length_of_a_game_and_the_work_on_reviews(small):
    long, short, another = (small.create(mode="local") for _game in range(3))
    play([long], "e4 e5 d4 d5")
    assert refusal(long.try_move("a2a3", 4)) == (409, "game_too_long")
    play([short], "e4 e5 d4")
    for player in (long, short, another):
        player.act("resign")
    assert refusal(long.request("POST", "/review")) == (422, "game_too_long")
    assert short.call("POST", "/review")["status"] == "running"
    assert refusal(another.request("POST", "/review")) == (503, "engine_busy")
    with small.create(mode="computer", side="black").socket() as socket:
        socket.at_ply(1)  # the review holds up no move
    assert short.call("GET", "/review")["status"] == "running"


def test_the_rate_of_requests_is_counted_for_each_address(small):
    def ask(number):
        return small.request("GET", "/api/settings", headers=from_address(number))

    assert {ask(1).status_code for _request in range(60)} == {200}
    refused = next(answer for answer in map(ask, [1] * 200) if answer.status_code != 200)
    assert (refusal(refused), refused.headers["retry-after"]) == ((429, "too_many_requests"), "1")
    assert ask(2).status_code == 200


def test_the_rate_of_hints(small):
    white = small.create(mode="computer")
    answers = [white.request("POST", "/hint", headers=from_address(3)) for _hint in range(2)]
    assert [answer.status_code for answer in answers] == [200, 429]


def test_the_rate_of_messages(small):
    with small.create().socket() as socket:
        socket.state()
        for _ping in range(3):
            socket.send(type="ping")
            assert socket.receive() == {"type": "pong"}
        socket.send(type="ping")
        assert socket.closing_code() == 4429


def test_a_rate_refills_and_is_wider_on_loopback(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(rates.time, "monotonic", lambda: now[0])
    rate = rates.Rate(2, 60)
    for moment, client, allowed in ((0, "a", 2), (30, "a", 1), (999, "a", 2), (999, "::1", 20)):
        now[0] = moment
        rate.take(client, allowed)
        with pytest.raises(RefusedError):
            rate.take(client)


def test_the_sockets_of_an_address(small):
    white = small.create()

    def is_admitted():
        with white.socket(additional_headers=from_address(4)) as socket:
            return socket.receive()["type"] == "state"

    with white.socket(additional_headers=from_address(4)) as first:
        first.state()
        with white.socket(hello=False, additional_headers=from_address(4)) as second:
            assert second.closing_code() == 4429
    eventually(is_admitted)


def test_watchers_cannot_crowd_the_players_out(small):
    white = small.create()
    with ExitStack() as stack:
        for _watcher in range(2):
            stack.enter_context(white.watcher().socket()).state()
        assert stack.enter_context(white.watcher().socket()).closing_code() == 4429
        assert stack.enter_context(white.socket()).state()["you"]["sides"] == ["white"]


def test_the_number_of_connections(tmp_path):
    def is_answered(connection):
        with suppress(ConnectionError):
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            return connection.recv(12) == b"HTTP/1.1 200"
        return False

    with Server(tmp_path / "games.db", connections=4) as server, ExitStack() as stack:
        opened = (
            stack.enter_context(sockets.create_connection(("127.0.0.1", server.port), PATIENCE))
            for _connection in range(4)  # beside the one that the fixture keeps
        )
        assert list(map(is_answered, opened)) == [True, True, True, False]
