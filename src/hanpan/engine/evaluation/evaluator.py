"""The evaluation, in centipawns: the network's output, corrected for won games and endings."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import KING, popcount
    from hanpan.chess.board import Board, copy_board
    from hanpan.engine.evaluation.endgames import FULL_SCALE, mop_up, scale_factor
    from hanpan.engine.evaluation.incremental import IncrementalBoard, refresh_incremental
    from hanpan.engine.evaluation.network import forward

_MAX_EVAL = 20_000
# In a won game the labels level off, and the network's output says little. Material counts instead.
_WON = 800
_LARGE_LEAD, _EXTRA_PAWN = 4, 80  # in pawns; the centipawns for each further one


def evaluate(board: IncrementalBoard, stalemate_draws: bool) -> int:
    """For the side to move. Both kings must be on the board."""
    score = mop_up(board, board.side, stalemate_draws)
    score -= mop_up(board, board.side ^ 1, stalemate_draws)
    if not score:
        score = _damped(forward(board)) + _large_lead_bonus(board)
        scale = scale_factor(board, board.side if score > 0 else board.side ^ 1, stalemate_draws)
        score = score * scale // FULL_SCALE if score > 0 else -(-score * scale // FULL_SCALE)
    return max(-_MAX_EVAL, min(_MAX_EVAL, score))


def _damped(output: int) -> int:
    if abs(output) <= _WON:
        return output
    size = _WON + (abs(output) - _WON) // 4
    return size if output > 0 else -size


def _large_lead_bonus(board: IncrementalBoard) -> int:
    lead = -board.material if board.side else board.material
    return _EXTRA_PAWN * (lead - max(-_LARGE_LEAD, min(_LARGE_LEAD, lead)))


def static_eval(position: Board) -> int:
    """Static evaluation, in centipawns for the side to move."""
    board = _incremental_board(position)
    return evaluate(board, board.has_check)


def network_output(position: Board) -> int:
    """The network's part of `static_eval`."""
    return forward(_incremental_board(position))


def _incremental_board(position: Board) -> IncrementalBoard:
    if position is None or popcount(position.by_kind[KING]) != 2:
        raise ValueError("only a position with both kings can be evaluated")
    board = IncrementalBoard()
    copy_board(board, position)
    refresh_incremental(board)
    return board
