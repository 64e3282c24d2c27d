"""What can be set: a lesson of the course, puzzles of a theme, or a position."""

import json
import tomllib
from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from pydantic import ValidationError

from hanpan.app.classes.homework.errors import HomeworkError, HomeworkFault
from hanpan.app.learn.course import load_course
from hanpan.app.learn.proving import prove_exercise
from hanpan.app.learn.puzzles.collection import choose_puzzle_set
from hanpan.app.learn.puzzles.session import Fault, PuzzleError
from hanpan.chess import Game, Position, Rules
from hanpan.learn.course import built_in_course, built_in_source
from hanpan.learn.errors import Flaw, FlawError
from hanpan.learn.forcing import WON, ForcingSearch
from hanpan.learn.goal import Goal
from hanpan.learn.lesson import MAX_FORCED_MOVES, Exercise, Lesson, Text
from hanpan.learn.puzzle import Puzzle
from hanpan.store import Store
from hanpan.store.homework import Assignment, AssignmentKind, Content

MOST_PUZZLES = 30
MOVES_TO_HOLD = 15

Fields = dict[str, Any]


class PuzzleSet(NamedTuple):
    theme: str
    """Empty for any."""
    rating: int
    size: int


class OwnPosition(NamedTuple):
    title: str
    fen: str
    goal: Goal
    """LINE, MATE, WIN or HOLD."""
    solution: Sequence[str] = ()
    """The moves of both sides, for LINE."""
    task: str = ""
    """In place of the usual words for the goal."""
    rules: Rules = Rules.STANDARD


def lesson_of(assignment: Assignment) -> Lesson:
    """For puzzles, its `id` is their theme."""
    return _read(assignment.content.source)


def from_lesson(store: Store, lesson_id: str) -> Content:
    """Raises NoSuchLessonError."""
    load_course(store).lesson(lesson_id)
    if lesson_id in built_in_course():
        source = built_in_source(lesson_id)
    else:
        source = store.course.added_lessons()[lesson_id]
    return Content(AssignmentKind.LESSON, json.dumps(tomllib.loads(source) | {"id": lesson_id}))


def from_puzzles(store: Store, wanted: PuzzleSet, used: Collection[str], rng: Random) -> Content:
    """Raises PuzzleError."""
    puzzles = choose_puzzle_set(store, wanted.rating, wanted.theme, wanted.size, used, rng)
    if not puzzles:
        raise PuzzleError(Fault.NO_SUCH_THEME, wanted.theme)
    source = _source(wanted.theme, AssignmentKind.PUZZLES, list(map(_puzzle_fields, puzzles)))
    return Content(AssignmentKind.PUZZLES, source, [puzzle.id for puzzle in puzzles])


def from_position(own: OwnPosition) -> Content:
    """It searches, to see that the goal can be reached. Raises ChessError too."""
    position = Position.from_fen(own.fen, own.rules)
    if position.outcome():
        raise HomeworkError(HomeworkFault.ALREADY_OVER)
    fields: Fields = {"name": "1", "fen": position.fen(), "rules": own.rules, "goal": own.goal}
    if own.task.strip():
        fields["text"] = _checked_words(own.task)
    title = _checked_words(own.title)
    try:
        fields |= _goal_fields(position, own)
        if own.goal is not Goal.LINE:  # a teacher's solution may be deeper than any proof
            prove_exercise(Exercise(**fields))
    except FlawError as error:
        if error.flaw is Flaw.TOO_HARD_TO_PROVE:
            raise HomeworkError(HomeworkFault.TOO_HARD_TO_CHECK) from None
        raise HomeworkError(HomeworkFault.GOAL_NOT_REACHED) from None
    return Content(AssignmentKind.POSITION, _source("", title, [fields]))


def _goal_fields(position: Position, own: OwnPosition) -> Fields:
    match own.goal:
        case Goal.LINE if not own.solution:
            raise HomeworkError(HomeworkFault.NO_SOLUTION)
        case Goal.LINE:
            return {"line": list(map(str, Game.restore(position, own.solution).moves))}
        case Goal.MATE:
            return {"moves": _moves_to_mate(position)}
        case Goal.HOLD:
            return {"moves": MOVES_TO_HOLD}
    return {}


def _moves_to_mate(position: Position) -> int:
    for moves in range(1, MAX_FORCED_MOVES + 1):
        if next(ForcingSearch().winning_moves(position, WON, moves), None):
            return moves
    raise HomeworkError(HomeworkFault.NO_FORCED_MATE, limit=MAX_FORCED_MOVES)


def _checked_words(written: str) -> str:
    try:
        return Text(en=written).en
    except ValidationError:
        raise HomeworkError(HomeworkFault.BAD_WORDS) from None


def _puzzle_fields(puzzle: Puzzle) -> Fields:
    first, *solution = puzzle.moves.split()
    return {"goal": Goal.LINE, "fen": puzzle.fen, "before": [first], "line": solution}


def _source(lesson_id: str, title: str, exercises: list[Fields]) -> str:
    source = json.dumps({"id": lesson_id, "title": title, "text": title, "exercise": exercises})
    _read(source)  # so that nothing is stored which could not be read back
    return source


@lru_cache(maxsize=1024)
def _read(source: str) -> Lesson:
    return Lesson.model_validate(json.loads(source))
