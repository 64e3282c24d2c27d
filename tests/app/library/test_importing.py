import gzip
import io

import pytest

from hanpan.app.library import importing
from hanpan.app.library.importing import (
    ImportLimits,
    ImportObserver,
    OversizedGame,
    PgnImport,
    TooManyGamesError,
    count_within_limit,
)
from hanpan.chess import Color, TimeControl, parse_pgn
from hanpan.chess.notation.pgn import PgnFault, source, splitter
from hanpan.store import open_store
from hanpan.store.hosting import HostedGame, Mode, Seat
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


@pytest.fixture
def store(database_location):
    with open_store(database_location) as opened:
        yield opened


def import_text(store, text, **options):
    report = PgnImport(parse_pgn(text), **options).run(store, batch_size=2)
    return report.added, report.already_saved


class AfterEachGame(ImportObserver):
    def __init__(self, action):
        self.progress = lambda _bytes, games: action(games)


def exported(store):
    return "".join(store.pgn.texts())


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


def test_identical_games_in_one_file_are_all_kept_once(store):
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


def test_an_interrupted_import_keeps_what_it_has_read(store):
    def interrupt(games):
        if games == 3:
            raise KeyboardInterrupt

    job = PgnImport(parse_pgn(ANNOTATED * 5), observer=AfterEachGame(interrupt))
    with pytest.raises(KeyboardInterrupt):
        job.run(store, batch_size=2)
    assert store.games.count() == job.report.added == 3


def test_games_that_are_rolled_back_are_not_counted(store):
    job = PgnImport(parse_pgn(ANNOTATED))
    with pytest.raises(ZeroDivisionError), store.transaction():
        job.run(store)
        raise ZeroDivisionError
    assert store.games.count() == job.report.added == 0


def test_a_player_can_move_in_the_middle_of_an_import(store, database_location):
    with open_store(database_location) as elsewhere:
        observer = AfterEachGame(lambda _games: saved_in(elsewhere, "e4"))
        import_text(store, ANNOTATED * 3, observer=observer)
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


def test_the_report_counts_and_names_what_is_left_out(store):
    games = ["1. e5 *", "1. e4 e5 2. Nf3 *", "1. d4 {%s} *" % ("long " * 99), "1. c4 *"]
    text = "".join(f'[Event "?"]\n\n{game}\n\n' for game in games)
    report = PgnImport(parse_pgn(text), limits=ImportLimits(plies=2, characters=300)).run(store)
    assert (report.added, report.already_saved, report.refused) == (1, 0, 3)
    illegal, *oversized = report.problems
    assert (illegal.fault, illegal.game) == (PgnFault.BAD_MOVE, 1)
    assert oversized == [OversizedGame(2, "plies", 2), OversizedGame(3, "characters", 300)]


def test_problems_are_counted_beyond_those_that_are_kept(store, monkeypatch):
    monkeypatch.setattr(importing, "KEPT_PROBLEMS", 2)
    report = PgnImport(parse_pgn('[Event "?"]\n\n1. e5 *\n\n' * 5)).run(store)
    assert (report.refused, len(report.problems)) == (5, 2)


def test_a_file_that_is_no_pgn_is_a_problem_but_no_refused_game(store):
    report = PgnImport(parse_pgn(b"PK\x03\x04" + bytes(99))).run(store)
    assert (report.refused, report.problems[0].fault) == (0, PgnFault.DAMAGED)
    assert not report.found_nothing
    assert PgnImport(parse_pgn(b"")).run(store).found_nothing


def test_the_limit_on_games(store):
    assert import_text(store, ANNOTATED * 2, limits=ImportLimits(games=2)) == (2, 0)
    with pytest.raises(TooManyGamesError):
        import_text(store, ANNOTATED * 3, limits=ImportLimits(games=2))


@pytest.mark.parametrize(
    "encode",
    [
        str.encode,
        lambda text: text.encode("cp949"),
        lambda text: text.encode("utf-16-le"),
        lambda text: gzip.compress(text.encode()),
    ],
)
@pytest.mark.parametrize("game", [ANNOTATED, "1. e4 *\n\n", "1. e5 *\n\n"])
def test_games_are_counted_before_they_are_imported(game, encode, monkeypatch):
    monkeypatch.delattr(source, "detect_encoding")  # it is slower than the whole count
    file = io.BytesIO(encode(game * 3))
    assert max(count_within_limit(file, None, ImportLimits(games=3))) == 3
    assert file.tell() == 0
    with pytest.raises(TooManyGamesError):
        list(count_within_limit(file, None, ImportLimits(games=2)))


