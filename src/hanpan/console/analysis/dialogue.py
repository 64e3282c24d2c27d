"""What each line typed at the analysis board does, however it is shown."""

import re
from dataclasses import dataclass, field

from hanpan.app.analysis import editing
from hanpan.app.analysis.best_lines import MOST_LINES, BestLine
from hanpan.app.analysis.errors import AnalysisError
from hanpan.app.analysis.position_editor import Setup
from hanpan.app.analysis.undo import UndoHistory
from hanpan.app.play.options import GameOptions
from hanpan.chess import ChessError, Color, Game, GameOverError
from hanpan.chess.notation.typed import read_typed_move
from hanpan.console.analysis import commands, editor, reports
from hanpan.console.analysis.commands import ANALYSIS, EDITOR
from hanpan.console.analysis.engine import BoardEngine
from hanpan.console.analysis.explorer import explorer_lines
from hanpan.console.analysis.keeping import Keeper
from hanpan.console.analysis.options import AnalyseOptions
from hanpan.console.analysis.sources import Opened
from hanpan.console.chess.command_set import BadCommandError, Command, CommandSet
from hanpan.console.chess.commands import looks_like_a_move, move_between
from hanpan.console.chess.prompt import at_a_keyboard
from hanpan.console.errors import CommandError
from hanpan.locale import _
from hanpan.phrases.analysis import describe_analysis_error
from hanpan.phrases.chess import describe_error
from hanpan.phrases.glyphs import MOVE_MARKS
from hanpan.text.safety import excerpt

_USUAL_LEVEL, _HIGHEST_LEVEL = 5, 10
_FARTHEST = 999_999  # moves
_MOVE_NUMBER = re.compile(r"(?<!\S)\d+\s*[.…]+")
_NUMBERED = re.compile(r"([0-9]{1,12})\.? ?(?:(\.\.|b|black|흑)|w|white|백)?")
_SIDES = {
    "": None,
    "white": Color.WHITE,
    "백": Color.WHITE,
    "black": Color.BLACK,
    "흑": Color.BLACK,
}
_NAGS = {sign: nag for nag, sign in MOVE_MARKS.items()}


@dataclass
class Answer:
    lines: list[str] = field(default_factory=list)
    verbatim: bool = False
    """The lines may be copied, so they must not be wrapped."""
    refusal: str | None = None
    shows_board: bool = False
    shows_engine: bool = False
    game: GameOptions | None = None
    """A game to play before the analysis goes on."""
    ends: bool = False


