"""Principal variation search below the root.

A node with a window wider than one is on the main line. A `cut_node` is expected to fail high.
Once `state.halted` is set, scores mean nothing, and nothing may be learnt from them.
"""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import KING, PASS, PAWN
    from hanpan.engine.search.exchange import gains_at_least
    from hanpan.engine.search.frame import MOST_FAILURES, Frame, extend_pv, is_noisy
    from hanpan.engine.search.history import learn_correction, reward, reward_last_move
    from hanpan.engine.search.native import EXACT, INFINITE, LOWER, MATE, MATING, NO_SCORE, UPPER
    from hanpan.engine.search.picker import next_move, only_losing_captures_left, start_picking
    from hanpan.engine.search.pruning import is_hopeless, reduction
    from hanpan.engine.search.quiescence import quiesce
    from hanpan.engine.search.state import State, appraise, descend, enter, stuck
    from hanpan.engine.search.table import probe, settles, store


def search(state: State, frame: Frame, depth: int, alpha: int, beta: int, cut_node: bool) -> int:
    if depth <= 0:
        return quiesce(state, frame, alpha, beta)
    score = enter(state, frame)
    if score != NO_SCORE:
        return score
    on_pv = beta - alpha > 1
    alpha, beta = max(alpha, frame.ply - MATE), min(beta, MATE - frame.ply - 1)
    if alpha >= beta:  # a quicker mate is known
        return alpha

    probe(state.table, frame)
    if not on_pv and frame.hash_depth >= depth and frame.quiet_plies < 90 and settles(frame, beta):
        return frame.hash_score
    frame.was_pv = frame.was_pv or on_pv
    guess = appraise(state, frame)
    frame.improving = _is_improving(frame)
    frame.next.killer = PASS
    frame.next.cutoffs = 0

    if not on_pv and guess >= beta and abs(beta) < MATING:
        score = _prove_without_moving(state, frame, depth, beta, guess, cut_node)
        if score >= beta:
            return score
    if not on_pv and depth >= 5 and not frame.checkers and abs(beta) < MATING - 200:
        score = _prove_by_capture(state, frame, depth, beta + 200)
        if score >= beta + 200:
            return score
    if depth >= 4 and frame.hash_move == PASS and (on_pv or cut_node):
        depth -= 1  # without a move to try first, a shallower search finds one more cheaply

    extension = 0
    if _may_be_singular(state, frame, depth):
        # Extend the table's move if all others fall well short of it.
        bar = frame.hash_score - 3 * depth // 2
        score = _search_moves(state, frame, (depth - 1) >> 1, bar - 1, bar, cut_node, 0, True)
        if score >= bar >= beta and not on_pv:
            return bar
        if score < bar:
            extension = 2 if not on_pv and score < bar - 20 and frame.double_extensions < 6 else 1
        elif frame.hash_score >= beta or cut_node:
            extension = -1
    return _search_moves(state, frame, depth, alpha, beta, cut_node, extension, False)


def _is_improving(frame: Frame) -> bool:
    if frame.checkers:
        return False
    earlier = frame.previous.previous.static_eval
    return earlier == NO_SCORE or frame.static_eval > earlier


def _prove_without_moving(
    state: State, frame: Frame, depth: int, beta: int, guess: int, cut_node: bool
) -> int:
    """A score of at least `beta` if the side is far ahead, or stays ahead after a pass."""
    margin = (60 + 25 * depth if frame.careful else 55 + 3 * depth) * depth
    if depth <= 7 and guess - margin + (50 if frame.improving else 0) >= beta:
        return (guess + beta) >> 1
    pieces = frame.by_side[frame.side] & ~(frame.by_kind[PAWN] | frame.by_kind[KING])
    if depth < 3 or not frame.arrival or not pieces or frame.phase <= 2:  # zugzwang is likely
        return -INFINITE
    descend(state, frame, PASS)
    remaining = depth - 4 - depth // 4 - min(3, (guess - beta) // 200)
    if frame.careful or depth >= 5:
        remaining = max(1, remaining)  # quiescence alone would miss a threat of mate
    score = -search(state, frame.next, remaining, -beta, 1 - beta, not cut_node)
    return beta if score >= MATING else score


