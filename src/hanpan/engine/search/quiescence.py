"""Playing out the captures at the end of a line, so that only calm positions are evaluated."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import EVERYWHERE, PASS
    from hanpan.chess.movegen import generate
    from hanpan.engine.search.exchange import gains_at_least, immediate_gain
    from hanpan.engine.search.frame import Frame
    from hanpan.engine.search.native import INFINITE, LOWER, MATING, NO_SCORE, UPPER
    from hanpan.engine.search.picker import next_move, only_losing_captures_left, start_picking
    from hanpan.engine.search.state import State, appraise, descend, enter, stuck
    from hanpan.engine.search.table import probe, settles, store


def quiesce(state: State, frame: Frame, alpha: int, beta: int) -> int:
    score = enter(state, frame)
    if score != NO_SCORE:
        return score
    probe(state.table, frame)
    if beta - alpha == 1 and settles(frame, beta):
        return frame.hash_score
    if _is_cornered(state, frame):
        return stuck(state, frame)
    standing = appraise(state, frame)
    if standing >= beta:
        if not frame.hash_bound:
            store(state.table, frame, PASS, standing, 0, LOWER)
        return standing
    return _try_captures(state, frame, max(alpha, standing), beta, standing)


def _is_cornered(state: State, frame: Frame) -> bool:
    """Stalemate is worth a look only when a side has nothing but its king."""
    ours = frame.by_side[frame.side]
    return not ours & (ours - 1) and not generate(frame, state.scratch, ours, EVERYWHERE)


def _try_captures(state: State, frame: Frame, alpha: int, beta: int, best: int) -> int:
    """In check, quiet moves are tried too, until one of them escapes mate."""
    best_move = PASS
    start_picking(frame, not frame.checkers)
    while True:
        move = next_move(state, frame)
        if move == PASS or (best > -MATING and only_losing_captures_left(frame)):
            break
        if not frame.checkers and _is_futile(frame, move, alpha):
            continue
        descend(state, frame, move)
        score = -quiesce(state, frame.next, -beta, -alpha)
        if state.halted:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
            if score >= beta:
                break
        if best > -MATING:
            frame.skip_quiets = True
    if best == -INFINITE:
        return stuck(state, frame)
    store(state.table, frame, best_move, best, 0, LOWER if best >= beta else UPPER)
    return best


def _is_futile(frame: Frame, move: int, alpha: int) -> bool:
    if frame.static_eval + 150 + immediate_gain(frame, move) * 3 // 2 <= alpha:
        return True
    return frame.static_eval + 120 <= alpha and not gains_at_least(frame, move, 1)