class Dialogue:
    """While `setup` is set, lines go to the position editor."""

    def __init__(self, opened: Opened, options: AnalyseOptions) -> None:
        self.analysis = opened.analysis
        self.flipped = opened.side is Color.BLACK
        self.setup: Setup | None = None
        self.engine = BoardEngine(options.lines, options.movetime, options.depth)
        self.keeper = Keeper(self.analysis, options.database)
        self._history = UndoHistory(self.analysis)
        self._database = options.database
        self._warned = False

    @property
    def commands(self) -> CommandSet:
        return EDITOR if self.setup else ANALYSIS

    def answer(self, line: str) -> Answer:
        warned, self._warned = self._warned, False
        try:
            command = self.commands.read(line)
            if command.name == "end":
                return self._end(warned)
            if command.name == "help":
                return self._help()
            return self._set_up(self.setup, command) if self.setup else self._analyse(command)
        except (BadCommandError, CommandError) as error:
            return Answer(refusal=str(error))
        except AnalysisError as error:
            return Answer(refusal=describe_analysis_error(error))
        except ChessError as error:
            return Answer(refusal=describe_error(error))

    def _analyse(self, command: Command) -> Answer:
        if answer := self._ask(command):
            return answer
        if command.name == "undo":
            self._history.undo()
        elif not self._navigate(command):
            with self._history.recording():
                self._change(command)
        return Answer(shows_board=True)

    def _ask(self, command: Command) -> Answer | None:
        """The commands that leave the analysis as it is."""
        analysis = self.analysis
        match command.name:
            case "lines":
                self.engine.count = _number(command, self.engine.count, MOST_LINES)
                self._best_lines()
                return Answer(shows_engine=True)
            case "why":
                return Answer(reports.verdict(self.engine.judge(self._to_judge(command))))
            case "explore" if (side := " ".join(command.words).lower()) in _SIDES:
                return Answer(explorer_lines(self._database, analysis.position, _SIDES[side]))
            case "history":
                return Answer(reports.history(analysis))
            case "fen":
                return Answer([analysis.position.fen()], verbatim=True)
            case "pgn":
                return Answer(analysis.record.pgn().rstrip().split("\n"), verbatim=True)
            case "save":
                return Answer([self.keeper.save()], verbatim=True)
            case "export" if command.rest:
                return Answer([self.keeper.export(command.rest)])
            case "play":
                return Answer(game=self._game(_number(command, _USUAL_LEVEL, _HIGHEST_LEVEL)))
            case "edit":
                self.setup = Setup.from_fen(analysis.position.fen(), analysis.position.rules)
                advice = _("Type 'put white K e1', 'remove e1' or 'clear'; 'help' lists the rest.")
                return Answer([advice], shows_board=True)
        return None

    def _navigate(self, command: Command) -> bool:
        """Whether it is one of the commands that change only what is looked at."""
        analysis = self.analysis
        match command.name:
            case "back":
                analysis.step(-_number(command, 1, _FARTHEST))
            case "next":
                analysis.step(_number(command, 1, _FARTHEST))
            case "first":
                analysis.go_to_ply(0)
            case "last":
                analysis.go_to_ply(len(analysis.line()))
            case "goto":
                if not (move := _NUMBERED.fullmatch(" ".join(command.words).lower())):
                    raise commands.misused(command, ANALYSIS)
                analysis.go_to_move(int(move[1]), Color.BLACK if move[2] else Color.WHITE)
            case "other":
                analysis.switch_variation(1)
            case "flip":
                self.flipped = not self.flipped
            case name:
                return name == "board"
        return True

    def _change(self, command: Command) -> None:
        analysis = self.analysis
        match command.name:
            case "best":
                lines = self._best_lines()
                editing.play(analysis, [str(lines[_number(command, 1, len(lines)) - 1].moves[0])])
            case "promote":
                editing.promote(analysis)
            case "main":
                editing.make_main_line(analysis)
            case "delete":
                editing.delete(analysis)
            case "comment":
                editing.set_comment(analysis, command.rest)
            case "mark" if not command.rest or command.rest in _NAGS:
                editing.set_mark(analysis, _NAGS.get(command.rest))
            case name if name in ANALYSIS.uses:
                raise commands.misused(command, ANALYSIS)
            case _:
                editing.play(analysis, _typed_moves(command))

    def _set_up(self, setup: Setup, command: Command) -> Answer:
        match command.name:
            case "fen" if not command.rest:
                return Answer([setup.fen()], verbatim=True)
            case "done":
                with self._history.recording():
                    editing.begin_again(self.analysis, editor.finished(setup))
                self.setup = None
                return Answer([_("'undo' brings back the earlier analysis.")], shows_board=True)
            case "cancel":
                self.setup = None
            case _:
                self.setup = editor.changed(setup, command)
        return Answer(shows_board=True)

    def _best_lines(self) -> list[BestLine]:
        return self.engine.best_lines(self._unfinished())

    def _to_judge(self, command: Command) -> Game:
        game = self.analysis.game()
        if not command.words:
            return game
        move = read_typed_move(game.position, " ".join(command.words))
        return Game.restore(game.start, [*game.moves, move])

    def _game(self, level: int) -> GameOptions:
        position = self._unfinished().position
        return GameOptions(position.rules, position.fen(), level=level, side=position.turn)

    def _unfinished(self) -> Game:
        if (game := self.analysis.game()).outcome:
            raise GameOverError
        return game

    def _help(self) -> Answer:
        lines = commands.describe(self.commands)
        if not self.setup:
            lines.append(_("Type moves to play them: e4, or e4 e5 Nf3. A new one is a variation."))
        return Answer(lines, verbatim=True)

    def _end(self, warned: bool) -> Answer:
        if warned or not (at_a_keyboard() and self.keeper.has_unsaved_changes):
            return Answer(ends=True)
        self._warned = True
        return Answer([_("The analysis is not saved. Type 'save', or 'end' again to drop it.")])


def _number(command: Command, usual: int, most: int) -> int:
    word = " ".join(command.words) or str(usual)
    if not (re.fullmatch("[0-9]{1,9}", word) and 1 <= int(word) <= most):
        facts = {"least": 1, "most": most, "given": excerpt(word)}
        raise BadCommandError(
            _("Give a whole number from {least} to {most:,}, not '{given}'.", **facts)
        )
    return int(word)


def _typed_moves(command: Command) -> list[str]:
    """`move e2 e4`, as in a game, or moves in a row with or without their numbers."""
    if command.name == "move":
        return [move_between(command.words)]
    moves = _MOVE_NUMBER.sub(" ", command.as_moves).split()
    if not (moves and looks_like_a_move(moves[0].rstrip("!?"))):
        raise commands.unknown(command, ANALYSIS)
    return moves
