"""The dialogue of a game: each line becomes a use case, and its events are shown."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hanpan.app.play import clock, draw_claim, draw_offer
from hanpan.app.play.errors import Fault, PlayError
from hanpan.app.play.events import Event, GameEnded, MovePlayed, MovesTakenBack, OfferMade
from hanpan.app.play.flag_fall import call_flag
from hanpan.app.play.move import play_move
from hanpan.app.play.resignation import resign
from hanpan.app.play.saving import Autosave, SaveConflictError
from hanpan.app.play.takeback import offer_takeback
from hanpan.chess import (
    ChessError,
    Color,
    Game,
    IllegalMoveError,
    InvalidMoveError,
    Position,
    Reason,
    Refusal,
    Square,
)
from hanpan.console.chess import commands, reports
from hanpan.console.chess.command_set import BadCommandError, Command
from hanpan.console.chess.computer import Computer
from hanpan.console.chess.screen import Screen
from hanpan.locale import _
from hanpan.phrases.chess import (
    describe_error,
    describe_outcome,
    piece_name,
    side_name,
    termination_name,
)
from hanpan.phrases.play import describe_play_error
from hanpan.store import SavedGame
from hanpan.timekeeping import steady_now

if TYPE_CHECKING:
    from hanpan.console.chess.coach import Coach


class Dialogue:
    """Each command is the method `do_` and its name. Every change is saved before it is shown."""

    def __init__(
        self, screen: Screen, autosave: Autosave | None, computer: Computer, coach: "Coach | None"
    ) -> None:
        self.screen, self.autosave, self.computer = screen, autosave, computer
        self.coach = coach
        self._leaving = False

    @property
    def saved(self) -> SavedGame:
        return self.screen.saved

    @property
    def game(self) -> Game:
        return self.saved.game

    def run(self) -> None:
        self.screen.show_board()
        self._mention_draw()
        while not (self.game.outcome or self._leaving):
            clock.start(self.saved, steady_now())
            try:
                self._take_turn()
            except SaveConflictError as conflict:
                self.screen.saved = conflict.latest
                self.screen.refuse(
                    _("The game has gone on in another window, so that was not done. Look again.")
                )
                self.screen.show_board()
        position, outcome = self.game.position, self.game.outcome
        if outcome:
            self.screen.show_ending(reports.scores(position), describe_outcome(outcome))
            if self.coach:
                self.coach.sum_up()
        else:
            self.screen.say(*reports.status(position))

    def _take_turn(self) -> None:
        try:
            if self.saved.computer_to_move:
                self._let_the_computer_play()
            elif self.coach:
                self._obey_with_coach(self.coach)
            else:
                self._obey(self.screen.read())
        except TimeoutError:
            self._commit(call_flag(self.saved, steady_now()))
        except BadCommandError as error:
            self.screen.refuse(str(error))
        except ChessError as error:
            self.screen.refuse(_describe_with_flag(error))
        except PlayError as error:
            # A declined offer is an answer, not bad input.
            show = self.screen.say if error.fault is Fault.DRAW_DECLINED else self.screen.refuse
            show(describe_play_error(error))

    def _let_the_computer_play(self) -> None:
        from hanpan.app.play.computer_reply import play_reply

        move = self.computer.choose_move()
        self._apply(lambda saved, at: play_reply(saved, move, at))

    def _obey_with_coach(self, coach: "Coach") -> None:
        coach.before_reading()
        line = self.screen.read()
        answer = coach.answer("end" if line is None else line)
        if isinstance(answer, str):
            self._obey(answer)
        elif answer:
            self._apply(lambda saved, at: play_move(saved, answer, at))

    def _obey(self, line: str | None) -> None:
        if self._commit(call_flag(self.saved, steady_now())):
            return
        command = commands.GAME.read("end" if line is None else line)
        if command.name in commands.COMMANDS:
            getattr(self, f"do_{command.name}")(*command.words)
        else:
            self._play_bare_move(command)

    def _play_bare_move(self, command: Command) -> None:
        text = command.as_moves
        try:
            self._play(text)
        except InvalidMoveError:
            raise commands.off_the_board(text) or commands.unknown(command) from None

    def _play(self, move: str) -> None:
        if self.coach is None or self.coach.allows(move):
            self._apply(lambda saved, at: play_move(saved, move, at))

    def _apply(self, use_case: Callable[[SavedGame, float], list[Event]]) -> None:
        """Run a use case that depends on the time, unless the flag has fallen by then."""
        at = steady_now()
        self._commit(call_flag(self.saved, at) or use_case(self.saved, at))

    def _commit(self, events: list[Event]) -> bool:
        """Save and show what has happened, and say whether anything has."""
        if not events:
            return False
        self.screen.held = None
        if self.autosave:
            self.autosave.save(self.saved, steady_now())
            self.screen.unsaved = self.autosave.has_unsaved_changes
        else:
            clock.stop(self.saved, steady_now())
        self._show(events[0])
        return True

    def _show(self, event: Event) -> None:
        match event:
            case MovePlayed():
                self.screen.show_move()
                if not self.saved.computer_to_move:
                    self._mention_draw()
            case MovesTakenBack():
                self.screen.show_undo()
            case OfferMade(side=side):
                self.screen.say(_draw_offer(side))
            case GameEnded():
                self.screen.show_final_board()

    def _mention_draw(self) -> None:
        if claim := self.game.claimable_draw():
            reason = termination_name(claim)
            self.screen.notify(_("A draw can be claimed with 'draw' ({reason}).", reason=reason))
        elif self.game.draw_offer:
            self.screen.notify(_draw_offer(self.game.draw_offer))
        elif claims := draw_claim.moves_to_claim_with(self.game):
            move, claim = next(iter(claims.items()))
            facts = {"san": self.game.position.san(move), "reason": termination_name(claim)}
            self.screen.notify(
                _("'draw {san}' plays that move and claims a draw ({reason}).", **facts)
            )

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
        move = self.computer.best_line().move
        facts = {"san": self.game.position.san(move), "command": reports.as_command(move)}
        self.screen.show_options([move], [_("Hint: {san} ({command})", **facts)])

    def do_undo(self) -> None:
        self._commit(offer_takeback(self.saved, self.saved.human_sides))

    def do_history(self) -> None:
        if self.game.moves:
            self.screen.show_history()
        else:
            self.screen.say(_("No move has been played yet."))

    def do_opening(self) -> None:
        from hanpan.phrases.openings import describe_opening

        self.screen.say(*describe_opening(self.game) or [_("No known opening has been reached.")])

    def do_board(self) -> None:
        self.screen.show_board()

    def do_flip(self) -> None:
        self.screen.flipped = not self.screen.flipped
        self.screen.show_board()

    def do_clock(self) -> None:
        if not self.game.control:
            raise BadCommandError(_("This game has no clocks. For those, play with --clock 5+3."))
        self.screen.say(reports.clocks(self.saved))

    def do_draw(self, *words: str) -> None:
        if words:
            is_command = words[0].lower() == "move"
            move = commands.move_between(words[1:]) if is_command else " ".join(words)
            self._apply(lambda saved, at: draw_claim.claim_draw_with_move(saved, move, at))
        elif self.game.claimable_draw():
            self._commit(draw_claim.claim_draw(self.saved))
        elif self.saved.computer:
            position, best = self.game.position, self.computer.best_line()
            self._apply(lambda saved, _at: draw_offer.offer_draw_to_computer(saved, position, best))
        elif self.game.draw_offer:  # both share the keyboard, so this is the other player's answer
            self._commit(draw_offer.agree_draw(self.saved))
        else:
            self._commit(draw_offer.offer_draw(self.saved, self.game.position.turn))

    def do_resign(self) -> None:
        self._commit(resign(self.saved, self.game.position.turn))

    def do_fen(self) -> None:
        self.screen.say(self.game.position.fen())

    def do_pgn(self) -> None:
        self.screen.say(*reports.pgn(self.saved))


def _draw_offer(side: Color) -> str:
    return _(
        "{side} offers a draw. {opponent} accepts with 'draw', or declines by moving.",
        side=side_name(side),
        opponent=side_name(side.opponent),
    )


def _why_no_moves(position: Position, origin: Square) -> str:
    """A piece with no move gets an answer. An empty square or an opponent's piece is refused."""
    piece = position.piece_at(origin)
    if piece is None or piece.color is not position.turn:
        reason = Reason.OPPONENTS_PIECE if piece else Reason.EMPTY_ORIGIN
        raise IllegalMoveError(str(origin), Refusal(reason, piece, origin))
    return _("The {piece} on {square} has no move.", piece=piece_name(piece.kind), square=origin)


def _describe_with_flag(error: ChessError) -> str:
    """A move that needs other rules is also told the flag that chooses them."""
    reasons = Reason.CASTLING_NOT_IN_RULES, Reason.EN_PASSANT_NOT_IN_RULES
    if isinstance(error, IllegalMoveError) and error.refusal.reason in reasons:
        return " ".join([describe_error(error), _("Start a game with --rules standard.")])
    return describe_error(error)
