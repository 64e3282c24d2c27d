"""Referees for the goals that take a few moves at most: mate, material, safety, check."""

from collections.abc import Sequence
from contextlib import suppress

from hanpan.chess import Move, Position
from hanpan.chess.motifs.exchange import exchange_gain
from hanpan.chess.motifs.mate import mating_move
from hanpan.learn.errors import FlawError
from hanpan.learn.forcing import WON, ForcingSearch, material_gain, mating_attack
from hanpan.learn.goal import Goal
from hanpan.learn.lesson import Exercise
from hanpan.learn.ruling import SOLVED, Fault, Ruling


class ForcingReferee:
    """For mate, and for a gain of material. Any move that still forces it in time is right."""

    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise

    def judge(self, positions: Sequence[Position], moves: Sequence[Move]) -> Ruling:
        search, position = ForcingSearch(), positions[-1]
        due, left = self._due(positions, moves), self._moves_left(moves)
        if search.is_reached(position, due):
            recapture = _recapture(position, due, left)
            return Ruling(reply=recapture) if recapture else SOLVED
        if outcome := position.outcome():
            return Ruling.drawn(outcome.termination)
        if left and search.is_won(position, due, left):
            return Ruling(reply=self._on_main_line(moves) or _best_defence(position, due, left))
        if self._exercise.goal is Goal.MATE and not left:
            return _not_mate(position)
        taken = material_gain(positions[-2], moves[-1])
        if left:
            return _refutation(position, due, left, taken, self._exercise.goal)
        if loss := losing_ruling(position, taken):
            return loss
        if not taken:
            return Ruling.wrong(Fault.NOTHING_TAKEN)
        return Ruling.wrong(Fault.TOO_LITTLE, _best_capture(position)[0])

    def best(self, positions: Sequence[Position], moves: Sequence[Move]) -> Move | None:
        if move := self._on_main_line(moves):
            return move
        search, due = ForcingSearch(), self._due(positions, moves)
        for length in range(1, self._moves_left(moves) + 1):
            for move in search.winning_moves(positions[-1], due, length):
                return move
        return None

    def _due(self, positions: Sequence[Position], moves: Sequence[Move]) -> int:
        gains = list(map(material_gain, positions, moves))
        return (self._exercise.gain or WON) - sum(gains[::2]) + sum(gains[1::2])

    def _moves_left(self, moves: Sequence[Move]) -> int:
        return max(0, (self._exercise.moves or 1) - (len(moves) + 1) // 2)

    def _on_main_line(self, moves: Sequence[Move]) -> Move | None:
        return _next_in(self._exercise.main_line, moves)


class LineReferee:
    """For a solution that is given move by move, as a puzzle's is."""

    def __init__(self, exercise: Exercise) -> None:
        self._line = exercise.main_line

    def judge(self, positions: Sequence[Position], moves: Sequence[Move]) -> Ruling:
        outcome = positions[-1].outcome()
        if outcome and outcome.winner is positions[0].turn:
            return SOLVED
        if moves[-1] == self.best(positions[:-1], moves[:-1]):
            rest = self._line[len(moves) :]
            return Ruling(solved=len(rest) < 2, reply=rest[0] if rest else None)
        if outcome and not outcome.winner:
            return Ruling.drawn(outcome.termination)
        with suppress(FlawError):  # with too many captures to follow, no loss is named
            if loss := losing_ruling(positions[-1], material_gain(positions[-2], moves[-1])):
                return loss
        return Ruling.wrong(Fault.NOT_THE_MOVE)

    def best(self, positions: Sequence[Position], moves: Sequence[Move]) -> Move | None:
        return _next_in(self._line, moves)


class OneMoveReferee:
    """For a listed answer, a safe move, a check and a stalemate."""

    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise

    def judge(self, positions: Sequence[Position], moves: Sequence[Move]) -> Ruling:
        goal, position, move = self._exercise.goal, positions[-1], moves[-1]
        if move in self._exercise.accepted:
            return SOLVED
        if goal is Goal.STALEMATE:
            replies = position.legal_moves()
            if replies or position.is_check():
                return Ruling.wrong(Fault.NOT_STALEMATE, next(iter(replies), None))
            return SOLVED
        if goal is Goal.CHECK and not position.is_check():
            return Ruling.wrong(Fault.NOT_CHECK)
        loss = losing_ruling(position, material_gain(positions[-2], move))
        if goal is not Goal.MOVE:
            return loss or SOLVED
        if loss and (not self._exercise.wrong or _is_glaring(loss, move)):
            return loss
        return Ruling.wrong(Fault.NOT_THE_MOVE)

    def best(self, positions: Sequence[Position], moves: Sequence[Move]) -> Move | None:
        position = positions[-1]
        for move in self._exercise.accepted or position.legal_moves():
            if self.judge([position, position.play(move)], [move]).solved:
                return move
        return None


def losing_ruling(position: Position, taken: int) -> Ruling | None:
    """If the side to move now forces mate, or wins more than the `taken` that it just lost."""
    if mate := mating_attack(position):
        return Ruling.wrong(Fault.MATED, mate)
    capture, gain = _best_capture(position)
    return Ruling.wrong(Fault.PIECE_TAKEN, capture) if gain > taken else None


def _next_in(line: tuple[Move, ...], moves: Sequence[Move]) -> Move | None:
    """None at the line's end, and once the moves have left it."""
    played = len(moves)
    return line[played] if played < len(line) and line[:played] == tuple(moves) else None


def _is_glaring(loss: Ruling, move: Move) -> bool:
    """Mate, or the capture of the moved piece, which matter more than a lesson's own reason."""
    assert loss.mistake and loss.mistake.reply
    return loss.mistake.fault is Fault.MATED or loss.mistake.reply.target == move.target


def _best_capture(position: Position) -> tuple[Move | None, int]:
    """The capture or promotion that wins most, and how much; None if none wins anything."""
    forcing = [move for move in position.legal_moves() if material_gain(position, move)]
    gains = {move: _net_gain(position, move) for move in forcing}
    best = max(gains, key=gains.__getitem__, default=None)
    return (best, gains[best]) if best and gains[best] > 0 else (None, 0)


def _net_gain(position: Position, move: Move) -> int:
    return material_gain(position, move) - ForcingSearch().quiescence(position.play(move))


def _recapture(position: Position, due: int, left: int) -> Move | None:
    """A capture that takes the gain back for now, so that the learner has a last move to find."""
    if not left or position.outcome():
        return None
    captures = [move for move in position.legal_moves() if position.captured_by(move)]
    for move in sorted(captures, key=lambda move: -_net_gain(position, move)):
        takes_back = exchange_gain(position, move) > -due
        if takes_back and not ForcingSearch().defends(position, move, due, left):
            return move
    return None


def _best_defence(position: Position, due: int, left: int) -> Move:
    """Of replies that all lose, one that lasts longest and takes back most."""
    longest = list(ForcingSearch().defences(position, due, left - 1)) if left > 1 else []

    def rank(reply: Move) -> tuple[bool, bool, int]:
        takes_back = due <= 0 and bool(position.captured_by(reply))
        return takes_back, not mating_move(position.play(reply)), _net_gain(position, reply)

    return max(longest or position.legal_moves(), key=rank)


def _not_mate(position: Position) -> Ruling:
    if not position.is_check():
        return Ruling.wrong(Fault.NOT_CHECK if position.rule_set.has_check else Fault.NOTHING_TAKEN)
    escape = max(position.legal_moves(), key=lambda reply: _net_gain(position, reply))
    return Ruling.wrong(Fault.NOT_MATE, escape)


def _refutation(position: Position, due: int, left: int, taken: int, goal: Goal) -> Ruling:
    """The most telling of the replies that stop the goal."""
    if mate := mating_attack(position):
        return Ruling.wrong(Fault.MATED, mate)
    search = ForcingSearch()
    replies = sorted(position.legal_moves(), key=lambda reply: -_net_gain(position, reply))
    reply = next(reply for reply in replies if search.defends(position, reply, due, left))
    if _net_gain(position, reply) > taken:
        return Ruling.wrong(Fault.PIECE_TAKEN, reply)
    return Ruling.wrong(Fault.MATE_AVOIDED if goal is Goal.MATE else Fault.DEFENDED, reply)
