"""A database of version 1 opens, whole, in every release."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from hanpan.app.library.importing import PgnImport
from hanpan.chess import Color, Outcome, Termination, TimeControl, parse_pgn
from hanpan.store import Player, open_store, schema
from hanpan.store.search import GameFilter
from tests.store.samples import saved_in
from tests.store.version_1 import BEGUN, FILE, IMPORTED


@pytest.fixture
def copy(tmp_path):
    return shutil.copy(FILE, tmp_path / "old.db")


@pytest.fixture(params=[False, True], ids=["to write", "to read"])
def old(request, copy):
    with open_store(copy, read_only=request.param) as store:
        yield store


def test_the_list(old):
    listed = [(game.id, game.result, game.plies, game.imported) for game in old.games.list()]
    assert listed == [
        (1, "1-0", 5, False),
        (2, "*", 2, False),
        (3, "1-0", 2, True),
        (4, "*", 1, False),
    ]
    assert [game.id for game in old.games.list(GameFilter(player="éMILE"))] == [3]
    assert old.games.latest_unfinished().id == 2  # 4 is a visitor's


def test_a_finished_game_and_its_review(old):
    saved = old.games.load(1)
    assert (saved.white, saved.black) == (Player("포비"), Player(level=3))
    assert (saved.seed, saved.started_at, saved.game.start.rules) == ("demo", BEGUN, "capture")
    assert saved.game.sans() == ["e4", "f6", "Qh5", "a6", "Qxe8"]
    assert saved.game.outcome == Outcome(Termination.KING_CAPTURED, Color.WHITE)
    assert old.reviews.load(saved) == {"accuracy": 91.5}


def test_a_timed_game_from_a_position(old):
    saved = old.games.load(2)
    game = saved.game
    assert (saved.white.program, saved.spent_ms, game.draw_offer) == ("/opt/fish", 250, Color.BLACK)
    assert (game.control, game.clock_times) == (TimeControl(300_000, 3000), [301_500, 301_500])
    assert game.position.fen() == "R7/3k4/8/8/8/8/8/4K3 w - - 1 41"


def test_an_imported_game(old):
    assert old.pgn.text(3) == IMPORTED


def test_a_race(old):
    race = old.races.load(old.races.linked_id("race-link"))
    assert (race.seed, race.rounds, race.names) == ("demo", 3, ("pobi", "woni", "jun"))
    assert (race.winners, race.picked) == (("pobi", "woni"), ("pobi",))


def test_a_game_in_the_browser(old):
    hosted = old.hosting.load("game-link")
    assert (hosted.mode, hosted.saved.takeback_offer) == ("friend", Color.WHITE)
    assert (hosted.saved.game.sans(), hosted.saved.turn_began_at) == (["d4"], BEGUN + 9)
    assert hosted.seats == {Color.WHITE: (b"seat", old.visitors.find(b"visitor").id)}
    assert old.hosting.waiting() == ["game-link"]


def test_it_can_be_added_to(copy):
    with open_store(copy) as store:
        assert saved_in(store).id == 6  # game 5 was deleted
        assert store.hosting.use_invitation(4, b"invitation")
        assert store.visitors.make_owner(b"visitor", b"key")
        assert PgnImport(parse_pgn(IMPORTED)).run(store).already_saved == 1


def test_the_first_step_of_the_schema_still_makes_these_tables(copy, tmp_path, monkeypatch):
    """If this fails, put the change in a new step; or before a release, see `version_1.py`."""

    def tables(path):
        with closing(sqlite3.connect(path)) as connection:
            return connection.execute("SELECT name, sql FROM sqlite_master").fetchall()

    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
    open_store(tmp_path / "new.db").close()
    assert tables(tmp_path / "new.db") == tables(copy)
