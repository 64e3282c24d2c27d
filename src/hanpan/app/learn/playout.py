"""The referee of an exercise that is played out against the engine: win, promote or hold."""

from collections.abc import Sequence
from copy import copy

from hanpan.chess import COMPILED, Game, Kind, Move, Position
from hanpan.chess.motifs.mate import mating_move
from hanpan.engine import Computer, Engine, Limits, Line
from hanpan.learn.forcing import ForcingSearch, material_gain
from hanpan.learn.goal import Goal
from hanpan.learn.lesson import Exercise
from hanpan.learn.pawn_ending import moves_to_promote, pawn_owner
from hanpan.learn.ruling import SOLVED, Fault, Ruling
from hanpan.learn.tactics import losing_ruling

# Searches are limited by nodes and start afresh, so that a move always gets the same answer.
_LIMITS = Limits(nodes=30_000 if COMPILED else 5_000)
_HASH_MB = 1
_STILL_WINNING = 50  # centipawns
_LOST = -500
_DRAWN = 1000  # stands for the moves to a promotion that never comes


class PlayoutReferee:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise

    def judge(self, positions: Sequence[Position], moves: Sequence[Move]) -> Ruling:
        game = Game.restore(positions[0], moves)
        if ruling := self._final_ruling(game):
            return ruling
        reply, keeps_goal = self._reply(game)
        if not keeps_goal:
            return self._refutation(game, reply)
        after = copy(game)
        after.play(reply)
        out_of_moves = (len(moves) + 1) // 2 == self._exercise.moves
        if self._exercise.goal is Goal.HOLD:
            return Ruling(out_of_moves or _is_drawn(after), reply)
        if after.outcome or after.claimable_draw():
            return self._refutation(game, reply)
        return Ruling.wrong(Fault.OUT_OF_MOVES) if out_of_moves else Ruling(reply=reply)

    def best(self, positions: Sequence[Position], moves: Sequence[Move]) -> Move | None:
        if pawn_owner(positions[-1]):
            return _pawn_ending_move(positions)
        return _best_line(positions).move

    def _final_ruling(self, game: Game) -> Ruling | None:
        """If the learner's move ends the exercise, one way or the other."""
        goal = self._exercise.goal
        if game.outcome and game.outcome.winner:
            return SOLVED
        if termination := game.outcome.termination if game.outcome else game.claimable_draw():
            return SOLVED if goal is Goal.HOLD else Ruling.drawn(termination)
        if goal is Goal.PROMOTE and _promotes_safely(game.positions[-2], game.moves[-1]):
            return SOLVED
        return None

    def _reply(self, game: Game) -> tuple[Move, bool]:
        """The opponent's move, and whether the goal can still be reached after it."""
        position, holding = game.position, self._exercise.goal is Goal.HOLD
        if ending := _ending_move(position):
            return ending, False
        if self._exercise.level:
            return Computer(self._exercise.level, seed=self._exercise.name).choose(game), True
        if owner := pawn_owner(position):
            winner = None if moves_to_promote(position) is None else owner
            learner = position.turn.opponent
            kept = winner is not position.turn if holding else winner is learner
            return _pawn_ending_move(game.positions), kept
        line = _best_line(game.positions)
        if -line.score.centipawns >= (_LOST if holding else _STILL_WINNING):
            return line.move, True
        # The engine's own choice is never blamed, though a later search may think less of it.
        return line.move, game.moves[-1] == self.best(game.positions[:-1], game.moves[:-1])

    def _refutation(self, game: Game, reply: Move) -> Ruling:
        before = game.positions[-2]
        if all(_ending_move(before.play(move)) for move in before.legal_moves()):
            return Ruling.wrong(Fault.GAME_LOST, reply)
        taken = material_gain(before, game.moves[-1])
        if loss := losing_ruling(game.position, taken):
            return loss
        holding = self._exercise.goal is Goal.HOLD
        return Ruling.wrong(Fault.DRAW_LOST if holding else Fault.WIN_LOST, reply)


def _best_line(positions: Sequence[Position]) -> Line:
    return Engine(_HASH_MB).analyse(positions, _LIMITS)[0]


def _ending_move(position: Position) -> Move | None:
    """A move that mates or takes the king."""
    king = position.king(position.turn.opponent)
    captures = (move for move in position.legal_moves() if move.target == king)
    return next(captures, None) or mating_move(position)


def _is_drawn(game: Game) -> bool:
    return bool(game.outcome or game.claimable_draw())


def _promotes_safely(position: Position, move: Move) -> bool:
    if move.promotion not in (Kind.QUEEN, Kind.ROOK):
        return False
    after = position.play(move)
    return not after.outcome() and ForcingSearch().quiescence(after) < 4


def _pawn_ending_move(positions: Sequence[Position]) -> Move:
    """A perfect move. In a draw, the side with the pawn leaves the fewest right answers."""
    position = positions[-1]
    if pawn_owner(position) is not position.turn:
        return max(position.legal_moves(), key=lambda move: _defence_rank(position, move))

    def rank(move: Move) -> tuple[int, ...]:
        after = position.play(move)
        if (moves := _moves_needed(position, move)) < _DRAWN:
            return moves, -(move.promotion or 0)
        replies = after.legal_moves()
        loses_pawn = any(map(after.captured_by, replies)) or bool(move.promotion)
        repeats = any(after.repetition_key == earlier.repetition_key for earlier in positions)
        if loses_pawn or repeats:
            return moves, 1 + loses_pawn
        drawing = sum(_moves_needed(after, reply) == _DRAWN for reply in replies)
        return moves, 0, drawing, after.halfmove_clock

    return min(position.legal_moves(), key=rank)


def _defence_rank(position: Position, move: Move) -> tuple[int, int]:
    """Of the moves that hold out longest, the one nearest to the pawn."""
    pawn = next(at for at, piece in position.pieces().items() if piece.kind is Kind.PAWN)
    distance = abs(pawn.file - move.target.file) + abs(pawn.rank - move.target.rank)
    return _moves_needed(position, move), -distance


def _moves_needed(position: Position, move: Move) -> int:
    """To promote, after a move in king and pawn against king."""
    after = position.play(move)
    if not pawn_owner(after):
        return 0 if _promotes_safely(position, move) else _DRAWN
    moves = moves_to_promote(after)
    return _DRAWN if moves is None else moves
