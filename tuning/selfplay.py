"""Quick games of the engine against itself, and quiet positions on and beside their lines."""

from contextlib import suppress
from math import inf

from hanpan.chess import Kind, Position, Square
from hanpan.engine import StopSignal
from hanpan.engine.search.root import Searcher
from hanpan.engine.search.see import winning_capture
from hanpan.engine.search.transposition import TranspositionTable

DEPTH = 2
USUAL_START = 518  # its number in Chess960
DECIDED, LOPSIDED = 1600, 450  # centipawns
MAX_REVERSIBLE_PLIES = 14
SIDELINES = 4  # from each quiet position of a game that is not lopsided
BLUNDER_CHANCE = 0.06  # that a sideline keeps a move which loses material
MOVES_PER_POSITION = 3


class SelfPlay:
    def __init__(self, rng):
        self.rng = rng
        self.searcher = Searcher(TranspositionTable(1), Position.start("chess960").rule_set)
        self.searcher.set_limits(1 << 62, inf, StopSignal())

    def samples(self):
        """One game's positions, each with moves that lead to quiet positions."""
        for position, best, score in self.game():
            if position.is_capture(best) or position.is_check():
                continue
            yield position, self.quiet_moves(position, [best])
            for _sideline in range(SIDELINES if abs(score) < LOPSIDED else 1):
                end = self.sideline(position, self.rng.randint(2, 7))
                yield end, self.quiet_moves(end, [])

    def game(self):
        """Each position with the move played and its score, until the game is decided or stalls."""
        positions, score = [self.opening()], 0
        while abs(score) < DECIDED and positions[-1].halfmove_clock < MAX_REVERSIBLE_PLIES:
            self.searcher.table.new_search()
            if not self.searcher.set_root(positions, set(positions[-1].legal_moves())):
                return
            score, line = self.searcher.search(0, DEPTH, 0)
            yield positions[-1], line[0], score
            positions.append(positions[-1].play(line[0]))

    def opening(self):
        """A few random moves. Some games start from Chess960, or with pieces missing."""
        number = self.rng.randrange(960) if self.rng.random() < 0.1 else USUAL_START
        position = Position.start("chess960", number)
        if self.rng.random() < 0.15:
            position = self.without_some_pieces(position)
        return self.sideline(position, self.rng.randint(2, 12))

    def without_some_pieces(self, position):
        """Most pieces are removed from both sides alike."""
        share = self.rng.random() * 0.8
        for square, piece in position.pieces().items():
            if square.rank < 2 and piece.kind is not Kind.KING and self.rng.random() < share:
                position = self.mostly_without(position, square)
                position = self.mostly_without(position, Square(square ^ 56))
        return position

    def mostly_without(self, position, square):
        if self.rng.random() < 0.9:
            with suppress(ValueError):  # it would expose the king of the side not to move
                return position.with_piece(square, None)
        return position

    def sideline(self, position, plies):
        """The end of random moves, which seldom leave material hanging and never overlook it."""
        while plies > 0 and (moves := position.legal_moves()):
            after = position.play(self.rng.choice(moves))
            if winning_capture(after) and self.rng.random() > BLUNDER_CHANCE:
                plies -= 0.2  # so that the line ends where every move loses material
                continue
            while capture := winning_capture(after):
                after = after.play(capture)
            position, plies = after, plies - 1
        return position

    def quiet_moves(self, position, preferred):
        """Moves that lead to quiet positions, each with that position."""
        moves, found = position.legal_moves(), {}
        for move in preferred + self.rng.choices(moves, k=6) if moves else []:
            after = position.play(move)
            if not (after.is_check() or winning_capture(after) or position.is_castling(move)):
                found[str(move)] = after
                if len(found) == MOVES_PER_POSITION:
                    break
        return found
