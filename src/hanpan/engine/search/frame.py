"""The search stack: a frame for each ply, allocated in advance since the search has no GIL."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import MAX_MOVES, PAWN, QUEEN, bit, origin_of, promotion_of, target_of
    from hanpan.engine.evaluation.incremental import IncrementalBoard
    from hanpan.engine.search.native import MAX_PLY, NO_SCORE

    MAX_FAILED_MOVES = 48

SENTINEL_FRAMES = 4
_NEAR_ROOT_PLIES = 4


class Frame(IncrementalBoard):
    """A position on the path from the root, and the state of its search."""

    if not cython.compiled:
        next: "Frame"
        previous: "Frame"

        def __init__(self) -> None:
            super().__init__()
            self.ply = 0
            self.near_root = False  # where less is pruned, so that sacrifices are found
            self.reversible_plies = 0  # plies since the last irreversible or null move
            self.last_piece_to = 0  # `piece_to_index` of the last move; 0 after a null move
            self.double_extensions = 0
            self.raw_eval = self.static_eval = 0  # before and after correction history
            self.improving = False  # whether the static evaluation is higher than two plies ago
            self.tt_pv = False  # whether the position is a PV node, or was stored as one
            self.threats = 0  # the squares that the opponent attacks
            self.cheaper_threats = [0] * 7  # by kind, those that it attacks with cheaper pieces
            self.killer = 0
            self.move = 0  # the one being searched
            self.cutoff_count = 0  # how many of this position's siblings have failed high
            # The transposition table's entry; `tt_bound` is 0 on a miss.
            self.tt_move = self.tt_score = self.tt_depth = self.tt_bound = 0
            # The move picker's state.
            self.stage = self.cursor = self.queue_length = self.bad_noisy_count = 0
            self.skip_quiets = False
            self.queue = [0] * MAX_MOVES
            self.checking_squares = [0] * 7
            # The moves that were searched and did not raise alpha.
            self.failed_moves = [0] * MAX_FAILED_MOVES
            self.failed_count = 0
            self.pv = [0] * (MAX_PLY + 1)
            self.pv_length = 0


def make_frames() -> "list[Frame]":
    """Sentinel frames precede the root's, so that reading earlier plies needs no bounds check."""
    frames = [Frame() for _ply in range(-SENTINEL_FRAMES, MAX_PLY + 2)]
    for index in range(1, len(frames)):
        frame, previous = frames[index], frames[index - 1]
        frame.ply, frame.previous, previous.next = index - SENTINEL_FRAMES, previous, frame
        frame.near_root = frame.ply < _NEAR_ROOT_PLIES
        previous.static_eval = NO_SCORE
        if frame.ply > 0:
            frame.parent = previous
    return frames


def unlink_frames(frames: "list[Frame]") -> None:
    """Break the cycles, so that the frames are freed now, not at a full garbage collection."""
    for frame in frames:
        frame.previous = frame.parent = None  # type: ignore[assignment]


def is_noisy(frame: Frame, move: int) -> bool:
    """Whether a move is a capture or a promotion to a queen."""
    target = target_of(move)
    if frame.by_side[frame.side ^ 1] & bit(target) or promotion_of(move) == QUEEN:
        return True
    return target == frame.ep_square and frame.kinds[origin_of(move)] == PAWN


def piece_to_index(frame: Frame, move: int) -> int:
    return (frame.side * 7 + frame.kinds[origin_of(move)]) * 64 + target_of(move)


def update_pv(frame: Frame, move: int) -> None:
    frame.pv[0] = move
    for index in range(frame.next.pv_length):
        frame.pv[index + 1] = frame.next.pv[index]
    frame.pv_length = frame.next.pv_length + 1
