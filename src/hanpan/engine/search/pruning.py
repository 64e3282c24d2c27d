"""Pruning and reduction of single moves."""

from math import log

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import NO_MOVE
    from hanpan.engine.search.frame import Frame, is_noisy
    from hanpan.engine.search.history import capture_history, quiet_history
    from hanpan.engine.search.picker import gives_direct_check
    from hanpan.engine.search.see import see_ge
    from hanpan.engine.search.state import SearchState

    _LOGARITHMS = [0] * 64

for _number in range(1, 64):
    _LOGARITHMS[_number] = round(21 * log(_number))  # a product of two is in 1024ths of a ply


def should_prune(
    state: SearchState, frame: Frame, move: int, depth: int, alpha: int, move_count: int
) -> bool:
    """Whether to skip a move. Late move pruning also makes the picker skip later quiet moves."""
    if gives_direct_check(frame, move):
        return not frame.near_root and _see_pruning(frame, move, depth, 100)
    if is_noisy(frame, move):
        return _see_pruning(frame, move, depth, 200 if frame.near_root else 100)
    if _late_move_pruning(frame, depth, move_count):
        frame.skip_quiets = True
    history_score = quiet_history(state.history, frame, move)
    reduced = max(0, depth - (_base_reduction(depth, move_count) >> 10) + (history_score >> 13))
    return (
        _history_pruning(history_score, depth)
        or _futility_pruning(frame, reduced, alpha)
        or _quiet_see_pruning(frame, move, reduced)
    )


def _see_pruning(frame: Frame, move: int, depth: int, margin_per_ply: int) -> bool:
    return depth <= 6 and not see_ge(frame, move, -margin_per_ply * depth)


def _quiet_see_pruning(frame: Frame, move: int, depth: int) -> bool:
    return not see_ge(frame, move, -25 * depth * depth)


def _late_move_pruning(frame: Frame, depth: int, move_count: int) -> bool:
    return move_count >= (3 + depth * depth) >> (0 if frame.improving else 1)


def _history_pruning(history_score: int, depth: int) -> bool:
    return depth <= 4 and history_score < -4000 * depth


def _futility_pruning(frame: Frame, depth: int, alpha: int) -> bool:
    return depth <= 7 and not frame.checkers and frame.static_eval + 90 + 90 * depth <= alpha


def late_move_reduction(
    state: SearchState,
    frame: Frame,
    move: int,
    depth: int,
    move_count: int,
    pv_node: bool,
    cut_node: bool,
) -> int:
    """The plies by which to reduce the first search of a late move, which has just been made."""
    amount = _base_reduction(depth, move_count) + 450
    if is_noisy(frame, move):
        amount -= 1024 + (capture_history(state.history, frame, move) >> 3)
    else:
        amount -= quiet_history(state.history, frame, move) >> 3
        if frame.tt_move != NO_MOVE and is_noisy(frame, frame.tt_move):
            amount += 700
    if cut_node:
        amount += 900 if frame.near_root else 1400
    if not frame.improving:
        amount += 600
    if frame.next.cutoff_count > 3 and not frame.near_root:
        amount += 700
    if pv_node:
        amount -= 500
    if frame.tt_pv:
        amount -= 700
    if frame.next.checkers:
        amount -= 2048 if frame.near_root else 1024
    return max(0, amount >> 10)


def _base_reduction(depth: int, move_count: int) -> int:
    return 800 + _LOGARITHMS[min(depth, 63)] * _LOGARITHMS[min(move_count + 1, 63)]
