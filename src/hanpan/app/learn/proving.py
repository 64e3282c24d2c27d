"""Proving a lesson: each exercise can be solved, and each stated number is the best there is."""

from hanpan.app.learn.exercise import HINT_STEPS, ExerciseSession
from hanpan.learn.collecting import shortest_route, targets_left
from hanpan.learn.errors import Flaw, FlawError, Problem
from hanpan.learn.forcing import WON, ForcingSearch, material_gain
from hanpan.learn.goal import COLLECTING_GOALS, SQUARE_GOALS, Goal
from hanpan.learn.lesson import Exercise, Lesson
from hanpan.learn.lesson_fields import MAX_MOVES
from hanpan.learn.tactics import losing_ruling


def prove_lesson(lesson: Lesson) -> list[Problem]:
    """It stops at an exercise that is too hard to prove, since finding that out takes seconds."""
    problems = []
    for number, exercise in enumerate(lesson.exercises, 1):
        try:
            prove_exercise(exercise)
        except FlawError as error:
            problems.append(Problem(error.flaw, error.facts, number))
            if error.flaw is Flaw.TOO_HARD_TO_PROVE:
                break
    return problems


def prove_exercise(exercise: Exercise) -> ExerciseSession:
    """Returns the session that the hints have solved. Raises FlawError."""
    if exercise.goal in COLLECTING_GOALS:
        _prove_route(exercise)
    elif exercise.goal in (Goal.GAIN, Goal.MATE):
        _prove_combination(exercise)
    for move in exercise.accepted:
        if losing_ruling(exercise.start.play(move), material_gain(exercise.start, move)):
            raise FlawError(Flaw.BAD_ANSWER, move=exercise.start.san(move))
    return _follow_hints(exercise)


def _prove_route(exercise: Exercise) -> None:
    route = shortest_route(exercise.start, targets_left(exercise, ()))
    if not route:
        raise FlawError(Flaw.UNSOLVABLE)
    if len(route) != exercise.moves:
        raise FlawError(Flaw.WRONG_BEST, stated=exercise.moves, best=len(route))


def _prove_combination(exercise: Exercise) -> None:
    search, stated = ForcingSearch(), exercise.moves or 1

    def is_forced(gain: int, moves: int) -> bool:
        # Every move is tried, so that no answer of a learner will be too hard to judge.
        return bool(list(search.winning_moves(exercise.start, gain, moves)))

    lengths = (moves for moves in range(1, stated + 1) if is_forced(exercise.gain or WON, moves))
    best = next(lengths, None)
    if best is None:
        raise FlawError(Flaw.UNSOLVABLE)
    if exercise.gain and not exercise.line:  # the search takes a sure recapture as played
        best = max(best, _follow_hints(exercise).moves_made)
    if best != stated:
        raise FlawError(Flaw.WRONG_BEST, stated=stated, best=best)
    if exercise.gain and is_forced(exercise.gain + 1, stated):
        raise FlawError(Flaw.MORE_TO_WIN, stated=exercise.gain)


def _follow_hints(exercise: Exercise) -> ExerciseSession:
    session = ExerciseSession(exercise)
    while not session.solved:
        hint = session.hint(HINT_STEPS)
        answer = hint.square if exercise.goal in SQUARE_GOALS else hint.move
        if answer is None or session.moves_made == MAX_MOVES:
            raise FlawError(Flaw.UNSOLVABLE)
        if session.answer(str(answer)).failed:
            if hint.move in exercise.main_line:
                raise FlawError(Flaw.BAD_ANSWER, move=session.position.san(str(answer)))
            raise FlawError(Flaw.UNSOLVABLE)
    return session
