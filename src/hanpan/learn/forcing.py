"""Whether mate or a gain of material can be forced, found by trying every defence.

The search counts only material, so its answer does not depend on an engine's taste or speed.
"""

from collections.abc import Iterator

from hanpan.chess import Kind, Move, Position
from hanpan.chess.motifs.exchange import VALUES
from hanpan.chess.motifs.mate import mating_move
from hanpan.learn.errors import Flaw, FlawError

WON = 1000
"""The gain that stands for winning the game."""

_MAX_NODES = 500_000


class ForcingSearch:
    """Gains are in pawns, for the attacker. Raises FlawError if a search grows too large."""

    def __init__(self) -> None:
        self._nodes = 0
        self._killers: dict[int, Move] = {}  # the latest refutation, by the moves left

    def winning_moves(self, position: Position, gain: int, moves: int) -> Iterator[Move]:
        """The attacker's moves that gain so much, within so many moves."""
        for move in _forcing_first(position):
            after, due = position.play(move), gain - material_gain(position, move)
            if self.is_won(after, due, moves - 1):
                yield move

    def is_won(self, position: Position, gain: int, moves: int) -> bool:
        """With the defender to move. `gain` is what is still due, and may be negative."""
        if self.is_reached(position, gain):
            return True
        if not moves or position.outcome():
            return False
        return next(self.defences(position, gain, moves), None) is None

    def defences(self, position: Position, gain: int, moves: int) -> Iterator[Move]:
        """The defender's moves after which the attacker's remaining moves are not enough."""
        killer = self._killers.get(moves)
        for reply in sorted(_forcing_first(position), key=lambda move: move != killer):
            if self.defends(position, reply, gain, moves):
                self._killers[moves] = reply
                yield reply

    def defends(self, position: Position, reply: Move, gain: int, moves: int) -> bool:
        after, due = position.play(reply), gain + material_gain(position, reply)
        return bool(after.outcome()) or not next(self.winning_moves(after, due, moves), None)

    def is_reached(self, position: Position, gain: int) -> bool:
        """Whether the attacker has won, or keeps the gain once the defender has taken back."""
        self._count_node()
        if gain > 0:  # only the end of the game will do, and the test for it is the slow part
            if position.rule_set.has_check:
                return position.is_check() and not position.legal_moves()
            return position.king(position.turn) is None
        if outcome := position.outcome():
            return outcome.winner is not None
        return self.quiescence(position, -gain, 1 - gain) <= -gain and not mating_attack(position)

    def quiescence(self, position: Position, alpha: int = -WON, beta: int = WON) -> int:
        """What the side to move wins by captures and promotions, which it may also decline."""
        self._count_node()
        best = 0
        for move in _by_gain(position):
            gain = material_gain(position, move)
            if best >= beta or gain <= max(alpha, best):
                break
            window = gain - beta, gain - max(alpha, best)
            best = max(best, gain - self.quiescence(position.play(move), *window))
        return best

    def _count_node(self) -> None:
        self._nodes += 1
        if self._nodes > _MAX_NODES:
            raise FlawError(Flaw.TOO_HARD_TO_PROVE)


def material_gain(position: Position, move: Move) -> int:
    victim = position.captured_by(move)
    gain = VALUES[victim.kind] if victim else 0
    return gain + VALUES[move.promotion] - VALUES[Kind.PAWN] if move.promotion else gain


def mating_attack(position: Position) -> Move | None:
    """A mate, or else a check after which every reply is mated."""
    if mate := mating_move(position):
        return mate
    for move in position.legal_moves():
        after = position.play(move)
        if after.is_check() and all(mating_move(after.play(it)) for it in after.legal_moves()):
            return move
    return None


def _by_gain(position: Position) -> list[Move]:
    return sorted(position.legal_moves(), key=lambda move: -material_gain(position, move))


def _forcing_first(position: Position) -> list[Move]:
    return sorted(_by_gain(position), key=lambda move: not position.play(move).is_check())
