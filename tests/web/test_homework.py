"""Homework through the API, with each role."""

import csv
import io
import zipfile

import pytest

from hanpan.store import open_store
from tests.web.classes import Class
from tests.web.servers import refusal

FORK = {
    "kind": "position",
    "title": "=A fork",
    "fen": "r3k3/8/7p/1N6/8/8/6PP/4K3 w - - 0 2",
    "solution": ["Nc7+", "Kd7", "Nxa8"],
}


class Classroom(Class):
    def request(self, token, method, suffix="", body=None):
        return self.server.request(method, f"{self.path}/homework{suffix}", body, token)

    def get(self, token, suffix=""):
        return self.server.call("GET", f"{self.path}/homework{suffix}", token=token)

    def set(self, wanted):
        return self.call("POST", "/homework", wanted)["id"]

    def answer(self, token, number, answer, played=()):
        body = {"answer": answer, "played": list(played)}
        return self.request(token, "POST", f"/{number}/1/answers", body)


@pytest.fixture
def room(server):
    return Classroom(server, ["Ann", "Ben"])


def test_each_route_answers_each_role(server, room):
    number = room.set(FORK)
    other = Classroom(server, ["Ann"])
    outsiders = [other.tokens["Ann"], other.teacher, server.visitor(), None]
    pupil = room.tokens["Ann"]
    routes = [
        ("GET", "", None, 200, 200),
        ("POST", "", FORK, 403, 201),
        ("GET", "/report", None, 403, 200),
        ("GET", "/{number}", None, 200, 200),
        ("POST", "/{number}/{name}/answers", {"answer": "Nc7"}, 200, 200),
        ("POST", "/{number}/{name}/hints", {}, 200, 200),
        ("DELETE", "/{number}", None, 403, 204),
    ]
    for method, template, body, for_pupil, for_teacher in routes:
        request = method, template.format(number=number, name=1), body
        for outsider in outsiders:
            assert refusal(room.request(outsider, *request)) == (404, "no_such_class"), request
        if "{number}" in template:  # nor by way of a class of their own
            assert refusal(other.request(other.teacher, *request)) == (404, "no_such_homework")
        assert room.request(pupil, *request).status_code == for_pupil, request
        assert room.request(room.teacher, *request).status_code == for_teacher, request
    assert other.request(other.teacher, "GET", f"/report?only={number + 1}").status_code == 404


def test_a_refusal_names_the_field_at_fault(room):
    def detail(body):
        return room.server.request("POST", f"{room.path}/homework", body, room.teacher).json()[
            "detail"
        ]

    assert detail({"kind": "puzzles", "count": 99}) == "'count' must be at most 30."
    assert "'solution' has at most" in detail(FORK | {"solution": ["e4"] * 999})


def test_work_is_private_and_follows_the_name_to_another_tablet(server, room):
    number, ann, ben = room.set(FORK), room.tokens["Ann"], room.tokens["Ben"]
    played = room.answer(ann, number, "Nc7").json()["state"]["played"]
    assert room.get(ben, f"/{number}")["exercises"][0]["resumed"] is None
    assert refusal(room.answer(ben, number, "Nxa8", played)) == (409, "moved_on")

    room.call("POST", f"/pupils/{room.ids['Ann']}/release")
    assert refusal(room.answer(ann, number, "Nxa8", played)) == (404, "no_such_class")
    room.join("Ann", ann := server.visitor())
    assert room.get(ann, f"/{number}")["exercises"][0]["resumed"]["played"] == played
    assert room.answer(ann, number, "Nxa8", played).json()["verdict"] == "solved"
    assert [room.get(token)["homework"][0]["solved"] for token in (ann, ben)] == [1, 0]
    rows = room.get(room.teacher, "/report")["pupils"]
    assert [(row["name"], row["cells"][0]["solved"]) for row in rows] == [("Ann", 1), ("Ben", 0)]


def test_homework_is_exported_and_deleted_with_the_class(server, room):
    number = room.set(FORK)
    room.answer(room.tokens["Ann"], number, "Na7")
    exported = server.request("GET", f"{room.path}/export", token=room.teacher)
    archive = zipfile.ZipFile(io.BytesIO(exported.content))
    assert FORK["fen"] in archive.read("homework.json").decode()
    assert list(csv.reader(archive.read("homework.csv").decode().splitlines()))[1:] == [
        [str(number), "'=A fork", "1", "Ann", "1", "0", "0", "Na7", "hanging"],
        [str(number), "'=A fork", "1", "Ben", "0", "0", "0", "", ""],
    ]
    server.call("DELETE", room.path, token=room.teacher)
    with open_store(server.database) as store:
        assert store.homework.attempts_of_pupil(room.ids["Ann"]) == []
        assert not store._database.rows("SELECT 1 FROM assignments WHERE id = ?", number)


def test_bad_homework_is_refused_and_nothing_is_set(room):
    for wanted, expected in [
        ({"kind": "lesson", "lesson": "../course"}, "no_such_lesson"),
        ({"kind": "lesson", "lesson": "fork", "due": "2001-01-01"}, "due_in_the_past"),
        ({"kind": "puzzles", "theme": "nothing"}, "no_such_theme"),
        ({"kind": "puzzles", "count": 31}, "malformed"),
        ({"kind": "essay"}, "malformed"),
        (FORK | {"title": " "}, "bad_words"),
        (FORK | {"task": "\x1b[2J"}, "bad_words"),
        (FORK | {"fen": "nonsense"}, "bad_position"),
        (FORK | {"fen": "k7/2Q5/8/8/8/8/8/7K b - - 0 1"}, "already_over"),
        (FORK | {"solution": []}, "no_solution"),
        (FORK | {"solution": ["Nc8"]}, "illegal_move"),
    ]:
        assert room.request(room.teacher, "POST", "", wanted).json()["code"] == expected, wanted
    assert room.get(room.teacher)["homework"] == []
    assert room.request(room.teacher, "GET", f"/{10**30}").status_code == 404
    assert room.request(room.teacher, "DELETE", f"/{10**30}").status_code == 404
