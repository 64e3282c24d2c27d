"""The root search with aspiration windows. It validates what Python passes to the search."""

import threading
from collections.abc import Collection, Sequence

from hanpan.chess.rule_sets import RuleSet

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import KING, NO_MOVE, popcount, target_of
    from hanpan.chess.board import copy_board, king_attackers
    from hanpan.chess.move import Move, move_of
    from hanpan.chess.movegen import MoveList
    from hanpan.chess.position import Position
    from hanpan.engine.evaluation.incremental import refresh_incremental
    from hanpan.engine.search.frame import Frame, update_pv
    from hanpan.engine.search.native import INFINITE, MATE, MATE_BOUND, MAX_PLY, seconds
    from hanpan.engine.search.picker import next_move, start_picking
    from hanpan.engine.search.state import (
        MAX_GAME_HISTORY,
        SearchState,
        StopSignal,
        evaluate_node,
        push_move,
    )
    from hanpan.engine.search.transposition import TranspositionTable, probe
    from hanpan.engine.search.tree import search_move


class Searcher(SearchState):
    """Searches one root at a time. `moves` are the root moves, in the last search's order."""

    def __init__(self, table: TranspositionTable, rule_set: RuleSet) -> None:
        SearchState.__init__(self, table, rule_set)
        self.moves = MoveList()
        self.score = 0
        if not cython.compiled:
            self.move_nodes = [0] * 4096  # the nodes spent on each move, by its squares

    def set_root(
        self, positions: "Sequence[Position]", allowed: "Collection[Move]"
    ) -> "list[Move]":
        """Start on the last position. Returns those allowed moves that keep the king safe."""
        if self.moves is None:
            raise TypeError("the searcher was never initialised")
        self.moves.count = 0
        _set_position(self, self.root, list(positions[-1 - MAX_GAME_HISTORY :]))
        self.nodes = 0
        probe(self.table, self.root)
        evaluate_node(self, self.root)
        start_picking(self.root, False)
        while (move := next_move(self, self.root)) != NO_MOVE:
            if move_of(move) in allowed and _is_safe(self, self.root, move):
                self.moves.codes[self.moves.count] = move
                self.moves.count += 1
                self.move_nodes[move & 4095] = 0
        return [move_of(self.moves.codes[index]) for index in range(self.moves.count)]

    def set_limits(self, nodes: int, duration: float, signal: StopSignal) -> None:
        if not isinstance(signal, StopSignal):
            raise TypeError(f"a search is stopped by a StopSignal, not {type(signal).__name__}")
        self.node_limit, self.deadline, self.signal = nodes, seconds() + duration, signal
        self.on_main_thread = threading.current_thread() is threading.main_thread()
        self.aborted = False

    def search(self, first: int, depth: int, guess: int) -> "tuple[int, list[Move]] | None":
        """Find the best of the root moves from `first` on, and move it there.

        Returns its score and line, or None if the search was aborted before it had one.
        """
        if not (0 <= first < self.moves.count and 0 < depth < MAX_PLY and abs(guess) <= MATE):
            raise ValueError("no such root move, depth or score")
        _search_without_gil(self, first, depth, guess)
        if self.interruption is not None:
            interruption, self.interruption = self.interruption, None
            raise interruption
        line = [move_of(self.root.pv[index]) for index in range(self.root.pv_length)]
        return (self.score, line) if line else None

    def move_count(self) -> int:
        return self.moves.count

    def best_move_node_fraction(self) -> float:
        """The fraction of all nodes that were spent on the first root move."""
        return self.move_nodes[self.moves.codes[0] & 4095] / float(max(1, self.nodes))


def _set_position(searcher: Searcher, root: Frame, positions: "list[Position]") -> None:
    if not positions or not all([isinstance(given, Position) for given in positions]):  # noqa: C419
        raise TypeError("a search starts from one or more Positions")
    position = positions[len(positions) - 1]
    if popcount(position.by_kind[KING]) != 2:
        raise ValueError("a search needs both kings")
    copy_board(root, position)
    root.has_check = True  # under any rules, only moves that keep the king safe are searched
    root.checkers = king_attackers(root, root.side)
    refresh_incremental(root)
    # If the draw after fifty moves was not claimed, play for the win until seventy-five.
    searcher.draw_plies = 100 if root.halfmoves < 100 else MAX_GAME_HISTORY
    root.reversible_plies = min(root.halfmoves, len(positions) - 1)
    for back in range(root.reversible_plies + 1):
        position = positions[len(positions) - 1 - back]
        searcher.keys[MAX_GAME_HISTORY - back] = position.key


def _is_safe(searcher: Searcher, root: Frame, move: int) -> bool:
    """Whether a move neither takes a king nor leaves its own attacked, as rules may allow."""
    if root.kinds[target_of(move)] == KING:
        return False
    push_move(searcher, root, move)
    return not king_attackers(root.next, root.side)


def _search_without_gil(searcher: Searcher, first: int, depth: int, guess: int) -> None:
    with cython.nogil:
        _aspiration_search(searcher, first, depth, guess)


def _aspiration_search(searcher: Searcher, first: int, depth: int, guess: int) -> None:
    """Search in a narrow window around the guess, and widen it until the score falls inside."""
    searcher.root_depth = depth
    searcher.root.pv_length = 0
    searcher.root.tt_pv = searcher.root.improving = True
    delta = 14 + abs(guess) // 16 if depth >= 4 else 2 * INFINITE
    alpha, beta = max(-INFINITE, guess - delta), min(INFINITE, guess + delta)
    while True:
        score = _search_root_moves(searcher, searcher.root, first, depth, alpha, beta)
        if searcher.aborted or alpha < score < beta:
            return
        delta += delta >> 1
        if score <= alpha:
            alpha, beta = max(-INFINITE, score - delta), (alpha + beta + 2) >> 1
            depth = searcher.root_depth
        else:
            beta = min(INFINITE, score + delta)
            if abs(score) < MATE_BOUND:  # after a fail high, search again at a lower depth
                depth = max(depth - 1, searcher.root_depth - 2)


def _search_root_moves(
    searcher: Searcher, root: Frame, first: int, depth: int, alpha: int, beta: int
) -> int:
    best = -INFINITE
    for index in range(first, searcher.moves.count):
        move, nodes = searcher.moves.codes[index], searcher.nodes
        score = search_move(searcher, root, move, depth, 0, alpha, beta, index - first, False)
        searcher.move_nodes[move & 4095] += searcher.nodes - nodes
        if searcher.aborted:
            break
        best = max(best, score)
        if score > alpha:
            alpha = searcher.score = score
            update_pv(root, move)
            for place in range(index, first, -1):
                searcher.moves.codes[place] = searcher.moves.codes[place - 1]
            searcher.moves.codes[first] = move
            if score >= beta:
                break
    return best
