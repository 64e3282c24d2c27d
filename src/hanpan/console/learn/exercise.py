"""The dialogue of one exercise."""

import re
from collections.abc import Callable
from enum import Enum, auto

from hanpan.app.learn.exercise import ExerciseSession, Feedback
from hanpan.chess import Color, InvalidMoveError, Move, MoveError, Square
from hanpan.console.command_words import command_named
from hanpan.console.learn.exercise_screen import ExerciseScreen, View
from hanpan.learn.goal import SQUARE_GOALS, Goal
from hanpan.learn.lesson import Exercise
from hanpan.locale import _
from hanpan.phrases.chess import describe_error, side_name
from hanpan.phrases.exercises import Remark, describe_count, describe_task, remark_on, word_hint
from hanpan.text.safety import excerpt

_COMMANDS = {
    "hint": "hint h 힌트",
    "again": "again restart 다시",
    "skip": "skip next 건너뛰기 다음",
    "help": "help ? 도움말",
    "end": "end quit exit q 끝 종료 그만",
}


class Ending(Enum):
    SOLVED = auto()
    SKIPPED = auto()
    STOPPED = auto()
    """The learner wants to leave."""


def command_in(line: str | None) -> str | None:
    """The command that a line is, if it is one. The end of input is `end`."""
    return "end" if line is None else command_named(line, _COMMANDS)


class ExerciseDialogue:
    """`record` is given the feedback on each answer. `help` shows the `explanation`."""

    def __init__(
        self,
        screen: ExerciseScreen,
        exercise: Exercise,
        heading: str,
        record: Callable[[Feedback], object],
        explanation: str = "",
    ) -> None:
        self._screen = screen
        self._exercise = exercise
        self._heading = heading
        self._record = record
        self._explanation = explanation
        self._session = ExerciseSession(exercise)
        self._hints = 0

    def run(self) -> Ending:
        self._show()
        line = self._screen.read()
        while (command := command_in(line)) not in ("end", "skip"):
            line = self._obey(command) if command else self._answer(line or "")
            if self._session.solved:
                if command_in(line) != "again":
                    return Ending.STOPPED if command_in(line) == "end" else Ending.SOLVED
            elif line == "":
                line = self._screen.read()
        return Ending.STOPPED if command == "end" else Ending.SKIPPED

    def _obey(self, command: str) -> str:
        if command == "hint":
            self._hints += 1
            self._show(word_hint(self._session, self._session.hint(self._hints)))
        elif command == "again":
            self._session, self._hints = ExerciseSession(self._exercise), 0
            self._show()
        else:
            self._show(Remark(self._explanation))
        return ""

    def _answer(self, line: str) -> str | None:
        """Returns what was typed at the pause that followed, if there was one."""
        text = re.sub(r"(?i)^move\s+", "", line.strip())
        if options := [it for it in self._session.legal_moves() if str(it.origin) == text.lower()]:
            self._show(_where_it_can_go(options))
            return ""
        try:
            feedback = self._session.answer(text)
        except MoveError as error:
            self._screen.refuse(self._describe(error))
            return ""
        self._record(feedback)
        remark = remark_on(self._session, feedback)
        if feedback.refusal:
            self._screen.refuse(remark.text, remark.squares)
        elif feedback.failed and feedback.move:
            return self._show_mistake(feedback, remark)
        elif feedback.solved:
            return self._wait(self._view(remark), _("Press Enter to go on."))
        else:
            self._hints = self._hints if feedback.failed else 0
            self._show(remark)
        return ""

    def _show_mistake(self, feedback: Feedback, remark: Remark) -> str | None:
        view = self._view(remark)._replace(position=feedback.position, last_move=feedback.move)
        typed = self._wait(view, _("Press Enter to take the move back and try again."))
        if command_in(typed) != "end":
            self._show()
        return typed

    def _wait(self, view: View, advice: str) -> str | None:
        return self._screen.wait(view, advice)

    def _show(self, remark: Remark | None = None) -> None:
        self._screen.show(self._view(remark or Remark("")))

    def _view(self, remark: Remark) -> View:
        session, exercise = self._session, self._exercise
        naming = exercise.goal is Goal.NAME  # typing the name that is asked for would teach nothing
        task = _("What is the name of the square with the star?") if naming else None
        side = _("You play {side}.", side=side_name(exercise.start.turn))
        return View(
            self._heading,
            session.position,
            panel=[
                task or describe_task(exercise),
                "" if exercise.goal in SQUARE_GOALS else side,
                describe_count(session),
            ],
            message=remark.text,
            advice=(self._how_to_answer(), _("Or type hint, again, skip, help or end.")),
            flipped=exercise.start.turn is Color.BLACK,
            last_move=session.last_move,
            stars=exercise.squares[:1] if naming else session.stars,
            marked=_pointed_at(remark),
            legal_moves=session.legal_moves(),
            wants_square=exercise.goal in SQUARE_GOALS,
        )

    def _how_to_answer(self) -> str:
        if self._exercise.goal in SQUARE_GOALS:
            return _("Type a square's letter and number, like b7, and press Enter.")
        moves = self._session.legal_moves()
        if pawn := next((move for move in moves if move.promotion), None):
            return _(
                "Type {move} for a queen. For a rook, bishop or knight, add r, b or n.",
                move=f"{pawn.origin} {pawn.target}",
            )
        example = f"{moves[0].origin} {moves[0].target}" if moves else "e2 e4"
        return _(
            "Type the squares to move from and to, like {example}, and press Enter.",
            example=example,
        )

    def _describe(self, error: MoveError) -> str:
        if not isinstance(error, InvalidMoveError):
            return describe_error(error)
        if not error.text:
            return _("Nothing was typed.")
        if self._exercise.goal in SQUARE_GOALS:
            return _(
                "'{text}' is not a square. Squares run from a1 to h8.", text=excerpt(error.text)
            )
        return _("'{text}' is not a move.", text=excerpt(error.text))


def _where_it_can_go(moves: list[Move]) -> Remark:
    targets = tuple(sorted({move.target for move in moves}))
    text = _(
        "The piece on {origin} can go to: {targets}.",
        origin=moves[0].origin,
        targets=", ".join(map(str, targets)),
    )
    return Remark(text, squares=targets)


def _pointed_at(remark: Remark) -> set[Square]:
    return {*remark.squares, *(square for arrow in remark.arrows for square in arrow)}
