"""Which moves deserve less of a search, or none."""

from math import log

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import PASS
    from hanpan.engine.search.exchange import gains_at_least
    from hanpan.engine.search.frame import Frame, is_noisy
    from hanpan.engine.search.history import capture_merit, quiet_merit
    from hanpan.engine.search.picker import checks_directly
    from hanpan.engine.search.state import State

    _LOGARITHMS = [0] * 64

for _number in range(1, 64):
    _LOGARITHMS[_number] = round(21 * log(_number))  # a product of two is in 1024ths of a ply


def is_hopeless(state: State, frame: Frame, move: int, depth: int, alpha: int, tried: int) -> bool:
    """Whether to skip a move. May also tell the picker to skip the remaining quiet ones."""
    if checks_directly(frame, move):
        return not frame.careful and depth <= 6 and not gains_at_least(frame, move, -100 * depth)
    if is_noisy(frame, move):
        return depth <= 6 and not gains_at_least(
            frame, move, -(200 if frame.careful else 100) * depth
        )
    if tried >= (3 + depth * depth) >> (0 if frame.improving else 1):
        frame.skip_quiets = True
    merit = quiet_merit(state.history, frame, move)
    reduced = max(0, depth - (_base_reduction(depth, tried) >> 10) + (merit >> 13))
    if depth <= 4 and merit < -4000 * depth:
        return True
    if reduced <= 7 and not frame.checkers and frame.static_eval + 90 + 90 * reduced <= alpha:
        return True
    return not gains_at_least(frame, move, -25 * reduced * reduced)


def reduction(
    state: State, frame: Frame, move: int, depth: int, tried: int, on_pv: bool, cut_node: bool
) -> int:
    """The plies to take from the first search of a late move, which has just been made."""
    amount = _base_reduction(depth, tried)
    if is_noisy(frame, move):
        amount -= 1024 + (capture_merit(state.history, frame, move) >> 3)
    else:
        amount -= quiet_merit(state.history, frame, move) >> 3
        if frame.hash_move != PASS and is_noisy(frame, frame.hash_move):
            amount += 700
    if cut_node:
        amount += 900 if frame.careful else 1400
    if not frame.improving:
        amount += 600
    if frame.next.cutoffs > 3 and not frame.careful:
        amount += 700
    if on_pv:
        amount -= 500
    if frame.was_pv:
        amount -= 700
    if frame.next.checkers:
        amount -= 2048 if frame.careful else 1024
    return max(0, amount >> 10)


def _base_reduction(depth: int, tried: int) -> int:
    return 800 + _LOGARITHMS[min(depth, 63)] * _LOGARITHMS[min(tried + 1, 63)]
