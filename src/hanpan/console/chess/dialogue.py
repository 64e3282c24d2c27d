"""The dialogue of a game, from its first board to its last."""

from copy import copy

from hanpan.chess import (
    ChessError,
    Color,
    Game,
    GameOverError,
    IllegalMoveError,
    InvalidMoveError,
    Move,
    Position,
    Square,
)
from hanpan.chess.errors import Reason, Refusal
from hanpan.console.chess import commands, reports
from hanpan.console.chess.commands import BadCommandError, Command
from hanpan.console.chess.computer import Computer
from hanpan.console.chess.saving import OvertakenError, Saver
from hanpan.console.chess.screen import Screen
from hanpan.locale import _
from hanpan.phrases.chess import (
    describe_error,
    describe_outcome,
    piece_name,
    side_name,
    termination_name,
)


class Dialogue:
    """Each command is the method `do_` and its name. Every change is saved before it is shown."""

    def __init__(self, screen: Screen, saver: Saver | None, computer: Computer) -> None:
        self.screen, self.saver, self.computer = screen, saver, computer
        self.table = screen.table
        self._leaving = False

    @property
    def game(self) -> Game:
        return self.table.game

    def run(self) -> None:
        self.screen.show_board()
        self._mention_draw()
        while not (self.game.outcome or self._leaving):
            try:
                self._take_turn()
            except OvertakenError as error:
                self.table.set_up(error.latest)
                self.table.start_clock()
                self.screen.refuse(
                    _("The game has gone on in another window, so that was not done. Look again.")
                )
                self.screen.show_board()
        position, outcome = self.game.position, self.game.outcome
        if outcome:
            self.screen.show_ending(reports.scores(position), describe_outcome(outcome))
        else:
            self.screen.say(*reports.status(position))

    def _take_turn(self) -> None:
        try:
            if self.table.computers_turn:
                self._let_the_computer_play()
            else:
                self._obey(self.screen.read())
        except (TimeoutError, GameOverError):  # the flag fell
            if self.game.check_time(self.table.spent_ms):
                self._conclude()
        except BadCommandError as error:
            self.screen.refuse(str(error))
        except ChessError as error:
            self.screen.refuse(describe_error(error))

    def _let_the_computer_play(self) -> None:
        if move := self.computer.choose_move():
            self._play(move)
        else:
            self.game.claim_draw()
            self._conclude()

    def _obey(self, line: str | None) -> None:
        if self.table.seconds_to_flag() == 0:
            raise TimeoutError
        command = commands.read_command("end" if line is None else line)
        if command.is_known:
            getattr(self, f"do_{command.name}")(*command.arguments)
        else:
            self._play_bare_move(command)

    def _play_bare_move(self, command: Command) -> None:
        text = commands.bare_move(command)
        try:
            self._play(text)
        except InvalidMoveError:
            raise commands.off_the_board(text) or commands.unknown(command) from None

    def _play(self, move: Move | str) -> None:
        self.table.play(move)
        self._save()
        self.screen.show_move()
        if not self.table.computers_turn:
            self._mention_draw()

    def _mention_draw(self) -> None:
        if claim := self.game.claimable_draw():
            reason = termination_name(claim)
            self.screen.notify(_("A draw can be claimed with 'draw' ({reason}).", reason=reason))
        elif self.game.draw_offer:
            self.screen.notify(_draw_offer(self.game.draw_offer))

    def _save(self) -> None:
        self.table.stop_clock()  # a slow disk costs nobody time
        if self.saver:
            self.saver.save(self.table.saved)
            self.table.unsaved = self.saver.behind
        self.table.start_clock()

    def _conclude(self) -> None:
        """The game has ended without a move."""
        self._save()
        self.screen.show_final_board()

    def do_start(self) -> None:
        raise BadCommandError(_("The game has already started. 'end' leaves it."))

    def do_move(self, *words: str) -> None:
        self._play(commands.move_between(words))

    def do_status(self) -> None:
        self.screen.say(*reports.status(self.game.position))

    def do_end(self) -> None:
        self._leaving = True

    def do_help(self, *_topic: str) -> None:
        self.screen.say(*commands.help_text())

    def do_moves(self, *words: str) -> None:
        position = self.game.position
        moves = position.legal_moves()
        if words:
            origin = Square.parse(commands.square_named(" ".join(words)))
            moves = [move for move in moves if move.origin == origin]
            if not moves:
                self.screen.say(_why_no_moves(position, origin))
                return
        self.screen.show_options(moves, reports.destinations(position, moves))

    def do_hint(self) -> None:
        move = self.computer.suggest_move()
        facts = {"san": self.game.position.san(move), "command": reports.as_command(move)}
        self.screen.show_options([move], [_("Hint: {san} ({command})", **facts)])

    def do_undo(self) -> None:
        plies = 2 if self.table.computer else 1
        if len(self.game.moves) < plies:
            raise BadCommandError(_("There is no move to take back."))
        for _ply in range(plies):
            self.table.undo()
        self._save()
        self.screen.show_undo()

    def do_history(self) -> None:
        if self.game.moves:
            self.screen.show_history()
        else:
            self.screen.say(_("No move has been played yet."))

    def do_board(self) -> None:
        self.screen.show_board()

    def do_flip(self) -> None:
        self.table.flipped = not self.table.flipped
        self.screen.show_board()

    def do_clock(self) -> None:
        if not self.game.control:
            raise BadCommandError(_("This game has no clocks. For those, play with --clock 5+3."))
        self.screen.say(reports.clocks(self.table))

    def do_draw(self, *words: str) -> None:
        if words and words[0].lower() == "move":
            self._claim_with(commands.move_between(words[1:]))
        elif words:
            self._claim_with(" ".join(words))
        elif self.game.claim_draw():
            self._conclude()
        elif self.table.computer:
            self._offer_draw_to(self.table.computer)
        else:
            self._offer_or_accept_draw()

    def _claim_with(self, text: str) -> None:
        """A claim may name the move that brings it about. A wrong one changes nothing."""
        trial = copy(self.game)
        move = trial.play(text)
        if not (trial.claimable_draw() or (trial.outcome and not trial.outcome.winner)):
            raise BadCommandError(
                _(
                    "{san} brings neither a third repetition nor fifty moves without a capture or"
                    " a pawn move, so it was not played.",
                    san=self.game.position.san(move),
                )
            )
        self.table.play(move)
        if not self.game.outcome:
            self.game.claim_draw()
        self._save()
        self.screen.show_move()

    def _offer_draw_to(self, computer: Color) -> None:
        if not self.computer.accepts_draw():
            self.screen.say(_("The computer declines the draw, and wants to play on."))
            return
        self.game.offer_draw(computer.opponent)
        self.game.offer_draw(computer)
        self._conclude()

    def _offer_or_accept_draw(self) -> None:
        """Both players share the keyboard, so a second `draw` is the other one's answer."""
        if offerer := self.game.draw_offer:
            self.game.offer_draw(offerer.opponent)
            self._conclude()
            return
        side = self.game.position.turn
        self.game.offer_draw(side)
        self._save()
        self.screen.say(_draw_offer(side))

    def do_resign(self) -> None:
        self.game.resign(self.game.position.turn)
        self._conclude()

    def do_fen(self) -> None:
        self.screen.say(self.game.position.fen())

    def do_pgn(self) -> None:
        self.screen.say(*reports.pgn(self.table.saved))


def _draw_offer(side: Color) -> str:
    return _(
        "{side} offers a draw. {opponent} accepts with 'draw', or declines by moving.",
        side=side_name(side),
        opponent=side_name(side.opponent),
    )


def _why_no_moves(position: Position, origin: Square) -> str:
    """A stuck piece is an answer. An empty square or an opponent's piece is refused."""
    piece = position.piece_at(origin)
    if piece is None or piece.color is not position.turn:
        reason = Reason.OPPONENTS_PIECE if piece else Reason.EMPTY_ORIGIN
        raise IllegalMoveError(str(origin), Refusal(reason, piece, origin))
    return _("The {piece} on {square} has no move.", piece=piece_name(piece.kind), square=origin)
