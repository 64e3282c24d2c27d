"""Setting, doing and reporting homework, on both databases."""

from datetime import date, timedelta
from io import BytesIO
from random import Random
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from hanpan.app.classes import joining, managing, roster
from hanpan.app.classes.exporting import export_class
from hanpan.app.classes.homework import content, doing, setting
from hanpan.app.classes.homework.content import OwnPosition, PuzzleSet, lesson_of
from hanpan.app.classes.homework.errors import HomeworkError, HomeworkFault
from hanpan.app.classes.homework.mistakes import mistake_kind
from hanpan.app.classes.homework.report import Tally, homework_report
from hanpan.app.classes.roles import require_member
from hanpan.app.learn.exercise import ExerciseSession
from hanpan.app.learn.proving import prove_exercise
from hanpan.app.online.visitors import add_visitor, identify
from hanpan.learn.course import built_in_course
from hanpan.learn.goal import Goal
from hanpan.learn.lesson import Exercise
from hanpan.learn.puzzle import Puzzle
from hanpan.store import open_store
from hanpan.store.homework import Assignment
from hanpan.store.ownership import owner_for

TODAY = date(2027, 3, 2)
FORK = OwnPosition("Fork", "r3k3/8/7p/1N6/8/8/6PP/4K3 w - - 0 2", Goal.LINE, ["Nc7", "Kd7", "Nxa8"])
TWO_MATES = "6k1/5ppp/8/8/8/8/8/R2R2K1 w - - 0 1"
ROOK_ENDING = "6k1/8/5K2/8/8/8/8/R7 w - - 0 1"


@pytest.fixture
def club(database_location):
    with open_store(database_location) as store:
        teacher, *pupils = (identify(store, add_visitor(store)) for _ in range(4))
        made = managing.create_class(store, teacher, "Club", list("ABC"))
        for pupil, name in zip(pupils, "ABC", strict=True):
            joining.join_class(store, pupil, made.link, made.code, name)
        by = store, teacher, made.link
        yield SimpleNamespace(store=store, teacher=teacher, pupils=pupils, link=made.link, by=by)


def answer(club, caller, task, *answers):
    played = []
    for text in answers:
        session = ExerciseSession(doing.exercise_to_try(club.store, caller, task, played), played)
        doing.keep_answer(club.store, caller, task, session, session.answer(text), 1e9)
        played = list(map(str, session.moves))


def first_task(club, prepared, due=None):
    return doing.Task(club.link, setting.set_homework(*club.by, prepared, TODAY, due).id, "1")


def exercises_of(prepared):
    return lesson_of(Assignment(0, prepared, TODAY, None)).exercises


def test_the_report_counts_pupils_and_each_wrong_answer_once(club):
    first, second, third = club.pupils
    fork = first_task(club, content.from_position(FORK))
    squares = first_task(club, content.from_lesson(club.store, "board"))._replace(exercise="4")
    answer(club, first, fork, "Na7", "Na7", "Ke3", "Nc7", "Nxa8")
    answer(club, second, fork, "Na7")
    answer(club, third, squares, "h1", "h2", "h3", "c3")
    answer(club, third, fork, "Nc7", "Nxa8")
    doing.keep_hint(club.store, second, fork)
    for latecomer in (third, club.teacher):  # neither counts: one has solved it, one is no pupil
        answer(club, latecomer, fork, "Na7")
        doing.keep_hint(club.store, latecomer, fork)

    report = homework_report(*club.by)
    assert report.columns[1].tallies == [
        Tally(exercises=1, begun=1, solved=1, wrong=1, hinted=0),
        Tally(exercises=1, begun=1, solved=0, wrong=1, hinted=1),
        Tally(exercises=1, begun=1, solved=1, wrong=0, hinted=0),
    ]
    hardest = [(it.troubled, it.tried, it.commonest_answer) for it in report.hardest]
    assert hardest == [(2, 3, ("Na7", 2)), (1, 1, ("h1", 1))]
    assert report.kinds == [("hanging", 2, 2), ("square", 1, 3)]
    by_exercise = homework_report(*club.by, squares.assignment_id)
    assert [it.exercise.name for it in by_exercise.columns if it.tallies[2].solved] == ["4"]
    assert club.store.course.solved(owner_for(third.visitor)) == ["board/4"]

    roster.remove_pupil(*club.by, report.pupils[2].id)
    assert homework_report(*club.by).kinds == [("hanging", 2, 2)]
    setting.delete_homework(*club.by, fork.assignment_id)
    assert club.store.homework.attempts_of_pupil(report.pupils[0].id) == []


