"""A game's WebSocket."""

from tests.web.servers import Player, play


def test_a_move_reaches_opponent_and_watcher_each_in_their_language(server):
    white, black = server.friends()
    with (
        white.socket() as mover,
        black.socket(language="ko") as opponent,
        white.watcher().socket() as watcher,
    ):
        for socket in (mover, opponent, watcher):
            socket.at_ply(0)
        mover.send(type="move", move="e2e4", ply=0)
        assert "move" not in mover.at_ply(1)["you"]["can"]
        state = opponent.at_ply(1)
        assert "move" in state["you"]["can"] and "폰" in state["last_move"]["words"]
        assert watcher.at_ply(1) == white.watcher().state()


def test_only_new_moves_are_sent_until_the_next_hello(server):
    both = server.create(mode="local")
    play([both], "e4 e5")
    with both.socket() as socket:

        def news():
            state = socket.state()
            return state["moves_from"], state["moves"]

        assert news() == (0, ["e4", "e5"])
        both.move("Nf3")
        assert news() == (2, ["Nf3"])
        both.act("offer_takeback")
        assert news() == (2, [])
        socket.send(type="hello")
        assert news() == (0, ["e4", "e5"])


def test_the_creator_sees_the_friend_arrive(server):
    white = server.create()
    with white.socket() as socket:
        assert "invite" in socket.state()["you"]["can"]
        white.friend(name="Bob")
        assert socket.state()["players"]["black"] == {"name": "Bob", "level": None, "seated": True}


def test_bad_messages_are_refused_and_the_socket_goes_on(server):
    white, _black = server.friends()
    with white.watcher().socket() as socket:
        socket.state()
        socket.send(type="move", move="e2e4", ply=0)
        assert socket.receive()["code"] == "no_token"
        for text in ("", "[", "null", '{"type":"move"}', '{"type":"\\ud800"}', b"\xff", "[" * 900):
            socket.connection.send(text)
            assert socket.receive()["code"] == "malformed"
        socket.send(type="resign")
        assert "hello, move or ping" in socket.receive()["detail"]
        socket.send(type="ping")
        assert socket.receive() == {"type": "pong"}
        socket.send(type="hello", token=white.token)
        assert socket.state()["you"]["sides"] == ["white"]
        socket.send(type="move", move="a1a3", ply=0)
        assert socket.receive()["squares"] == ["a2"]
        socket.connection.send('{"type": "move", "move": "e2e4", "ply": 0}'.ljust(1025))
        assert socket.closing_code() == 1009
    assert white.state()["ply"] == 0


def test_nothing_is_told_before_a_hello(server):
    with server.create().socket(hello=False) as socket:
        socket.send(type="ping")
        assert socket.receive()["code"] == "no_hello"
        assert socket.closing_code() == 4400


def test_a_missing_or_deleted_game_closes_the_socket(server):
    with Player(server, "missing").socket() as socket:
        assert socket.closing_code() == 4404
    alone = server.create()
    with alone.socket() as socket:
        socket.state()
        alone.call("DELETE")
        assert socket.closing_code() == 4404


def test_text_that_is_not_utf_8_closes_the_socket_quietly(server):
    with server.create().socket() as socket:
        socket.connection.send(b"\xff", text=True)
        assert socket.closing_code() == 1007
    assert "Traceback" not in server.log
