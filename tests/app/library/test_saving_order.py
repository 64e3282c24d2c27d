import pytest

from hanpan.app.library.importing import PgnImport
from hanpan.chess import parse_pgn
from hanpan.store import open_store
from tests.app.library.samples import online_games


@pytest.fixture
def store(tmp_path):
    with open_store(str(tmp_path / "games.db")) as opened:
        yield opened


def import_text(store, text):
    report = PgnImport(parse_pgn(text)).run(store, batch_size=6)
    return report.added, report.already_saved


def saved_days(store):
    return [int(game.date[-2:]) for game in store.games.list()]


@pytest.mark.parametrize("site", ["https://lichess.org/abcd1234", "Chess.com"])
@pytest.mark.parametrize("days", [range(9, 0, -1), range(1, 10)])
def test_a_players_export_is_saved_oldest_first(store, site, days):
    import_text(store, online_games(days, site=site))
    assert saved_days(store) == list(range(1, 10))
    assert store.games.latest().id == 9


def test_one_game_out_of_line_does_not_hide_the_order(store):
    days = [9, 2, 8, 7, 6, 5, 4]
    import_text(store, online_games(days))
    assert saved_days(store) == days[::-1]


def test_a_later_export_adds_its_new_games_and_identical_games_are_all_kept(store):
    assert import_text(store, online_games([5, 4, 3, 3, 2, 2, 2, 1])) == (8, 0)
    assert import_text(store, online_games([7, 6, 5, 4, 3, 3, 2, 2, 2, 1])) == (2, 8)
    assert saved_days(store) == [1, 2, 2, 2, 3, 3, 4, 5, 6, 7]


@pytest.mark.parametrize("tags", [{"site": "Seoul"}, {"player": "?"}])
def test_any_other_file_keeps_its_order(store, tags):
    import_text(store, online_games([3, 2, 1], **tags))
    assert saved_days(store) == [3, 2, 1]
