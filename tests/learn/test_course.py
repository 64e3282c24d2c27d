"""The built-in course: every exercise is solved, and its words are there in both languages."""

import re

import chess
import chess.engine
import pytest

from hanpan.app.learn.exercise import ExerciseSession
from hanpan.app.learn.proving import prove_exercise
from hanpan.chess import COMPILED, Rules, Theme
from hanpan.engine.review import CauseKind
from hanpan.learn.course import FOLDER, built_in_course
from hanpan.learn.goal import ENGINE_GOALS, Goal
from tests.locale.test_glossary import faults
from tests.support import program

COURSE = built_in_course()
EXERCISES = {
    lesson.exercise_id(exercise): exercise
    for lesson in COURSE.lessons
    for exercise in lesson.exercises
}
each_lesson = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.id)


def texts(lesson):
    own = [(it.text, it.hint, it.wrong, it.praise) for it in lesson.exercises]
    return [lesson.title, lesson.text, *(text for four in own for text in four if text)]


def test_the_course_is_whole():
    assert len(COURSE.lessons) >= 40
    assert len(EXERCISES) >= 200
    assert {exercise.goal for exercise in EXERCISES.values()} == set(Goal)
    files = sorted(path.stem for path in FOLDER.glob("lessons/*"))
    assert files == sorted(lesson.id for lesson in COURSE.lessons)


def test_every_motif_has_a_lesson_and_every_theme_is_known():
    assert [theme for theme in Theme if not COURSE.teaching(theme)] == []
    assert {theme for lesson in COURSE.lessons for theme in lesson.themes} <= {*Theme, *CauseKind}


@each_lesson
def test_every_exercise_is_solved_and_its_stated_best_proved(lesson):
    for exercise in lesson.exercises:
        if COMPILED or exercise.goal not in ENGINE_GOALS:
            assert prove_exercise(exercise).solved, exercise.name


def test_the_words_are_in_both_languages_and_in_short_sentences():
    titles = [chapter.title for chapter in COURSE.chapters]
    for text in [*titles, *(text for lesson in COURSE.lessons for text in texts(lesson))]:
        assert text.en
        assert re.search("[가-힣]", text.ko), text.en
        assert list(faults(text.en, text.ko)) == [], text.ko
        assert max(len(part.split()) for part in re.split("[.!?:] ", text.en)) <= 24, text.en


def test_stockfish_finds_no_accepted_move_that_spoils_the_position():
    """The course's own search counts only material, a few moves deep."""
    limit, spoilt = chess.engine.Limit(depth=9), []

    def score(position, side):
        found = engine.analyse(chess.Board(position.fen()), limit)["score"]
        return max(-500, min(500, found.pov(side == "white").score(mate_score=10_000)))

    with chess.engine.SimpleEngine.popen_uci(program("stockfish")) as engine:
        for name, exercise in EXERCISES.items():
            start = exercise.start
            if exercise.goal not in (Goal.GAIN, Goal.SAFE) or start.rules is Rules.CAPTURE:
                continue
            least = score(start, start.turn) - 250
            for move in start.legal_moves():
                feedback = ExerciseSession(exercise).answer(str(move))
                if not feedback.failed and score(feedback.position, start.turn) < least:
                    spoilt.append(f"{name}: {start.san(move)}")
    assert not spoilt, ", ".join(spoilt)
