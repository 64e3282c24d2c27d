"""Large uploads and their reports, searching, and the tree of a game's moves."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor

from tests.app.library.samples import online_games
from tests.web.servers import Server, eventually, play, refusal

ANNOTATED = """{Start} 1. e4! $14 {[%clk 0:05:00] Best} e5
({Or} 1... c5 2. Nf3 (2. c3 d5 3. exd5) 2... d6) (1... e6?!) 2. Nf3 *"""
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def numbered(count, moves="1. e4 e5"):
    return "".join(f'[White "p{number}"]\n\n{moves} *\n\n' for number in range(count))


def total(server, token, query=""):
    return server.call("GET", f"/api/games?limit=1&{query}", token=token)["total"]


def report(server, token, key):
    return server.request("GET", f"/api/pgn/{key}", token=token)


def counts(answer):
    return answer["added"], answer["already_saved"], answer["refused"]


def begin_upload(server, token, key, body, length):
    connection = socket.create_connection(("127.0.0.1", server.port))
    connection.sendall(
        f"POST /api/pgn?key={key} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n"
        f"Authorization: Bearer {token}\r\n\r\n{body}".encode()
    )
    return connection


def test_the_report_counts_every_game_of_a_large_file(server):
    token = server.visitor()
    server.call("POST", "/api/pgn", numbered(30), token)
    data = numbered(260) + numbered(1_005, "1. Ke3") + '[Result "1-0"]\n\n1. e4 e5 2. Ke4 1-0'
    answer = server.call("POST", "/api/pgn?key=large", data, token)
    assert counts(answer) == (231, 30, 1_005)
    assert (len(answer["games"]), len(answer["problems"])) == (200, 1_000)
    assert ["Ke4" in warning for warning in answer["warnings"]] == [True]
    assert total(server, token) == 261
    assert {**report(server, token, "large").json(), "games": answer["games"]} == answer
    assert refusal(report(server, server.visitor(), "large")) == (404, "no_such_upload")


def test_an_export_with_the_newest_game_first_is_listed_so(server):
    token, days = server.visitor(), range(30, 0, -1)
    assert counts(server.call("POST", "/api/pgn", online_games(days), token)) == (30, 0, 0)
    listed = server.call("GET", "/api/games", token=token)["games"]
    assert [int(game["date"][-2:]) for game in listed] == list(days)


def test_an_upload_that_breaks_off_holds_up_nobody_and_adds_nothing(server):
    token, body = server.visitor(), numbered(50)
    with begin_upload(server, token, "cut", body, len(body) + 1):
        assert play(server.friends(), "e4 e5")["ply"] == 2
    assert server.call("POST", "/api/pgn", body, token)["added"] == 50
    assert report(server, token, "cut").status_code == 404


def test_an_import_goes_on_when_its_sender_leaves(server):
    token, body = server.visitor(), numbered(500)
    with begin_upload(server, token, "left", body, len(body)):
        eventually(lambda: report(server, token, "left").is_success)
    eventually(lambda: report(server, token, "left").json()["stage"] == "done")
    assert total(server, token) == 500


def test_the_report_is_true_after_the_server_is_killed(tmp_path):
    body = numbered(1_000)
    with Server(tmp_path / "games.db") as server:
        token = server.visitor()
        with begin_upload(server, token, "killed", body, len(body)):
            eventually(lambda: report(server, token, "killed").json().get("added"))
            server.kill()
        server.start()
        saved = report(server, token, "killed").json()["added"]
        assert saved == total(server, token)
        assert counts(server.call("POST", "/api/pgn", body, token)) == (1_000 - saved, saved, 0)


def test_a_file_that_is_sent_twice_at_once_is_added_once(server):
    token = server.visitor()
    with ThreadPoolExecutor(2) as pool:
        sent = [pool.submit(server.call, "POST", "/api/pgn", numbered(100), token) for _ in "12"]
    assert sum(answer.result()["added"] for answer in sent) == total(server, token) == 100


def test_one_search_lists_exports_and_deletes(server):
    token, other = server.visitor(), server.visitor()
    for owner in (token, other):
        server.call("POST", "/api/pgn", numbered(130), owner)
    server.create(token, mode="local", name="p1").move("e4")
    assert total(server, token, "player=P1") == 42
    assert server.request("GET", "/api/pgn?player=P1", token=token).text.count("[White ") == 42
    assert refusal(server.request("GET", "/api/games?since=May", token=token)) == (422, "bad_date")
    assert server.request("DELETE", "/api/pgn?playr=P1", token=token).status_code == 422
    assert server.call("DELETE", "/api/pgn?player=P1", token=token) == {"deleted": 41}
    assert (total(server, token), total(server, other)) == (90, 130)


def test_the_tree_has_variations_comments_and_glyphs(server):
    (game,) = server.call("POST", "/api/pgn", ANNOTATED, server.visitor())["games"]
    start, *_rest = nodes = server.call("GET", f"/api/games/{game['id']}/tree")["nodes"]

    def after(node):
        return {nodes[child]["last_move"]["san"]: nodes[child] for child in node["children"]}

    e4 = after(start)["e4"]
    assert (start["comment"], e4["comment"]) == ("Start", "Best")
    assert [glyph["sign"] for glyph in e4["glyphs"]] == ["!", "+="]
    assert list(after(e4)) == ["e5", "c5", "e6"]
    assert after(e4)["c5"]["comment_before"] == "Or"
    last = after(after(after(after(e4)["c5"])["c3"])["d5"])["exd5"]
    assert (last["ply"], last["captured"]["white"], last["children"]) == (5, ["bP"], [])


def test_no_control_character_reaches_a_page(server):
    token, text = server.visitor(), "a\u202eb\u2067c\x1b[2J\x9bd\x07"
    tags = "".join(f'[{name} "{text}"]\n' for name in ("Event", "Site", "Date", "White", "Opening"))
    data = f"{tags}\n{{{text}}} 1. e4 {{{text}}} ({{{text}}} 1. d4) *\n\n{tags}\n1. e4 {text} *"
    imported = server.call("POST", "/api/pgn", data, token)
    path = f"/api/games/{imported['games'][0]['id']}"
    paths = ["/api/games", f"/api/games?since={text[:4]}", path, f"{path}/tree", f"{path}/history"]
    answers = [imported, *(server.request("GET", each, token=token).json() for each in paths)]
    for body in ({"name": text}, {"fen": text}, {"clock": text}):
        answers.append(server.request("POST", "/api/games", body, token).json())
    answers.append(server.request("POST", "/api/races", {"names": [text], "rounds": 1}).json())
    assert imported["problems"] and "u202e" in json.dumps(answers)
    assert [each for each in strings(answers) if CONTROLS.search(each.replace("\n", ""))] == []


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from strings(part)
