from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from hanpan.app.learn.blunders import blunder_puzzles, keep_blunders, learners_sides
from hanpan.app.learn.cards import grade_exercise
from hanpan.app.learn.puzzles.collection import built_in_puzzles
from hanpan.app.learn.puzzles.judging import Verdict, judge
from hanpan.app.learn.puzzles.session import Choice, Fault, Mode, PuzzleError
from hanpan.app.learn.puzzles.trainer import Trainer
from hanpan.app.learn.today import load_agenda
from hanpan.chess import Color, Game, Position, Theme, find_motifs
from hanpan.engine.review import Analyst, review_game
from hanpan.formats.puzzles import Row, checked
from hanpan.learn.puzzle import Puzzle, Solving
from hanpan.phrases.move_names import name_move
from hanpan.phrases.puzzles import word_refutation
from hanpan.store import open_store

DAY = date(2030, 1, 1)
OWNER = 7
FORK = Puzzle("fork", "r3k3/7p/8/1N6/8/8/6PP/4K3 b - - 0 1", "h7h6 b5c7 e8d7 c7a8", themes="mine")
TWO_MATES = Puzzle("mates", "6k1/p4ppp/8/8/8/8/8/3RR1K1 b - - 0 1", "a7a6 e1e8")


def trainer_of(store, mode=Mode.RATED, days_later=0):
    return Trainer(store, OWNER, mode, DAY + timedelta(days_later), Random(1))


def agenda(store, days_later=0):
    return load_agenda(store, OWNER, DAY + timedelta(days_later))


def solve(trainer, session):
    while not session.solving.done:
        session = trainer.answer(session.revision, Verdict(session.solving.expected))
    return session


def play(trainer, session, text):
    move = session.solving.position.parse_move(text)
    return trainer.answer(session.revision, judge(session.solving, move))


def refusal(step, *arguments):
    with pytest.raises(PuzzleError) as caught:
        step(*arguments)
    return caught.value.fault


