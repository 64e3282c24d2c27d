from tests.app.insights.samples import SCHOLARS_MATE, pgn
from tests.web.servers import eventually, play

KOREAN = {"Accept-Language": "ko"}
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def test_a_game_names_its_opening_in_every_answer(server):
    token = server.visitor()
    game = server.create(token, mode="local")
    play([game, game], "e4 c5 Ba6 bxa6")
    sicilian = {"eco": "B20", "name": "시실리안 디펜스"}
    assert game.state()["opening"]["name"].startswith("Sicilian Defense")
    history = game.call("GET", "/history", headers=KOREAN)
    assert [board["opening"] for board in history["boards"]][0:3:2] == [None, sicilian]
    assert history["book_exit"] == {
        "ply": 3,
        "sentence": "백이 2.Ba6으로 알려진 수순을 벗어났습니다.",
    }
    for query, total in (("B20-B99", 1), ("시실리안", 1), ("french", 0)):
        found = server.call("GET", f"/api/games?opening={query}", token=token, headers=KOREAN)
        assert [one["opening"]["name"][:4] for one in found["games"]] == ["시실리안"] * total


def test_each_friend_counts_a_game_from_their_own_seat(server):
    host, guest, stranger = server.visitor(), server.visitor(), server.visitor()
    white = server.create(host)
    play([white, white.friend(guest)], SCHOLARS_MATE)

    def by_colour(token):
        tables = server.call("GET", "/api/insights", token=token)["results"]
        return [(row["label"], row["score"]) for table in tables[:1] for row in table["rows"]]

    def explored(token):
        return server.call("GET", "/api/explorer", token=token, params={"fen": START})["moves"]

    assert by_colour(host) == [("As White", 100)] and by_colour(guest) == [("As Black", 0)]
    assert explored(guest) == [{"uci": "e2e4", "san": "e4", "white": 1, "draws": 0, "black": 0}]
    assert by_colour(stranger) == explored(stranger) == []
    assert server.request("GET", "/api/insights").status_code == 401
    for path in ("explorer?fen=8/8", "insights?since=soon", "insights/mistakes/spoon"):
        assert server.request("GET", f"/api/{path}", token=host).status_code == 422


def test_a_collection_review_is_started_once_and_stopped(server):
    token, path = server.visitor(), "/api/insights/review"
    games = "".join(pgn("Nf3 Nf6 Ng1 Ng8 " * 30, black=f"b{number}") for number in range(3))
    server.call("POST", "/api/pgn", games.encode(), token)
    for _press in range(2):
        state = server.call("POST", path, token=token)
        assert state.pop("status").startswith("0 of 3 games reviewed")
        assert state == {"running": True, "done": 0, "total": 3}
    assert not server.call("GET", path, token=server.visitor())["running"]
    server.call("DELETE", path, token=token)
    assert not server.call("GET", path, token=token)["running"]
    assert server.call("GET", "/api/insights", token=token)["unreviewed"] == 3


def test_the_guessed_players_blunders_come_back_before_the_whole_review_ends(server):
    token, path = server.visitor(), "/api/insights/review"
    games = ["Nf3 Nf6 Ng1 Ng8 " * 30, "e4", "e4", "e4", "e4", SCHOLARS_MATE]
    text = "".join(pgn(moves, white=f"rival{number}") for number, moves in enumerate(games))
    server.call("POST", "/api/pgn", text.encode(), token)
    without_cards = server.call("GET", "/api/today", token=token)["later"]
    server.call("POST", path, token=token)
    eventually(lambda: server.call("GET", "/api/today", token=token)["later"] != without_cards)
    assert server.call("GET", path, token=token)["running"]
    server.call("DELETE", path, token=token)


def test_a_review_offers_the_guessed_name_and_makes_cards_only_once_it_is_given(server):
    token = server.visitor()
    games = "".join(pgn(SCHOLARS_MATE, white=f"rival{number}") for number in range(3))
    imported = server.call("POST", "/api/pgn", games + pgn("d4", white="a", black="b"), token)
    own, *_more, others = (f"/api/games/{game['id']}" for game in imported["games"])

    def guess(game, token=token):
        return server.call("GET", f"{game}/review/guess", token=token)

    assert guess(own) == {"name": "woni", "side": "black"}
    assert guess(others) is guess(own, server.visitor()) is None
    assert server.call("GET", own, token=token)["you"]["own_side"] is None
    eventually(lambda: server.call("POST", f"{own}/review", token=token)["report"])
    for query, added in (("", 0), ("?player=woni", 1)):
        assert server.call("POST", f"{own}/review/cards{query}", token=token)["added"] == added