def _prove_by_capture(state: State, frame: Frame, depth: int, bar: int) -> int:
    """A capture that clears a high bar in a shallow search would clear beta in a deep one."""
    if frame.hash_depth >= depth - 3 and frame.hash_score < bar:
        return -INFINITE
    start_picking(frame, True)
    while True:
        move = next_move(state, frame)
        if move == PASS or only_losing_captures_left(frame):
            return -INFINITE
        if gains_at_least(frame, move, bar - frame.static_eval):
            descend(state, frame, move)
            score = -quiesce(state, frame.next, -bar, 1 - bar)
            if score >= bar:
                score = -search(state, frame.next, depth - 4, -bar, 1 - bar, False)
            if score >= bar and not state.halted:
                store(state.table, frame, move, score, depth - 3, LOWER)
                return score


def _may_be_singular(state: State, frame: Frame, depth: int) -> bool:
    if depth < 6 or frame.hash_move == PASS or frame.ply >= 2 * state.root_depth:
        return False
    if frame.hash_depth < depth - 3 or not frame.hash_bound & LOWER:
        return False
    return abs(frame.hash_score) < MATING


def _search_moves(
    state: State,
    frame: Frame,
    depth: int,
    alpha: int,
    beta: int,
    cut_node: bool,
    hash_extension: int,
    without_hash_move: bool,
) -> int:
    best, best_move, tried = -INFINITE, PASS, 0
    frame.failure_count = 0
    start_picking(frame, False)
    while alpha < beta:
        move = next_move(state, frame)
        if move == PASS:
            break
        if without_hash_move and move == frame.hash_move:
            continue
        if best > -MATING and frame.phase and is_hopeless(state, frame, move, depth, alpha, tried):
            tried += 1
            continue
        extension = hash_extension if move == frame.hash_move else 0
        score = search_move(state, frame, move, depth, extension, alpha, beta, tried, cut_node)
        if state.halted:
            return 0
        tried += 1
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
            extend_pv(frame, move)
        elif frame.failure_count < MOST_FAILURES:
            frame.failures[frame.failure_count] = move
            frame.failure_count += 1
    if without_hash_move:
        frame.pv_length = 0
        return best if tried else alpha
    if not tried:
        return stuck(state, frame)
    _learn(state, frame, best_move, best, depth, beta, cut_node)
    return best


def search_move(
    state: State,
    frame: Frame,
    move: int,
    depth: int,
    extension: int,
    alpha: int,
    beta: int,
    tried: int,
    cut_node: bool,
) -> int:
    """Make a move and score it. A later move must first beat alpha in a cheaper search."""
    descend(state, frame, move)
    if extension == 2:
        frame.next.double_extensions += 1
    elif not extension and frame.next.checkers and frame.careful:
        extension = 1 if gains_at_least(frame, move, 0) else 0
    on_pv, full = beta - alpha > 1, depth - 1 + extension
    if tried:
        reduced = full
        if depth >= (3 if frame.careful else 2) and tried >= (2 if on_pv else 1):
            reduced = max(1, full - reduction(state, frame, move, depth, tried, on_pv, cut_node))
        expect_cut = reduced < full or not cut_node
        score = -search(state, frame.next, reduced, -alpha - 1, -alpha, expect_cut)
        if score > alpha and reduced < full:
            if score > alpha + 50 + 4 * full and frame.ply and frame.ply < state.root_depth:
                full += 1  # a late move that does this well deserves a closer look
            score = -search(state, frame.next, full, -alpha - 1, -alpha, not cut_node)
        if score <= alpha or not on_pv:
            return score
    return -search(state, frame.next, full, -beta, -alpha, not on_pv and not cut_node)


def _learn(
    state: State, frame: Frame, move: int, score: int, depth: int, beta: int, cut_node: bool
) -> None:
    bound = LOWER if score >= beta else UPPER if move == PASS else EXACT
    if bound == LOWER:
        frame.cutoffs += 1
        reward(state.history, frame, move, depth)
    elif bound == UPPER and cut_node:  # the opponent's move was better than expected
        reward_last_move(state.history, frame, min(1200, 140 * depth))
    store(state.table, frame, move, score, depth, bound)
    if frame.checkers or abs(score) >= MATING or (move != PASS and is_noisy(frame, move)):
        return
    if bound & (LOWER if score > frame.static_eval else UPPER):
        learn_correction(state.history, frame, score, depth)