def test_the_built_in_puzzles_are_legal_varied_and_truly_labelled():
    puzzles, themes = built_in_puzzles().values(), Counter()
    for puzzle in puzzles:
        assert checked(Row(0, puzzle, has_themes=True)) == puzzle
        mistake, *solution = puzzle.moves.split()
        found = find_motifs(Position.from_fen(puzzle.fen).play(mistake), solution)
        assert found == set(Theme) & set(puzzle.themes.split()), puzzle.id
        themes.update(found)
    assert len({puzzle.fen for puzzle in puzzles}) >= 2000
    rare = {
        Theme.DOUBLE_CHECK,
        Theme.SACRIFICE,
        Theme.SMOTHERED_MATE,
        Theme.MATE_IN_4,
        Theme.MATE_IN_5,
    }
    assert [theme for theme in Theme if themes[theme] < 15 and theme not in rare] == []
    ratings = Counter(puzzle.rating // 200 * 200 for puzzle in puzzles)
    assert all(ratings[band] >= 15 for band in range(400, 2000, 200))


def test_a_rating_rises_once_for_each_new_puzzle_and_the_puzzles_follow(database_location):
    with open_store(database_location) as store:
        trainer = trainer_of(store)
        first = session = trainer.open(Choice())
        assert trainer.open(Choice()) == first
        for _puzzle in range(5):
            solved = solve(trainer, session)
            assert solved.change > 0
            assert refusal(trainer.reveal, session.revision) is Fault.STALE
            assert refusal(trainer.reveal, solved.revision) is Fault.FINISHED
            session = trainer.next(solved.revision)
        assert len(set(session.recent)) == 6
        assert abs(first.solving.puzzle.rating - 750) < 150
        assert session.solving.puzzle.rating > first.solving.puzzle.rating + 200
        assert (agenda(store).solver.solved, agenda(store).due) == (5, 0)
        assert store.solvers.load(OWNER + 1).solved == 0

        trainer.reveal(session.revision)
        assert trainer_of(store, Mode.CARDS).open(Choice()).solving.puzzle == session.solving.puzzle


def test_a_theme_or_a_rating_can_be_chosen(store):
    trainer = trainer_of(store)
    assert "pin" in trainer.open(Choice("pin")).solving.puzzle.themes.split()
    assert abs(trainer.open(Choice(rating=1500)).solving.puzzle.rating - 1500) < 50
    assert refusal(trainer.open, Choice("unheardOf")) is Fault.NO_SUCH_THEME


def test_only_the_first_wrong_move_costs_and_a_repeat_is_not_rated(store):
    store.puzzles.add([FORK])
    trainer = trainer_of(store)
    failed = play(trainer, trainer.open(Choice("mine")), "h3")
    rating = agenda(store).solver.rating
    assert (failed.change < 0, failed.solving.ply) == (True, 1)
    done = solve(trainer, play(trainer, failed, "h4"))
    again = solve(trainer, trainer.next(done.revision))
    assert (again.solving.puzzle, again.change) == (FORK, None)
    assert (agenda(store).solver.rating, agenda(store).puzzles) == (rating, 1)


def test_a_hint_leaves_the_rating_alone_and_makes_a_card(store):
    trainer = trainer_of(store)
    session = trainer.hint(trainer.open(Choice()).revision)
    assert session.solving.hinted_squares == (session.solving.expected.origin,)
    assert solve(trainer, session).change is None
    assert agenda(store).puzzles == 1


def test_any_mate_is_accepted():
    solving = Solving.begin(TWO_MATES)
    verdict = judge(solving, solving.position.parse_move("Rd8"))
    assert verdict.refuted is None
    assert solving.advance(verdict.move).done


@pytest.mark.parametrize(
    ("puzzle", "move", "words"),
    [
        (FORK, "Na7", "the knight on a7 to be taken by the rook on a8"),
        (FORK, "h3", "about even"),
        (FORK._replace(fen="r3k3/5ppp/8/1N6/8/8/7P/4K3 b - - 0 1"), "h3", "stands better"),
        (TWO_MATES, "Kf2", "Look for checkmate at once"),
        (Puzzle("", "8/7k/5K2/8/8/8/8/6Q1 b - - 0 1", "h7h8 g1g7"), "Qg6", "stalemate"),
    ],
)
def test_a_wrong_move_is_refuted_without_giving_the_solution_away(puzzle, move, words):
    solving = Solving.begin(puzzle)
    tried = judge(solving, solving.position.parse_move(move)).refuted
    text = word_refutation(solving, tried).text
    assert words in text
    assert name_move(solving.position, solving.expected) not in text


def test_a_streak_grows_harder_has_one_skip_and_ends_at_a_failure(store):
    trainer = trainer_of(store, Mode.STREAK)
    first = trainer.open(Choice())
    assert refusal(trainer.hint, first.revision) is Fault.NO_HINTS
    session = trainer.next(first.revision)
    for _puzzle in range(10):
        session = trainer.next(solve(trainer, session).revision)
    assert refusal(trainer.next, session.revision) is Fault.NO_SKIPS
    assert session.solving.puzzle.rating > first.solving.puzzle.rating + 200
    wrong = next(
        it for it in session.solving.position.legal_moves() if not session.solving.accepts(it)
    )
    over = play(trainer, session, str(wrong))
    assert (over.streak_is_over, over.solving.done, over.streak) == (True, True, 10)
    fresh = trainer.next(over.revision)
    assert (fresh.streak, fresh.skips) == (0, 1)
    assert (agenda(store).solver.best_streak, agenda(store).solver.solved) == (10, 0)


def test_a_card_comes_back_at_growing_intervals_and_sooner_after_a_lapse(store):
    trainer = trainer_of(store)
    trainer.reveal(trainer.open(Choice()).revision)
    day, intervals = 0, []
    for _review in range(5):
        cards = trainer_of(store, Mode.CARDS, day)
        solved = solve(cards, cards.open(Choice()))
        assert cards.next(solved.revision) is None
        assert agenda(store, day).later == (solved.returns_in, 1)
        intervals.append(solved.returns_in)
        day += solved.returns_in
        assert agenda(store, day - 1).due == 0
    assert intervals[0] == 1
    assert intervals == sorted(set(intervals))
    cards = trainer_of(store, Mode.CARDS, day)
    lapse = cards.reveal(cards.open(Choice()).revision)
    assert lapse.returns_in == 0
    assert solve(cards, cards.next(lapse.revision)).returns_in < intervals[-1]


def test_cards_can_be_skipped_and_dropped_and_show_a_weak_spot(store):
    trainer, cards = trainer_of(store), trainer_of(store, Mode.CARDS)
    for _puzzle in range(3):
        trainer.reveal(trainer.open(Choice("fork")).revision)
    spot = agenda(store).weak_spot
    assert (spot.theme, spot.mistakes, "fork" in spot.lesson.themes) == (Theme.FORK, 3, True)
    first = cards.open(Choice())
    second = cards.next(first.revision)
    assert second.solving.puzzle != first.solving.puzzle
    cards.drop(second.revision)
    assert agenda(store, 1000).due == 2


def test_a_failed_exercise_is_due_the_next_day(store):
    def attempt(days_later, *results):
        for solved in results:
            grade_exercise(store, OWNER, "rook/1", solved, DAY + timedelta(days_later))

    attempt(0, True)
    assert agenda(store, 1000).due == 0
    attempt(0, False, False, True)
    assert (agenda(store).due, agenda(store).later) == (0, (1, 1))
    assert [lesson.id for lesson, _exercise in agenda(store, 1).exercises] == ["rook"]
    attempt(1, True)
    assert agenda(store, 1).later[0] > 1


@pytest.mark.parametrize("rules", ["standard", "capture"])
def test_ones_own_blunder_becomes_a_card_that_any_good_move_solves(store, rules):
    game = Game.restore(Position.start(rules), ["e4", "e5", "Qh5", "Nc6", "Qxe5", "Nxe5"])
    review = review_game(game, [Analyst()], movetime_ms=10)
    assert blunder_puzzles(review, learners_sides(Color.BLACK, played_here=True)) == []
    assert blunder_puzzles(review, learners_sides(None, played_here=False)) == []
    puzzles = blunder_puzzles(review, learners_sides(None, played_here=True))
    assert [keep_blunders(store, OWNER, puzzles, DAY) for _review in range(2)] == [1, 0]
    solving = trainer_of(store, Mode.CARDS).open(Choice()).solving
    assert solving.position == game.positions[4]

    def is_good(text):
        return judge(solving, solving.position.parse_move(text)).refuted is None

    assert not is_good("Qxe5")
    assert not is_good("Qxf7")
    assert is_good("Bc4")
    assert is_good("Nc3")
