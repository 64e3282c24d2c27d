"""One try at an exercise: answers are judged, the other side replies, and hints come in steps."""

from collections.abc import Iterable
from typing import NamedTuple

from hanpan.app.learn.playout import PlayoutReferee
from hanpan.app.review.explaining import explain_move
from hanpan.chess import (
    GameOverError,
    IllegalMoveError,
    InvalidMoveError,
    Move,
    Position,
    Refusal,
    Square,
    practice_board,
)
from hanpan.chess.notation.typed import read_typed_move
from hanpan.engine.review import ReviewedMove
from hanpan.learn.collecting import CollectingReferee, targets_left
from hanpan.learn.goal import COLLECTING_GOALS, ENGINE_GOALS, SQUARE_GOALS, Goal
from hanpan.learn.lesson import Exercise
from hanpan.learn.pawn_ending import pawn_owner
from hanpan.learn.ruling import Fault, Mistake, Referee
from hanpan.learn.tactics import ForcingReferee, LineReferee, OneMoveReferee

HINT_STEPS = 3
# These name no cause, so a review looks for one unless the lesson gives its own.
_UNEXPLAINED = (Fault.NOT_THE_MOVE, Fault.WIN_LOST, Fault.DRAW_LOST)


class Feedback(NamedTuple):
    """What came of an answer. One that is wrong or illegal leaves the exercise as it was."""

    position: Position
    """After the learner's move, and before any reply."""
    move: Move | None = None
    square: Square | None = None
    """The answer, if the goal asks for a square."""
    reply: Move | None = None
    solved: bool = False
    mistake: Mistake | None = None
    refusal: Refusal | None = None
    """Why the rules don't allow the move."""
    review: ReviewedMove | None = None

    @property
    def failed(self) -> bool:
        return self.mistake is not None


class Hint(NamedTuple):
    """The first step is only words, the second names the piece, and the third the whole move."""

    step: int
    origin: Square | None = None
    move: Move | None = None
    square: Square | None = None
    """The answer, if the goal asks for a square; the second step tells only its file."""


class ExerciseSession:
    def __init__(self, exercise: Exercise, played: Iterable[str] = ()) -> None:
        """`played` is `moves` of an earlier session, to go on from there. Raises MoveError."""
        self.exercise = exercise
        self.positions = [exercise.start]
        self.moves: list[Move] = []
        """Of both sides."""
        self.solved = False
        self._referee = _referee(exercise)
        for text in played:
            self._push(self._read(text))

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def last_move(self) -> Move | None:
        return self.moves[-1] if self.moves else self.exercise.last_move

    @property
    def moves_made(self) -> int:
        """By the learner."""
        return len(self.moves) if self.exercise.on_practice_board else (len(self.moves) + 1) // 2

    @property
    def stars(self) -> list[Square]:
        """Those still to be collected."""
        goal = self.exercise.goal
        return sorted(targets_left(self.exercise, self.moves)) if goal is Goal.STARS else []

    def legal_moves(self) -> list[Move]:
        if self.solved or self.exercise.goal in SQUARE_GOALS:
            return []
        if self.exercise.on_practice_board:
            return practice_board.legal_moves(self.position)
        return self.position.legal_moves()

    def answer(self, text: str) -> Feedback:
        """Judge a move or a square, as a person types it. Raises MoveError if it is neither."""
        self._require_open()
        if self.exercise.goal in SQUARE_GOALS:
            return self._answer_square(text)
        try:
            move = self._read(text)
        except IllegalMoveError as error:
            return Feedback(self.position, refusal=error.refusal)
        after = self._after(move)
        ruling = self._referee.judge([*self.positions, after], [*self.moves, move])
        if ruling.mistake:
            review = self._review(move, ruling.mistake)
            return Feedback(after, move, mistake=ruling.mistake, review=review)
        self._push(move)
        if ruling.reply:
            self._push(ruling.reply)
        self.solved = ruling.solved
        return Feedback(after, move, reply=ruling.reply, solved=ruling.solved)

    def hint(self, step: int) -> Hint:
        """`step` counts from 1, anew for each move."""
        self._require_open()
        step = min(step, HINT_STEPS)
        if step > 1 and self.exercise.squares:
            return Hint(step, square=self.exercise.squares[0])
        move = self._referee.best(self.positions, self.moves) if step > 1 else None
        if move is None:
            return Hint(1)
        return Hint(step, move.origin, move if step == HINT_STEPS else None)

    def _review(self, move: Move, mistake: Mistake) -> ReviewedMove | None:
        """Only if it is about the reply that the learner is shown."""
        if mistake.fault not in _UNEXPLAINED or self.exercise.wrong or pawn_owner(self.position):
            return None
        review = explain_move(self.position, move)
        return review if mistake.reply in (None, *review.refutation[1:2]) else None

    def _require_open(self) -> None:
        if self.solved:
            raise GameOverError
        if not self.exercise.on_practice_board and (len(self.moves) % 2 or self.position.outcome()):
            raise GameOverError

    def _answer_square(self, text: str) -> Feedback:
        try:
            square = Square.parse("".join(text.split()))
        except ValueError:
            raise InvalidMoveError(text) from None
        self.solved = square in self.exercise.squares
        mistake = None if self.solved else Mistake(Fault.WRONG_SQUARE)
        return Feedback(self.position, square=square, solved=self.solved, mistake=mistake)

    def _read(self, text: str) -> Move:
        if self.exercise.on_practice_board:
            return practice_board.read_move(self.position, text)
        return read_typed_move(self.position, text)

    def _after(self, move: Move) -> Position:
        if self.exercise.on_practice_board:
            return practice_board.play(self.position, move)
        return self.position.play(move)

    def _push(self, move: Move) -> None:
        self.positions.append(self._after(move))
        self.moves.append(move)


def _referee(exercise: Exercise) -> Referee:
    if exercise.goal in COLLECTING_GOALS:
        return CollectingReferee(exercise)
    if exercise.goal in ENGINE_GOALS:
        return PlayoutReferee(exercise)
    if exercise.goal in (Goal.GAIN, Goal.MATE):
        return ForcingReferee(exercise)
    if exercise.goal is Goal.LINE:
        return LineReferee(exercise)
    return OneMoveReferee(exercise)