def test_the_report_has_ten_pieces_a_page_and_the_export_has_all(club):
    prepared = content.from_position(FORK)
    oldest, *newer = (first_task(club, prepared) for _ in range(11))
    answer(club, club.pupils[0], oldest, "Na7")
    first, second = (homework_report(*club.by, page=page) for page in (1, 2))
    assert [it.assignment.id for it in first.columns] == [it.assignment_id for it in newer[::-1]]
    assert (first.has_older, first.hardest, first.kinds) == (True, [], [])
    assert (second.has_older, len(second.columns), second.kinds) == (False, 1, [("hanging", 1, 1)])

    with ZipFile(BytesIO(export_class(*club.by))) as archive:
        rows = archive.read("homework.csv").decode("utf-8-sig").splitlines()
    assert len(rows) == 1 + 11 * len(club.pupils)
    assert rows[1] == f'{oldest.assignment_id},"Fork","1","A",1,0,0,"Na7","hanging"'


def test_what_is_due_first_comes_first_and_what_is_done_last(club):
    prepared, pupil = content.from_position(FORK), club.pupils[0]
    dues = [TODAY, None, TODAY + timedelta(7), TODAY + timedelta(1)]
    tasks = [first_task(club, prepared, due) for due in dues]
    answer(club, pupil, tasks[0], "Nc7", "Nxa8")
    works = doing.own_homework(club.store, require_member(club.store, club.link, pupil))
    assert [work.assignment.due for work in works] == dues[::-1]


def test_homework_outlasts_the_added_lesson_that_it_was_made_of(club):
    source = f'title = "Own"\ntext = "Own"\n[[exercise]]\ngoal = "mate"\nfen = "{TWO_MATES}"'
    club.store.course.add_lesson("own", source)
    task = first_task(club, content.from_lesson(club.store, "own"))
    club.store.course.remove_lesson("own")
    answer(club, club.pupils[0], task, "Ra8")
    assert homework_report(*club.by).columns[0].tallies[0].finished


def test_every_lesson_is_copied_whole():
    with open_store(":memory:") as store:
        for lesson in built_in_course().lessons:
            copy = lesson_of(Assignment(0, content.from_lesson(store, lesson.id), TODAY, None))
            assert copy.model_dump() == lesson.model_dump()


def test_puzzles_can_be_solved_and_come_again_only_when_the_theme_runs_out():
    with open_store(":memory:") as store:
        first = content.from_puzzles(store, PuzzleSet("fork", 800, 10), (), Random(1))
        second = content.from_puzzles(
            store, PuzzleSet("fork", 800, 10), first.puzzle_ids, Random(1)
        )
        assert len({*first.puzzle_ids, *second.puzzle_ids}) == 20
        assert all(prove_exercise(exercise).solved for exercise in exercises_of(first))

        fen = "r3k3/7p/8/1N6/8/8/6PP/4K3 b - - 0 1"
        store.puzzles.add([Puzzle(name, fen, "h7h6 b5c7", themes="rare") for name in "abc"])
        rare = content.from_puzzles(store, PuzzleSet("rare", 800, 5), {"a"}, Random(1))
        assert sorted(rare.puzzle_ids) == ["a", "b", "c"]


def test_another_mate_does_as_well_as_the_solution():
    (exercise,) = exercises_of(
        content.from_position(OwnPosition("M", TWO_MATES, Goal.LINE, ["Ra8"]))
    )
    assert ExerciseSession(exercise).answer("Rd8").solved


def test_the_goal_of_a_position_is_checked():
    (mate,) = exercises_of(content.from_position(OwnPosition("M", ROOK_ENDING, Goal.MATE)))
    assert mate.moves == 2
    for fen, goal, fault in [
        (FORK.fen, Goal.MATE, HomeworkFault.NO_FORCED_MATE),
        ("k7/8/8/8/8/8/P7/K7 w - - 0 1", Goal.WIN, HomeworkFault.GOAL_NOT_REACHED),
        (ROOK_ENDING.replace(" w ", " b "), Goal.HOLD, HomeworkFault.GOAL_NOT_REACHED),
    ]:
        with pytest.raises(HomeworkError) as raised:
            content.from_position(OwnPosition("M", fen, goal))
        assert raised.value.fault is fault


@pytest.mark.parametrize(
    ("fields", "wrong", "kind"),
    [
        ({"goal": "mate", "fen": TWO_MATES}, "Ra7", "missed-mate"),
        ({"goal": "line", "line": "Ra8", "fen": TWO_MATES}, "Ra7", "missed-mate"),
        ({"goal": "safe", "white": "Ka1 Qd1", "black": "Kh8 d5 e6"}, "Qxd5", "bad-capture"),
        ({"goal": "mate", "white": "Kf7 Qg1", "black": "Kh8"}, "Qg6", "draw"),
    ],
)
def test_kinds_of_mistake(fields, wrong, kind):
    session = ExerciseSession(Exercise(name="1", **fields))
    assert mistake_kind(session, session.answer(wrong)) == kind
