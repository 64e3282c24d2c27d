"""The coach's part in the dialogue of a game."""

from collections.abc import Callable
from typing import TypeVar

from hanpan.app.coach.move_check import MoveCheck, check_move
from hanpan.app.coach.next_level import next_level
from hanpan.app.coach.tactics import Searcher
from hanpan.app.coach.threat import find_threat
from hanpan.chess import Move, Position
from hanpan.console.chess import commands
from hanpan.console.chess.command_set import BadCommandError
from hanpan.console.chess.computer import Computer
from hanpan.console.chess.screen import Screen
from hanpan.console.follow_up import command_line
from hanpan.engine.review import CauseKind, ReviewCancelledError
from hanpan.locale import _, current_language
from hanpan.phrases.coach import Remark, describe_takeaway, word_praise, word_threat, word_warning

T = TypeVar("T")
# With the keys y and n of a Korean keyboard.
_YES, _NO = (
    ("y", "yes", "undo", "예", "네", "응", "ㅛ"),
    ("n", "no", "아니요", "아니오", "아니", "ㅜ"),
)


class Coach:
    """A move that it warns of is held back, until the player answers."""

    def __init__(self, screen: Screen, computer: Computer, database: str | None) -> None:
        self._screen, self._computer, self._database = screen, computer, database
        self._held: MoveCheck | None = None
        self._examined: Position | None = None
        self._taken_back: list[CauseKind] = []

    def before_reading(self) -> None:
        """Ask about the held move, or else point out a new position's threat."""
        position = self._screen.saved.game.position
        if self._held and self._held.warning:
            self._tell(word_warning(self._held.warning))
            self._screen.advise(_("Take it back? Type y to take it back, or n to play it anyway."))
        elif position != self._examined:
            self._examined = position
            if threat := self._search(lambda searcher: find_threat(position, searcher)):
                self._tell(word_threat(threat))

    def allows(self, move: str) -> bool:
        """Whether a move may be played at once. Raises MoveError."""
        game = self._screen.saved.game
        check = self._search(lambda searcher: check_move(game, move, searcher))
        if check and check.warning:
            self._held = check
            self._screen.show_held(check.move)
            return False
        if check and check.praise:
            self._screen.advise(_("Coach: {text}", text=word_praise(check.praise).text))
        return True

    def answer(self, line: str) -> Move | str | None:
        """The held move if it is to be played, None if it is taken back, or a line to obey.

        A command or another move takes it back too.
        """
        held, word = self._held, line.strip().lower()
        if held is None or held.warning is None:
            return line
        if word not in _YES + _NO and not _is_command(line):
            raise BadCommandError(_("Answer y or n."))
        self._held = self._screen.held = None
        if word in _NO or self._names(held.move, line):
            return held.move
        self._taken_back.append(held.warning.kind)
        if word not in _YES:
            return line
        self._examined = None
        self._screen.show_undo()
        return None

    def sum_up(self) -> None:
        """Name one thing to learn from the finished game, and the next level after a win."""
        from hanpan.app.coach.lesson import find_takeaway
        from hanpan.learn.course import built_in_course

        saved = self._screen.saved
        facts = saved.game, saved.human_sides, self._taken_back, built_in_course()
        takeaway = self._search(lambda searcher: find_takeaway(*facts, searcher))
        self._screen.advise(_("Coach: {text}", text=describe_takeaway(takeaway)))
        if takeaway:
            title = takeaway.lesson.title.translated(current_language())
            command = self._command("learn", takeaway.lesson.id)
            self._screen.say(_("The lesson '{title}': {command}", title=title, command=command))
        else:
            self._screen.say(_("The course: {command}", command=self._command("learn")))
        if level := next_level(saved):
            rules = saved.game.start.rules
            command = self._command("chess", "--rules", rules, "--vs", level, "--coach")
            self._screen.say(_("The next level: {command}", command=command))

    def _names(self, move: Move, line: str) -> bool:
        position = self._screen.saved.game.position
        typed = "".join(line.lower().split()).removeprefix("move")
        return typed in (
            str(move),
            position.san(move).lower(),
            position.san(move).lower().rstrip("+#"),
        )

    def _command(self, *arguments: object) -> str:
        return command_line(*arguments, database=self._database)

    def _tell(self, remark: Remark) -> None:
        squares = {square for arrow in remark.arrows for square in arrow}
        self._screen.advise(_("Coach: {text}", text=remark.text), squares)

    def _search(self, search: Callable[[Searcher], T]) -> T | None:
        """None if the flag falls meanwhile."""
        try:
            return self._computer.wait_for(lambda stop: search(Searcher(stop=stop)))
        except ReviewCancelledError:
            return None


def _is_command(line: str) -> bool:
    if not line.strip():
        return False
    command = commands.GAME.read(line)
    return command.name in commands.COMMANDS or commands.looks_like_a_move(command.as_moves)