def warnings_of(text):
    """Every game must be kept."""
    observer, warnings = ImportObserver(), []
    observer.warning = lambda warning: warnings.append((warning.fault, warning.game, warning.line))
    job = PgnImport(parse_pgn(text), observer=observer)
    assert list(job.batches()) and not job.report.problems
    return warnings


@pytest.mark.parametrize(
    ("text", "game", "line"),
    [
        ('[Result "1-0"]\n\n1. e4 e5\n2. Nf3\n\n', 1, 4),
        ('[Result "0-1"]\n\n1. e4 {as in 1-0} e5 2.', 1, 3),
        ('[Result "1-0"]\n\n1. e4 e5' + "\0" * 5_000, 1, 3),
        (ANNOTATED + '[Result "*"]\n\n1. e4', 2, 14),
        (ANNOTATED + '[Event "Cut among the tags"]\n', 2, 12),
        (ANNOTATED * 1_000 + "1. e4", 1_001, 11_001),
        ("1. d4 1-0 {Black left}\n\n1. e4", 2, 3),
    ],
    ids=range(7),
)
def test_a_game_that_was_cut_off_is_kept_with_a_warning(text, game, line):
    assert warnings_of(text) == [(PgnFault.CUT_OFF, game, line)]


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Nf3",
        "1. e4 e5\n\n1. d4 d5",
        '[White "pobi"]\n[Result "*"]\n\n1. e4 e5',
        '[Result "1-0"]\n\n1. e4 e5\n\n' + ANNOTATED,
        ANNOTATED + "1. e4 ½-½",
        ANNOTATED + "1. e4 1-0 {Black left} ; for good",
        ANNOTATED + '[Result "+/-"]\n\n+/-',
    ],
    ids=range(7),
)
def test_typed_moves_and_whole_files_get_no_warning(text):
    assert warnings_of(text) == []


@pytest.mark.parametrize(
    ("saved_as", "named", "guessed"),
    [("cp949", None, ("cp949",)), ("cp949", "cp949", ()), ("utf-8", None, ())],
)
def test_a_guessed_encoding_is_reported(store, saved_as, named, guessed):
    data = ANNOTATED.replace("포비", "김철수").encode(saved_as)
    assert PgnImport(parse_pgn(data, named)).run(store).guessed_encodings == guessed


def new_visitor(store, token):
    store.visitors.add(token)
    return store.visitors.find(token)


def test_a_visitor_doubles_only_games_that_are_not_theirs(store):
    ann, bob = new_visitor(store, b"ann"), new_visitor(store, b"bob")
    hosted = HostedGame(played("e4"), "link", Mode.LOCAL, {Color.WHITE: Seat(b"seat", ann.id)})
    store.hosting.add(hosted)
    import_text(store, ANNOTATED)
    anns_game, console_game = store.pgn.texts()
    assert import_text(store, anns_game, visitor=ann) == (0, 1)
    assert import_text(store, console_game, visitor=bob._replace(owner=True)) == (0, 1)
    assert import_text(store, anns_game + console_game, visitor=bob) == (2, 0)
    assert import_text(store, anns_game + console_game * 3, visitor=bob) == (2, 2)
    assert [len(store.hosting.games_of(visitor, 9)) for visitor in (ann, bob)] == [1, 4]


@pytest.mark.parametrize("filler", ["(1. d4) ", "{note} ", "x"])
def test_an_oversized_game_is_refused_without_being_parsed_whole(filler, monkeypatch):
    sizes, parse = [], splitter.parse_game
    monkeypatch.setattr(
        splitter, "parse_game", lambda text, at: sizes.append(len(text) - at) or parse(text, at)
    )
    text = f'1. e4 {filler * (1_000_000 // len(filler))} *\n\n[Event "Next"]\n\n1. d4 *'
    importing = PgnImport(parse_pgn(text), limits=ImportLimits(characters=1_000))
    assert [len(batch) for batch in importing.batches()] == [1]
    assert importing.report.problems == [OversizedGame(1, "characters", 1_000)]
    assert max(sizes) < 200_000
