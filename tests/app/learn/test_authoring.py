"""A teacher's own lessons."""

import re
from pathlib import Path

import pytest

from hanpan.app.learn.authoring import add_lesson, check_lesson, remove_lesson
from hanpan.app.learn.course import load_course
from hanpan.learn.errors import LessonError, NoSuchLessonError
from hanpan.learn.goal import Goal
from hanpan.learn.lesson import Diagram, Exercise, Lesson
from hanpan.phrases.lessons import describe_problem
from hanpan.store import open_store

MANUAL = (Path(__file__).parents[3] / "docs" / "lessons.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1]
FORK = 'goal = "gain"; white = "Kg1 Nb5 f2"; black = "Ke8 Ra8"'


def checked(folder, source, name="mine", encoding="utf-8"):
    path = folder / f"{name}.toml"
    path.write_bytes(source.encode(encoding))
    return check_lesson(path)


def problems(folder, source, name="mine"):
    with pytest.raises(LessonError) as raised:
        checked(folder, source, name)
    return "\n".join(map(describe_problem, raised.value.problems))


def test_the_manual_names_every_field_and_goal():
    fields = {*Lesson.model_fields, *Exercise.model_fields, *Diagram.model_fields}
    names = (fields - {"id", "exercises"}) | set(Goal)
    assert [name for name in names if not re.search(rf"`\[?{name}\]?`", MANUAL)] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_the_manuals_example_is_read_as_any_editor_saves_it(tmp_path, encoding):
    lesson = checked(tmp_path, EXAMPLE.replace("\n", "\r\n"), encoding=encoding).lesson
    assert lesson.title.ko == "힘센 룩"


def test_a_lesson_is_added_replaced_and_removed(tmp_path, database_location):
    with open_store(database_location) as store:
        add_lesson(store, checked(tmp_path, EXAMPLE, "우리반"))
        add_lesson(store, checked(tmp_path, EXAMPLE.replace("힘센", "빠른"), "우리반"))
        assert [it.title.ko for it in load_course(store).chapters[-1].lessons] == ["빠른 룩"]
        with pytest.raises(LessonError):
            add_lesson(store, checked(tmp_path, EXAMPLE, "rook"))
        remove_lesson(store, "우리반")
        assert "우리반" not in load_course(store)
        with pytest.raises(NoSuchLessonError):
            remove_lesson(store, "rook")


@pytest.mark.parametrize(
    ("exercise", "problem"),
    [
        ('goal = "star"', "exercise 1, goal: Choose one of these: name, square, stars"),
        ('goal = "mate"; bord = 1', "exercise 1, bord: There is no such field."),
        ('goal = "stars"; white = "Ra1"; moves = 1', "needs the field 'stars'"),
        ('goal = "safe"; gain = 1', "has no use for the field 'gain'"),
        ('goal = "stars"; white = "Ra1"; stars = "a9"; moves = 1', "'a9' is not a square"),
        ('goal = "mate"; white = "Ka1 Xb2"', "'Xb2' is not a piece"),
        ('goal = "mate"; white = "Ka1 Ra1"', "'Ra1' is not a piece on a free square"),
        ('goal = "mate"; white = "Ka1"', "Black has no king"),
        ('goal = "mate"; white = "Ka1"; black = "Kh8"', "already over"),
        ('goal = "mate"; before = "e4 e4"', "exercise 1: "),
        ('goal = "mate"; moves = 9', "moves ≤ 3"),
        ('goal = "mate"; moves = "two"', "moves: The value is of the wrong kind."),
        ('goal = "mate"; text = "\\u001b[2J"', "control character"),
        ('goal = "check"; rules = "capture"', "needs the standard rules"),
        ('goal = "mate"; moves = 2', "can't be reached"),
        ('goal = "stars"; white = "Bc1"; stars = "c2"; moves = 2', "can't be reached"),
        ('goal = "stars"; white = "Ra1"; stars = "h8"; moves = 3', "are 2, not 3"),
        ('goal = "mate"; white = "Ke6 Ra1"; black = "Ke8"; moves = 2', "are 1, not 2"),
        (f"{FORK}; moves = 2; gain = 3", "More than the stated gain of 3"),
        (f'{FORK}; moves = 2; gain = 5; line = "Nd6 Kd7"', "Nd6+ does not reach the goal"),
        ('goal = "move"; text = "?"; before = "e4 e5"; answers = "Ba6"', "Ba6 does not reach"),
        ('goal = "promote"; white = "Ka1 h4"; black = "Kh8"', "can't be reached"),
    ],
)
def test_a_flaw_is_named(tmp_path, exercise, problem):
    source = 'title = "t"\ntext = "t"\n[[exercise]]\n' + exercise.replace("; ", "\n")
    assert problem in problems(tmp_path, source)


def test_a_file_that_is_no_lesson_is_refused(tmp_path):
    assert "line 1" in problems(tmp_path, "title = unquoted")
    assert problems(tmp_path, "").count("missing") == 3
    assert "at most 200,000 bytes" in problems(tmp_path, "#" * 200_001)
    assert "can't be one" in problems(tmp_path, EXAMPLE, "my lesson")
    assert "Two exercises" in problems(tmp_path, EXAMPLE.replace("goal =", 'name = "a"\ngoal ='))


@pytest.mark.parametrize("part", [".a", " . 'a'", '."\\""'])
def test_a_name_of_very_many_parts_is_refused_before_it_is_parsed(tmp_path, part):
    assert "at most 32 parts" in problems(tmp_path, f"a{part * 30_000} = 1")


def test_a_title_cannot_reverse_the_words_after_it(tmp_path):
    assert checked(tmp_path, EXAMPLE.replace("힘센", "\u202e힘센")).lesson.title.ko == "힘센 룩"


@pytest.mark.parametrize(("field", "shape"), [("marks", "a1 "), ("arrows", "a1h8 ")])
def test_a_diagram_has_a_limit_on_its_shapes(tmp_path, field, shape):
    start = f'title = "a"\ntext = "b"\nexercise = [{{goal = "safe"}}]\ndiagram.{field} = '
    assert checked(tmp_path, f'{start}"{shape * 64}"').lesson.diagram
    assert "≤ 64" in problems(tmp_path, f'{start}"{shape * 65}"')
    assert problems(tmp_path, f'{start}"{"z " * 1000}"').count("is not a square") == 1


def test_the_check_stops_at_an_exercise_that_is_too_hard(tmp_path, monkeypatch):
    monkeypatch.setattr("hanpan.learn.forcing._MAX_NODES", 10)
    source = 'title = "a"\ntext = "b"\n' + '[[exercise]]\ngoal = "mate"\n' * 3
    assert problems(tmp_path, source).count("too much to try") == 1
