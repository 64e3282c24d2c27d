"""Collecting stars or pieces, while the other side stands still but takes whatever it can."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

from hanpan.chess import Move, Position, Square, practice_board
from hanpan.learn.errors import Flaw, FlawError
from hanpan.learn.goal import Goal
from hanpan.learn.lesson import Exercise
from hanpan.learn.ruling import SOLVED, Fault, Ruling

_MAX_POSITIONS = 5_000
_MAX_STATES = 100_000


class CollectingReferee:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise

    def judge(self, positions: Sequence[Position], moves: Sequence[Move]) -> Ruling:
        if capture := _capture_of_learner(positions[-1]):
            return Ruling.wrong(Fault.PIECE_TAKEN, capture)
        left = targets_left(self._exercise, moves)
        if not left:
            return SOLVED
        try:
            stuck = shortest_route(positions[-1], left) is None
        except FlawError:
            stuck = False  # too far to tell
        return Ruling.wrong(Fault.DEAD_END) if stuck else Ruling()

    def best(self, positions: Sequence[Position], moves: Sequence[Move]) -> Move | None:
        try:
            route = shortest_route(positions[-1], targets_left(self._exercise, moves))
        except FlawError:
            return None
        return route[0] if route else None


def targets_left(exercise: Exercise, moves: Iterable[Move]) -> frozenset[Square]:
    """The stars, or the squares of the pieces to take, on which no move has landed."""
    start = exercise.start
    theirs = [square for square, piece in start.pieces().items() if piece.color is not start.turn]
    targets = frozenset(exercise.stars if exercise.goal is Goal.STARS else theirs)
    return targets - {move.target for move in moves}


def shortest_route(position: Position, targets: frozenset[Square]) -> tuple[Move, ...] | None:
    """By A* search, with a move for each target as the estimate.

    Raises FlawError if there are too many routes to try.
    """
    order = count()  # breaks ties, since positions don't compare
    queue: list[tuple[int, int, int, Position, frozenset[Square], tuple[Move, ...]]]
    queue = [(len(targets), len(targets), next(order), position, targets, ())]
    shortest, visited = {(position, targets): 0}, set()
    while queue:
        *_rank, position, left, route = heappop(queue)
        if not left:
            return route
        visited.add(position)
        if len(visited) > _MAX_POSITIONS or len(shortest) > _MAX_STATES:
            raise FlawError(Flaw.TOO_HARD_TO_PROVE)
        for move, after in _safe_moves(position):
            rest, length = left - {move.target}, len(route) + 1
            if length < shortest.get((after, rest), length + 1):
                shortest[after, rest] = length
                rank = length + len(rest), len(rest), next(order)
                heappush(queue, (*rank, after, rest, (*route, move)))
    return None


@lru_cache(maxsize=1024)
def _safe_moves(position: Position) -> list[tuple[Move, Position]]:
    moves = practice_board.legal_moves(position)
    played = [(move, practice_board.play(position, move)) for move in moves]
    return [(move, after) for move, after in played if not _capture_of_learner(after)]


def _capture_of_learner(position: Position) -> Move | None:
    for square, piece in position.pieces().items():
        if piece.color is position.turn:
            for attacker in position.attackers(piece.color.opponent, square):
                return Move.from_uci(f"{attacker}{square}")
    return None
