"""What the search keeps for each ply. Frames are made in advance, since searching has no GIL."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import EMPTY, MOST_MOVES, PAWN, QUEEN, origin_of, promotion_of, target_of
    from hanpan.engine.evaluation.tracking import TrackedBoard
    from hanpan.engine.search.native import DEEPEST, NO_SCORE

    MOST_FAILURES = 48

BLANKS = 4
_CAREFUL_PLIES = 6


class Frame(TrackedBoard):
    """A position on the path from the root, and the state of its search."""

    if not cython.compiled:
        next: "Frame"
        previous: "Frame"

        def __init__(self) -> None:
            super().__init__()
            self.ply = 0
            self.careful = False  # near the root, where looking for sacrifices costs little
            self.reversible = 0  # how many plies back a repetition could lie
            self.arrival = 0  # `piece_and_target` of the move that led here; 0 after a pass
            self.double_extensions = 0
            self.raw_eval = self.static_eval = 0  # before and after correction
            self.improving = self.was_pv = False
            self.threats = 0  # the squares that the opponent attacks
            self.killer = 0
            self.move = 0  # the one being searched
            self.cutoffs = 0  # how many of this position's siblings have failed high
            # What the transposition table knows; `hash_bound` is 0 if nothing.
            self.hash_move = self.hash_score = self.hash_depth = self.hash_bound = 0
            # The picker's state.
            self.stage = self.cursor = self.queued = self.deferred = 0
            self.skip_quiets = False
            self.queue = [0] * MOST_MOVES
            self.checking_squares = [0] * 7
            # The moves that were searched and fell short.
            self.failures = [0] * MOST_FAILURES
            self.failure_count = 0
            self.pv = [0] * (DEEPEST + 1)
            self.pv_length = 0


def make_frames() -> "list[Frame]":
    """Blank frames lie before the root's, so that looking back needs no test."""
    frames = [Frame() for _ply in range(-BLANKS, DEEPEST + 2)]
    for index in range(1, len(frames)):
        frame, previous = frames[index], frames[index - 1]
        frame.ply, frame.previous, previous.next = index - BLANKS, previous, frame
        frame.careful = frame.ply < _CAREFUL_PLIES
        previous.static_eval = NO_SCORE
    return frames


def unlink_frames(frames: "list[Frame]") -> None:
    """Break the cycles, so that the frames are freed now, not at a full garbage collection."""
    for frame in frames:
        frame.previous = None  # type: ignore[assignment]


def is_noisy(frame: Frame, move: int) -> bool:
    """Whether a move takes something or makes a queen."""
    target = target_of(move)
    if frame.kinds[target] != EMPTY or promotion_of(move) == QUEEN:
        return True
    return target == frame.passant and frame.kinds[origin_of(move)] == PAWN


def piece_and_target(frame: Frame, move: int) -> int:
    return (frame.side * 7 + frame.kinds[origin_of(move)]) * 64 + target_of(move)


def extend_pv(frame: Frame, move: int) -> None:
    frame.pv[0] = move
    for index in range(frame.next.pv_length):
        frame.pv[index + 1] = frame.next.pv[index]
    frame.pv_length = frame.next.pv_length + 1
