"""Principal variation search below the root.

A PV node has a window wider than one. A `cut_node` is expected to fail high.
Once `state.aborted` is set, scores are invalid, and must not be stored in any table.
"""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import KING, NO_MOVE, NULL_MOVE, PAWN
    from hanpan.engine.search.frame import MAX_FAILED_MOVES, Frame, is_noisy, update_pv
    from hanpan.engine.search.history import (
        update_correction_history,
        update_histories,
        update_last_move_history,
    )
    from hanpan.engine.search.native import (
        EXACT,
        INFINITE,
        LOWER_BOUND,
        MATE,
        MATE_BOUND,
        NO_SCORE,
        UPPER_BOUND,
    )
    from hanpan.engine.search.picker import next_move, only_bad_captures_left, start_picking
    from hanpan.engine.search.pruning import late_move_reduction, should_prune
    from hanpan.engine.search.quiescence import qsearch
    from hanpan.engine.search.see import see_ge
    from hanpan.engine.search.state import (
        SearchState,
        enter_node,
        evaluate_node,
        no_move_score,
        push_move,
    )
    from hanpan.engine.search.transposition import probe, store, tt_cutoff

_TEMPO = 40  # the centipawns that a side loses, in a static evaluation, by giving up the move


def search(
    state: SearchState, frame: Frame, depth: int, alpha: int, beta: int, cut_node: bool
) -> int:
    if depth <= 0:
        return qsearch(state, frame, alpha, beta)
    score = enter_node(state, frame)
    if score != NO_SCORE:
        return score
    pv_node = beta - alpha > 1
    alpha, beta = max(alpha, frame.ply - MATE), min(beta, MATE - frame.ply - 1)
    if alpha >= beta:  # mate distance pruning
        return alpha

    probe(state.table, frame)
    if not pv_node and frame.tt_depth >= depth and frame.halfmoves < 90 and tt_cutoff(frame, beta):
        return frame.tt_score
    frame.tt_pv = frame.tt_pv or pv_node
    estimate = evaluate_node(state, frame)
    frame.improving = _is_improving(frame)
    frame.next.killer = NO_MOVE
    frame.next.cutoff_count = 0
    _credit_last_move(state, frame)

    if not pv_node and estimate >= beta and abs(beta) < MATE_BOUND:
        if _reverse_futility(frame, depth, beta, estimate):
            return (estimate + beta) >> 1
        score = _null_move(state, frame, depth, beta, estimate, cut_node)
        if score >= beta:
            return score
    if not pv_node and depth >= 5 and not frame.checkers and abs(beta) < MATE_BOUND - 200:
        score = _probcut(state, frame, depth, beta + 200)
        if score >= beta + 200:
            return score
    if depth >= 4 and frame.tt_move == NO_MOVE and (pv_node or cut_node):
        depth -= 1  # internal iterative reduction

    extension = 0
    if _may_be_singular(state, frame, depth):
        # Singular extension: extend the stored move if all others score well below it.
        singular_beta = frame.tt_score - 3 * depth // 2
        score = _search_moves(
            state, frame, (depth - 1) >> 1, singular_beta - 1, singular_beta, cut_node, 0, True
        )
        if score >= singular_beta >= beta and not pv_node:
            return singular_beta  # multi-cut: another move beats beta too
        if score < singular_beta:
            by_far = not pv_node and score < singular_beta - 20
            extension = 2 if by_far and frame.double_extensions < 6 else 1
        elif frame.tt_score >= beta or cut_node:
            extension = -1  # negative extension
    return _search_moves(state, frame, depth, alpha, beta, cut_node, extension, False)


def _is_improving(frame: Frame) -> bool:
    if frame.checkers:
        return False
    earlier = frame.previous.previous.static_eval
    return earlier == NO_SCORE or frame.static_eval > earlier


def _credit_last_move(state: SearchState, frame: Frame) -> None:
    """Give the last move a history bonus or penalty, by how it changed the static evaluation."""
    if not frame.checkers and frame.previous.static_eval != NO_SCORE:
        gain = _TEMPO - frame.static_eval - frame.previous.static_eval
        update_last_move_history(state.history, frame, max(-600, min(600, 8 * gain)))


def _reverse_futility(frame: Frame, depth: int, beta: int, estimate: int) -> bool:
    """Whether the evaluation is so far above `beta` that the node needs no search."""
    margin = (60 + 25 * depth if frame.near_root else 55 + 3 * depth) * depth
    return depth <= 7 and estimate - margin + (50 if frame.improving else 0) >= beta


def _null_move(
    state: SearchState, frame: Frame, depth: int, beta: int, estimate: int, cut_node: bool
) -> int:
    """Null move pruning: the score of a reduced search after passing, or -INFINITE if unsafe."""
    pieces = frame.by_side[frame.side] & ~(frame.by_kind[PAWN] | frame.by_kind[KING])
    if depth < 3 or not frame.last_piece_to or not pieces or frame.phase <= 2:  # risk of zugzwang
        return -INFINITE
    push_move(state, frame, NULL_MOVE)
    reduced_depth = depth - 4 - depth // 4 - min(3, (estimate - beta) // 200)
    if frame.near_root or depth >= 5:
        reduced_depth = max(1, reduced_depth)  # quiescence alone would miss a threat of mate
    score = -search(state, frame.next, reduced_depth, -beta, 1 - beta, not cut_node)
    return beta if score >= MATE_BOUND else score


