"""A game in progress: its moves, clocks, offers and end. Console and web drive the same one."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from hanpan.chess import equivalents
from hanpan.chess.clock import TimeControl
from hanpan.chess.errors import GameOverError
from hanpan.chess.move import Move
from hanpan.chess.notation.typed import read_typed_move
from hanpan.chess.outcome import Outcome, Termination
from hanpan.chess.pieces import Color, Piece
from hanpan.chess.position import Position


class Game:
    """The moves played from a starting position.

    It reads no clock: the caller says how long the side to move has thought, as `spent_ms`.
    """

    def __init__(self, start: Position | None = None, control: TimeControl | None = None) -> None:
        if not isinstance(start, Position | None):
            raise TypeError(f"a game starts from a Position, not {type(start).__name__}")
        if not isinstance(control, TimeControl | None):
            raise TypeError(f"clocks are set by a TimeControl, not {type(control).__name__}")
        self.control = control
        self.draw_offer: Color | None = None
        self._positions = [start or Position.start()]
        self._moves: list[Move] = []
        self._clock_times: list[int] = []
        self._outcome = self._automatic_outcome()

    @classmethod
    def restore(
        cls,
        start: Position,
        moves: Iterable[Move | str],
        control: TimeControl | None = None,
        clock_times: Iterable[int] = (),
        outcome: Outcome | None = None,
    ) -> "Game":
        """Rebuild a recorded game. It may hold null moves, or go on past a drawn position."""
        game = cls(start, control)
        for given in moves:
            move = given if isinstance(given, Move) else game.position.parse_move(given)
            game._positions.append(game.position.play(move) if move else game.position.pass_turn())
            game._moves.append(move)
        game._clock_times = list(clock_times) if control else []
        if control and len(game._clock_times) != len(game._moves):
            raise ValueError("a timed game needs a clock time for each move")
        game._outcome = outcome or game._automatic_outcome()
        return game

    if not TYPE_CHECKING:
        __getattr__ = equivalents.suggesting(equivalents.GAME)

    def __copy__(self) -> "Game":
        """A copy in which moves can be played without changing this game."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__)
        copy._positions, copy._moves = self._positions.copy(), self._moves.copy()
        copy._clock_times = self._clock_times.copy()
        return copy

    @property
    def start(self) -> Position:
        return self._positions[0]

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def positions(self) -> Sequence[Position]:
        """The start, and the position after each move."""
        return self._positions

    @property
    def moves(self) -> Sequence[Move]:
        return self._moves

    @property
    def clock_times(self) -> Sequence[int]:
        """In a timed game, the milliseconds that the mover had left after each move."""
        return self._clock_times

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    def sans(self) -> list[str]:
        return [
            before.san(move) for before, move in zip(self._positions, self._moves, strict=False)
        ]

    def captured(self) -> list[Piece]:
        """The pieces taken so far, in order."""
        played = zip(self._positions, self._moves, strict=False)
        return [piece for before, move in played if move and (piece := before.captured_by(move))]

    def play(self, move: Move | str, spent_ms: float = 0) -> Move:
        """Play a move, or text as a person types it: in any case, promoting to a queen.

        Raises MoveError and changes nothing, or GameOverError, also if the time has just run out.
        """
        self.check_time(spent_ms)
        self._require_running()
        mover = self.position.turn
        legal = read_typed_move(self.position, move) if isinstance(move, str) else move
        after = self.position.play(legal)
        if self.control:
            self._clock_times.append(self.time_left(mover, spent_ms) + self.control.increment_ms)
        self._positions.append(after)
        self._moves.append(legal)
        if self.draw_offer is not mover:
            self.draw_offer = None  # moving declines it
        self._end(self._automatic_outcome())
        return legal

    def undo(self) -> Move:
        """Take back the last move, with its time. Raises IndexError if there is none."""
        move = self._moves.pop()
        self._positions.pop()
        del self._clock_times[len(self._moves) :]
        self.draw_offer = self._outcome = None
        return move

    def resign(self, color: Color | str) -> None:
        """Give up. It is a draw if the opponent lacks the material to win (FIDE 5.1.2)."""
        self._require_running()
        opponent = Color(color).opponent
        if self.position.can_win(opponent):
            self._end(Outcome(Termination.RESIGNATION, opponent))
        else:
            self._end(Outcome(Termination.RESIGNATION_WITHOUT_MATERIAL))

    def adjudicate(self, winner: Color | None) -> None:
        """An arbiter's decision, with None for a draw. It replaces any earlier outcome."""
        self._end(Outcome(Termination.ADJUDICATION, winner))

    def offer_draw(self, color: Color | str) -> None:
        """Offer a draw, or accept the opponent's offer."""
        self._require_running()
        if self.draw_offer is Color(color).opponent:
            self._end(Outcome(Termination.AGREEMENT))
        else:
            self.draw_offer = Color(color)

    def repetitions(self) -> int:
        """How often the current position has stood on the board."""
        reversible = self._positions[-1 - self.position.halfmove_clock :]
        key = self.position.repetition_key
        return sum(position.repetition_key == key for position in reversible)

    def claimable_draw(self) -> Termination | None:
        if self._outcome:
            return None
        if self.repetitions() >= 3:
            return Termination.THREEFOLD_REPETITION
        return Termination.FIFTY_MOVES if self.position.halfmove_clock >= 100 else None

    def claim_draw(self) -> bool:
        """End the game by threefold repetition or fifty moves, if either holds."""
        self._require_running()
        if claim := self.claimable_draw():
            self._end(Outcome(claim))
        return claim is not None

    def time_left(self, color: Color | str, spent_ms: float = 0) -> int:
        """A side's milliseconds, when the side to move has thought for `spent_ms`."""
        if self.control is None:
            raise ValueError("the game has no clocks")
        to_move = Color(color) is self.position.turn
        last_move = len(self._moves) - (2 if to_move else 1)
        left = self._clock_times[last_move] if last_move >= 0 else self.control.initial_ms
        if to_move and self._lost_on_time():
            return 0
        return max(0, left - max(0, round(spent_ms))) if to_move else left

    def check_time(self, spent_ms: float) -> bool:
        """End the game if the side to move has run out of time, and say whether it has."""
        turn = self.position.turn
        if self.control and not self._outcome and not self.time_left(turn, spent_ms):
            if self.position.can_win(turn.opponent):
                self._end(Outcome(Termination.TIMEOUT, turn.opponent))
            else:
                self._end(Outcome(Termination.TIMEOUT_WITHOUT_MATERIAL))
        return self._lost_on_time()

    def _lost_on_time(self) -> bool:
        timeouts = (Termination.TIMEOUT, Termination.TIMEOUT_WITHOUT_MATERIAL)
        return self._outcome is not None and self._outcome.termination in timeouts

    def _automatic_outcome(self) -> Outcome | None:
        outcome = self.position.outcome()
        if outcome is None and self.repetitions() >= 5:
            return Outcome(Termination.FIVEFOLD_REPETITION)
        return outcome

    def _end(self, outcome: Outcome | None) -> None:
        if outcome:
            self._outcome = outcome
            self.draw_offer = None

    def _require_running(self) -> None:
        if self._outcome:
            raise GameOverError
