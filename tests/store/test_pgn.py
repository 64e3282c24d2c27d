import pytest

from hanpan.chess import Color, TimeControl, parse_pgn
from hanpan.store import Player, importing
from hanpan.store.export import to_pgn
from tests.store.samples import FOOLS_MATE, played, saved_in

ANNOTATED = """\
[Event "Club night"]
[Site "?"]
[Date "2020.03.??"]
[Round "?"]
[White "포비"]
[Black "woni"]
[Result "1-0"]
[ECO "C20"]

{Before the game} 1. e4 $1 {Best by test} (1. d4 d5) 1... e5 1-0

"""


def import_text(store, text):
    with store.pgn.importer() as importer:
        for game in parse_pgn(text):
            importer.add(game)
    return importer.added, importer.already_there


def exported(store):
    return "".join(store.pgn.texts())


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(importing, "_BATCH_GAMES", 2)


def test_an_imported_game_is_kept_whole(store):
    import_text(store, ANNOTATED)
    assert exported(store) == store.pgn.text(1) == store.pgn.export(1).pgn() == ANNOTATED
    (listed,) = store.games.list()
    assert (listed.white.name, listed.result, listed.date) == ("포비", "1-0", "2020.03.??")
    loaded = store.games.load(1)
    assert (loaded.imported, loaded.result, loaded.game.sans()) == (True, "1-0", ["e4", "e5"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("1... e5", "\ne7e5"),
        ('[ECO "C20"]\n', '[ECO  "C20"]\n'),
        ('[Round "?"]\n', ""),
        (" $1", "!"),
    ],
)
def test_another_spelling_of_a_game_is_the_same_game(store, old, new):
    import_text(store, ANNOTATED)
    assert import_text(store, ANNOTATED.replace(old, new)) == (0, 1)


@pytest.mark.parametrize(
    ("old", "new"),
    [("e5", "e6"), ("d5", "d6"), ("woni", "wo ni"), ("C20", "C21"), ("Best", "Good"), ("$1", "$2")],
)
def test_any_real_difference_makes_another_game(store, old, new):
    import_text(store, ANNOTATED)
    assert import_text(store, ANNOTATED.replace(old, new)) == (1, 0)


def test_identical_games_in_one_file_are_all_kept_once(store, small_batches):
    assert import_text(store, ANNOTATED * 3) == (3, 0)
    assert import_text(store, ANNOTATED * 3) == (0, 3)
    assert import_text(store, ANNOTATED * 5) == (2, 3)


def test_a_deleted_copy_comes_back_only_from_a_file_that_has_it(store):
    import_text(store, ANNOTATED * 3)
    store.games.delete(1)
    assert import_text(store, exported(store)) == (0, 2)
    assert import_text(store, ANNOTATED * 3) == (1, 2)


def test_our_own_export_adds_nothing(store):
    for _ in range(2):
        saved_in(store, FOOLS_MATE, 'a "quoted"\\ name\n', "woni")
    saved_in(store, "e4 f6 Qh5 a6 h5e8", rules="capture", control=TimeControl(60_000, 500))
    import_text(store, ANNOTATED)
    backup = exported(store)
    assert import_text(store, backup) == (0, 4)
    store.games.delete(1)
    assert import_text(store, backup) == (1, 3)
    assert import_text(store, exported(store)) == (0, 4)


def test_one_game_can_be_added_whatever_is_there(store):
    (game,) = parse_pgn(ANNOTATED)
    assert [store.pgn.add(game), store.pgn.add(game)] == [1, 2]


def test_an_interrupted_import_keeps_what_it_was_given(store, small_batches):
    with pytest.raises(KeyboardInterrupt), store.pgn.importer() as importer:
        for game in parse_pgn(ANNOTATED * 3):
            importer.add(game)
        raise KeyboardInterrupt
    assert store.games.count() == importer.added == 3


def test_a_player_can_move_in_the_middle_of_an_import(store, elsewhere, small_batches):
    with store.pgn.importer() as importer:
        for game in parse_pgn(ANNOTATED * 3):
            importer.add(game)
            saved_in(elsewhere, "e4")
    assert store.games.count() == 6


def test_an_imported_game_is_not_the_one_to_resume(store):
    mine = saved_in(store, "d4")
    import_text(store, "1. e4 *")
    assert store.games.latest_unfinished().id == mine.id
    assert store.games.latest().imported


def test_playing_on_from_an_imported_game_leaves_it_as_it_came(store):
    unfinished = ANNOTATED.replace("1-0", "*")
    import_text(store, unfinished)
    saved = store.games.load(1)
    saved.game.play("Nf3")
    store.games.save(saved)
    assert (saved.id, saved.imported, store.pgn.text(1)) == (2, False, unfinished)
    assert store.games.latest_unfinished().game.sans() == ["e4", "e5", "Nf3"]


def test_a_played_game_has_proper_tags():
    saved = played("e4", "pobi", control=TimeControl(300_000, 3000))
    saved.black, saved.started_at = Player(level=3), 1_700_050_000.9
    saved.game.resign(Color.BLACK)
    game = to_pgn(saved)
    assert game.tags.pop("Date") in ("2023.11.15", "2023.11.16")  # by the time zone
    assert game.tags == {
        "Event": "Casual game",
        "Site": "hanpan",
        "Round": "-",
        "White": "pobi",
        "Black": "hanpan level 3",
        "BlackType": "program",
        "Result": "1-0",
        "UTCDate": "2023.11.15",
        "UTCTime": "12:06:40",
        "TimeControl": "300+3",
        "Termination": "normal",
    }
    assert game.main_line[0].clock_ms == 301_500