def _probcut(state: SearchState, frame: Frame, depth: int, probcut_beta: int) -> int:
    """ProbCut: a capture that reaches a raised beta in a shallow search is taken as a cutoff."""
    if frame.tt_depth >= depth - 3 and frame.tt_score < probcut_beta:
        return -INFINITE
    start_picking(frame, True)
    while True:
        move = next_move(state, frame)
        if move == NO_MOVE or only_bad_captures_left(frame):
            return -INFINITE
        if see_ge(frame, move, probcut_beta - frame.static_eval):
            push_move(state, frame, move)
            score = -qsearch(state, frame.next, -probcut_beta, 1 - probcut_beta)
            if score >= probcut_beta:
                score = -search(
                    state, frame.next, depth - 4, -probcut_beta, 1 - probcut_beta, False
                )
            if score >= probcut_beta and not state.aborted:
                store(state.table, frame, move, score, depth - 3, LOWER_BOUND)
                return score


def _may_be_singular(state: SearchState, frame: Frame, depth: int) -> bool:
    if depth < 6 or frame.tt_move == NO_MOVE or frame.ply >= 2 * state.root_depth:
        return False
    if frame.tt_depth < depth - 3 or not frame.tt_bound & LOWER_BOUND:
        return False
    return abs(frame.tt_score) < MATE_BOUND


def _search_moves(
    state: SearchState,
    frame: Frame,
    depth: int,
    alpha: int,
    beta: int,
    cut_node: bool,
    tt_extension: int,
    exclude_tt_move: bool,
) -> int:
    best, best_move, move_count = -INFINITE, NO_MOVE, 0
    frame.failed_count = 0
    start_picking(frame, False)
    while alpha < beta:
        move = next_move(state, frame)
        if move == NO_MOVE:
            break
        if exclude_tt_move and move == frame.tt_move:
            continue
        may_prune = best > -MATE_BOUND and frame.phase != 0
        if may_prune and should_prune(state, frame, move, depth, alpha, move_count):
            move_count += 1
            continue
        extension = tt_extension if move == frame.tt_move else 0
        score = search_move(state, frame, move, depth, extension, alpha, beta, move_count, cut_node)
        if state.aborted:
            return 0
        move_count += 1
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
            update_pv(frame, move)
        elif frame.failed_count < MAX_FAILED_MOVES:
            frame.failed_moves[frame.failed_count] = move
            frame.failed_count += 1
    if exclude_tt_move:
        frame.pv_length = 0
        return best if move_count else alpha
    if not move_count:
        return no_move_score(state, frame)
    _update_tables(state, frame, best_move, best, depth, beta, cut_node)
    return best


def search_move(
    state: SearchState,
    frame: Frame,
    move: int,
    depth: int,
    extension: int,
    alpha: int,
    beta: int,
    move_count: int,
    cut_node: bool,
) -> int:
    """Make a move and score it. A later move must first beat alpha in a null-window search."""
    push_move(state, frame, move)
    if extension == 2:
        frame.next.double_extensions += 1
    elif not extension and frame.next.checkers and frame.near_root:
        extension = 1 if see_ge(frame, move, 0) else 0  # check extension
    pv_node, new_depth = beta - alpha > 1, depth - 1 + extension
    if move_count:
        reduced_depth = new_depth
        if depth >= (3 if frame.near_root else 2) and move_count >= (2 if pv_node else 1):
            plies = late_move_reduction(state, frame, move, depth, move_count, pv_node, cut_node)
            reduced_depth = max(1, new_depth - plies)
        expect_cut = reduced_depth < new_depth or not cut_node
        score = -search(state, frame.next, reduced_depth, -alpha - 1, -alpha, expect_cut)
        if score > alpha and reduced_depth < new_depth:
            if score > alpha + 50 + 4 * new_depth and frame.ply and frame.ply < state.root_depth:
                new_depth += 1  # search deeper when the reduced search beat alpha by far
            score = -search(state, frame.next, new_depth, -alpha - 1, -alpha, not cut_node)
        if score <= alpha or not pv_node:
            return score
    return -search(state, frame.next, new_depth, -beta, -alpha, not pv_node and not cut_node)


def _update_tables(
    state: SearchState, frame: Frame, move: int, score: int, depth: int, beta: int, cut_node: bool
) -> None:
    bound = LOWER_BOUND if score >= beta else UPPER_BOUND if move == NO_MOVE else EXACT
    if bound == LOWER_BOUND:
        frame.cutoff_count += 1
        update_histories(state.history, frame, move, depth)
    elif bound == UPPER_BOUND and cut_node:  # an expected cut node failed low
        update_last_move_history(state.history, frame, min(1200, 140 * depth))
    store(state.table, frame, move, score, depth, bound)
    if frame.checkers or abs(score) >= MATE_BOUND or (move != NO_MOVE and is_noisy(frame, move)):
        return
    if bound & (LOWER_BOUND if score > frame.static_eval else UPPER_BOUND):
        update_correction_history(state.history, frame, score, depth)
