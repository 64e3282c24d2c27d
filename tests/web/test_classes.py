"""What a server adds to a class: open sockets that follow it, and the limit on guessing."""

from tests.web.classes import Class
from tests.web.servers import Player, Server, play, refusal


def test_open_games_and_the_wall_follow_the_teacher(server):
    club = Class(server, ["Ada", "Bo"])
    ada, bo = club.pair("Ada", "Bo", clock="5+0")
    play([ada, bo], "e4")
    with bo.socket() as socket:
        assert socket.state()["clocks"]["running"] == "black"
        club.call("PATCH", "", {"paused": True})
        assert socket.state(lambda state: state["in_class"]["paused"])["clocks"]["running"] is None
        assert refusal(bo.try_move("e5", 1)) == (409, "paused")
        club.call("PATCH", "", {"paused": False})
        club.call("POST", f"/pupils/{club.ids['Bo']}/release")
        assert socket.closing_code() == 4404
    assert refusal(bo.try_move("e5", 1)) == (404, "no_such_game")

    spare = Player(server, bo.game, server.visitor())
    club.join("Bo", spare.token)
    spare.move("e5")
    (board,) = club.call("GET", "/wall")["boards"]
    assert (board["last_move"], board["clocks"]["running"]) == ("e7e5", "white")
    with ada.socket() as socket:
        club.call("PUT", f"/games/{ada.game}/result", {"result": "0-1"})
        assert socket.state(lambda state: state["outcome"])["outcome"]["winner"] == "black"
        assert club.call("GET", "/wall")["boards"][0]["outcome"]["result"] == "0-1"
        club.call("DELETE")
        assert socket.closing_code() == 4404


def test_a_roster_is_limited_by_its_pupils_and_not_by_its_bytes(server):
    teacher = server.visitor()

    def make(pupils):
        return server.request("POST", "/api/classes", {"name": "Hall", "pupils": pupils}, teacher)

    school = [f"pupil {number}" for number in range(20_000)]
    assert make(school).json()["detail"] == "A class has at most 500 pupils."
    largest = make([f"{number:03}{'가' * 57}" for number in range(500)]).json()
    more = server.request(
        "POST", f"/api/classes/{largest['id']}/pupils", {"names": school}, teacher
    )
    assert refusal(more) == (422, "too_many_pupils")


def test_guessing_is_stopped_without_locking_classmates_out(tmp_path):
    with Server(tmp_path / "games.db", wrong_codes_per_hour=1) as server:
        club = Class(server, [f"pupil {number}" for number in range(25)])

        def look_up(code, token):
            return server.request("POST", "/api/classes/lookup", {"code": code}, token).status_code

        guessers = [server.visitor() for _guesser in range(3)]
        answers = [[look_up("none", token) for _guess in range(15)] for token in guessers]
        assert [tries.count(403) for tries in answers] == [10, 6, 3]  # loopback has ten times 1
        assert look_up(club.code, guessers[-1]) == 429
        claim = {"code": club.code, "name": "pupil 0"}
        assert server.request("POST", f"{club.path}/join", claim, guessers[-1]).status_code == 429
        classmate = server.visitor()
        tries = ["typo", "typo", *[club.code] * 20]
        assert [look_up(code, classmate) for code in tries] == [403, 403, *[200] * 20]
