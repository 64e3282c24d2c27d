"""The evaluation as the search sees it: a position goes in, and centipawns come out."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import BLACK, KING, NOWHERE, WHITE, bit, lowest, popcount
    from hanpan.chess.board import Board, copy_board
    from hanpan.chess.zobrist import PIECE_KEYS
    from hanpan.engine.evaluation import terms
    from hanpan.engine.evaluation.endings import FULL_SCALE, mop_up, winning_scale
    from hanpan.engine.evaluation.king import add_king_attack
    from hanpan.engine.evaluation.pawns import add_passers, add_structure
    from hanpan.engine.evaluation.pieces import add_pieces, start_attacks
    from hanpan.engine.evaluation.terms import Tally, add
    from hanpan.engine.evaluation.threats import add_threats
    from hanpan.engine.evaluation.tracking import TrackedBoard, placement_term, start_tracking

    _CACHE_SIZE = 8192
    _FULL_PHASE = 24
    _HIGHEST = 20_000


class Evaluator:
    """Working space, and a cache of pawn structures."""

    def __init__(self, stalemate_draws: bool) -> None:
        self.stalemate_draws = stalemate_draws
        self.tally = Tally()
        if not cython.compiled:
            self.keys = [0] * _CACHE_SIZE
            self.scores = [0] * _CACHE_SIZE
            self.passers = [0] * _CACHE_SIZE


def evaluate(evaluator: Evaluator, board: TrackedBoard) -> int:
    """Centipawns for the side to move. Both kings must be on the board."""
    lead = mop_up(board, WHITE) - mop_up(board, BLACK)
    if not lead:
        _add_terms(evaluator, board)
        lead = _taper(evaluator.tally.score + board.placement, board)
        scale = winning_scale(board, WHITE if lead > 0 else BLACK, evaluator.stalemate_draws)
        lead = _divide(lead * scale, FULL_SCALE)
    return max(-_HIGHEST, min(_HIGHEST, -lead if board.side else lead))


def _add_terms(evaluator: Evaluator, board: TrackedBoard) -> None:
    evaluator.tally.occupied = board.by_side[WHITE] | board.by_side[BLACK]
    for side in range(2):
        evaluator.tally.kings[side] = lowest(board.by_kind[KING] & board.by_side[side])
        start_attacks(evaluator.tally, board, side)
    _start_with_structure(evaluator, evaluator.tally, board)
    for side in range(2):
        add_pieces(evaluator.tally, board, side)
    for side in range(2):
        add_threats(evaluator.tally, board, side)
        add_king_attack(evaluator.tally, board, side)
        add_passers(evaluator.tally, board, side)
        rights = popcount(board.castling_rooks & board.by_side[side])
        add(evaluator.tally, side, terms.CASTLING, rights)
    add(evaluator.tally, board.side, terms.TEMPO, 1)


def _start_with_structure(evaluator: Evaluator, tally: Tally, board: TrackedBoard) -> None:
    key = board.pawn_key ^ PIECE_KEYS[WHITE][KING][tally.kings[WHITE]]
    key ^= PIECE_KEYS[BLACK][KING][tally.kings[BLACK]]
    slot = key % _CACHE_SIZE
    if evaluator.keys[slot] == key:
        tally.score, tally.passers = evaluator.scores[slot], evaluator.passers[slot]
        return
    tally.score, tally.passers = 0, NOWHERE
    add_structure(tally, board, WHITE)
    add_structure(tally, board, BLACK)
    evaluator.keys[slot] = key
    evaluator.scores[slot], evaluator.passers[slot] = tally.score, tally.passers


def _taper(packed: int, board: TrackedBoard) -> int:
    """Blend the middlegame and endgame sums by how many pieces are left."""
    endgame = (packed + 0x800000) >> 24
    middlegame = packed - endgame * 0x1000000
    phase = min(board.phase, _FULL_PHASE)
    return _divide(middlegame * phase + endgame * (_FULL_PHASE - phase), _FULL_PHASE)


def _divide(amount: int, divisor: int) -> int:
    """Round towards zero, so that both colours, and C and Python, get the same."""
    return amount // divisor if amount >= 0 else -(-amount // divisor)


def glance(position: Board) -> int:
    """Centipawns for the side to move, to someone who does not look ahead at all."""
    board = _tracked(position)
    return evaluate(Evaluator(board.standard), board)


def _tracked(position: Board) -> TrackedBoard:
    if position is None or popcount(position.by_kind[KING]) != 2:
        raise ValueError("only a position with both kings can be evaluated")
    board = TrackedBoard()
    copy_board(board, position)
    start_tracking(board)
    return board


def explain(position: Board) -> "tuple[list[int], float, float] | None":
    """For tuning: how often White has each weight more than Black, the middlegame's share, and
    the scale. None if the weights have no say in this position.
    """
    board = _tracked(position)
    if mop_up(board, WHITE) or mop_up(board, BLACK):
        return None
    evaluator = Evaluator(board.standard)
    evaluator.tally.tracing = True
    _add_terms(evaluator, board)
    for square in range(64):
        if kind := board.kinds[square]:
            side = BLACK if board.by_side[BLACK] & bit(square) else WHITE
            add(evaluator.tally, side, terms.MATERIAL + kind, 1)
            add(evaluator.tally, side, placement_term(side, kind, square), 1)
    leader = WHITE if _taper(evaluator.tally.score, board) > 0 else BLACK
    scale = winning_scale(board, leader, evaluator.stalemate_draws)
    share = min(board.phase, _FULL_PHASE) / float(_FULL_PHASE)
    return list(evaluator.tally.counts), share, scale / float(FULL_SCALE)
