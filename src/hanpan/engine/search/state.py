"""The state of a search, and the steps that every kind of node shares.

Rules without check are searched as if they had it, since a move that leaves the king attacked
loses at once. The one difference is that stalemate then loses, if the side has any move at all.
"""

from hanpan.chess.rule_sets import RuleSet

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import BB_ALL, BB_EMPTY, NULL_MOVE, PAWN, check_signals
    from hanpan.chess.board import make_move
    from hanpan.chess.movegen import MoveList, generate
    from hanpan.engine.evaluation.evaluator import evaluate
    from hanpan.engine.evaluation.incremental import update_incremental
    from hanpan.engine.search.frame import (
        SENTINEL_FRAMES,
        Frame,
        make_frames,
        piece_to_index,
        unlink_frames,
    )
    from hanpan.engine.search.history import History, eval_correction
    from hanpan.engine.search.native import (
        INFINITE,
        MATE,
        MATE_BOUND,
        MAX_PLY,
        NO_SCORE,
        NODES_PER_POLL,
        seconds,
    )
    from hanpan.engine.search.transposition import TranspositionTable, prefetch_entry, tt_cutoff

    MAX_GAME_HISTORY = 150  # the seventy-five-move rule ends a game before more could repeat

_SECONDS_BETWEEN_SIGNALS = 0.02


class StopSignal:
    """Ends the searches that were given it, from any thread, whether they have begun or not."""

    def __init__(self) -> None:
        self.stopped = False

    def stop(self) -> None:
        self.stopped = True


class SearchState:
    if not cython.compiled:
        frames: "list[Frame] | None" = None

    def __init__(self, table: TranspositionTable, rule_set: RuleSet) -> None:
        if not isinstance(table, TranspositionTable) or not table.buckets:
            raise TypeError("a search needs a TranspositionTable")
        self.frames = make_frames()
        self.root = self.frames[SENTINEL_FRAMES]
        self.rule_set = rule_set
        self.king_capture_wins = not rule_set.has_check
        self.table = table
        self.history = History()
        self.scratch = MoveList()
        self.signal = StopSignal()
        self.interruption: BaseException | None = None
        self.aborted = self.on_main_thread = False
        self.nodes = self.node_limit = self.root_depth = 0
        self.deadline = self.next_signal_check = 0.0
        self.draw_plies = 100
        if not cython.compiled:
            self.keys = [0] * (MAX_GAME_HISTORY + MAX_PLY + 2)  # the root's is at MAX_GAME_HISTORY

    def __del__(self) -> None:
        unlink_frames(self.frames or [])


def push_move(state: SearchState, frame: Frame, move: int) -> None:
    """Fill the next frame with the position after a move or a null move."""
    make_move(frame.next, frame, move)
    frame.move = move
    prefetch_entry(state.table, frame.next.key)
    update_incremental(frame.next, frame)
    state.keys[MAX_GAME_HISTORY + frame.next.ply] = frame.next.key
    frame.next.double_extensions = frame.double_extensions
    if move == NULL_MOVE:
        frame.next.last_piece_to = frame.next.reversible_plies = 0
    else:
        frame.next.last_piece_to = piece_to_index(frame, move)
        frame.next.reversible_plies = frame.reversible_plies + 1 if frame.next.halfmoves else 0


def enter_node(state: SearchState, frame: Frame) -> int:
    """Count a node. Return its score if it needs no search, else NO_SCORE."""
    frame.pv_length = 0
    state.nodes += 1
    if state.nodes >= state.node_limit:
        state.aborted = True
    elif state.nodes % NODES_PER_POLL == 0:
        poll_limits(state)
    if state.aborted or _is_repetition(state, frame) or _is_insufficient_material(state, frame):
        return 0
    if frame.halfmoves >= state.draw_plies:
        return 0 if generate(frame, state.scratch, BB_ALL, BB_ALL) else no_move_score(state, frame)
    return evaluate(frame, not state.king_capture_wins) if frame.ply >= MAX_PLY else NO_SCORE


def poll_limits(state: SearchState) -> None:
    """Abort at the deadline, on the stop signal or on Ctrl-C."""
    now = seconds()
    if state.signal.stopped or now >= state.deadline:
        state.aborted = True
    elif state.on_main_thread and now >= state.next_signal_check:
        state.next_signal_check = now + _SECONDS_BETWEEN_SIGNALS
        _run_signal_handlers(state)


def _run_signal_handlers(state: SearchState) -> None:
    """Take the GIL to let Ctrl-C through. The root raises it once the search has unwound."""
    try:
        check_signals()
    except BaseException as error:
        state.interruption = error
        state.aborted = True


def _is_repetition(state: SearchState, frame: Frame) -> bool:
    """A position is a draw if it occurred once since the root, or twice in all."""
    seen = False
    for back in range(4, frame.reversible_plies + 1, 2):
        if state.keys[MAX_GAME_HISTORY + frame.ply - back] == frame.key:
            if seen or back < frame.ply:
                return True
            seen = True
    return False


def _is_insufficient_material(state: SearchState, frame: Frame) -> bool:
    return frame.phase <= 1 and not frame.by_kind[PAWN] and not state.king_capture_wins


def no_move_score(state: SearchState, frame: Frame) -> int:
    """The score of a side that has no move which keeps its king safe."""
    if not state.king_capture_wins:
        return frame.ply - MATE if frame.checkers else 0
    checkers = frame.checkers
    frame.has_check, frame.checkers = False, BB_EMPTY
    unsafe_moves = generate(frame, state.scratch, BB_ALL, BB_ALL)
    frame.has_check, frame.checkers = True, checkers
    return frame.ply + 2 - MATE if unsafe_moves else 0


def evaluate_node(state: SearchState, frame: Frame) -> int:
    """Set a probed frame's static evaluation. Return it, or the stored score if more exact."""
    if frame.checkers:
        frame.static_eval = NO_SCORE
        return -INFINITE
    if frame.raw_eval == NO_SCORE:
        frame.raw_eval = evaluate(frame, not state.king_capture_wins)
    # Scale the score towards zero as the halfmove clock rises.
    damping = frame.raw_eval * min(frame.halfmoves, 150) >> 8
    frame.static_eval = frame.raw_eval - damping + eval_correction(state.history, frame)
    if abs(frame.tt_score) < MATE_BOUND and tt_cutoff(frame, frame.static_eval):
        return frame.tt_score
    return frame.static_eval
