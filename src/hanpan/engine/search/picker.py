"""Hands out a position's moves, the likeliest first, generating no more than are asked for.

The order is: the table's move, captures that hold their material, quiet moves, other captures.
The queue holds `rank << 16 | move`; captures that are put off move to its used-up front.
"""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import (
        BACK_RANKS,
        BISHOP,
        BLACK,
        EVERYWHERE,
        KING,
        NO_SQUARE,
        PASS,
        PAWN,
        QUEEN,
        ROOK,
        WHITE,
        bit,
        lowest,
        origin_of,
        target_of,
    )
    from hanpan.chess.board import piece_attacks
    from hanpan.chess.movegen import generate, is_legal
    from hanpan.engine.evaluation.geometry import advanced, beside
    from hanpan.engine.search.exchange import gains_at_least, immediate_gain
    from hanpan.engine.search.frame import Frame, is_noisy
    from hanpan.engine.search.history import capture_merit, quiet_merit
    from hanpan.engine.search.state import State

    _HASH_MOVE, _LIST_NOISY, _NOISY, _QUIET, _DEFERRED = range(5)


def start_picking(frame: Frame, skip_quiets: bool) -> None:
    frame.stage = _HASH_MOVE
    frame.cursor = frame.queued = frame.deferred = 0
    frame.skip_quiets = skip_quiets
    if not skip_quiets:
        _survey(frame)


def next_move(state: State, frame: Frame) -> int:
    """The next legal move, or PASS after the last."""
    if frame.stage == _HASH_MOVE:
        frame.stage = _LIST_NOISY
        move = frame.hash_move
        wanted = move != PASS and (not frame.skip_quiets or is_noisy(frame, move))
        if wanted and is_legal(frame, state.scratch, move):
            return move
    if frame.stage == _LIST_NOISY:
        frame.stage = _NOISY
        _queue_noisy(state, frame)
    if frame.stage == _NOISY:
        while frame.cursor < frame.queued:
            move = _take_best(frame)
            if gains_at_least(frame, move, -40):
                return move
            frame.queue[frame.deferred] = move
            frame.deferred += 1
        frame.stage = _QUIET
        if not frame.skip_quiets:
            _queue_quiet(state, frame)
    if frame.stage == _QUIET:
        if frame.cursor < frame.queued and not frame.skip_quiets:
            return _take_best(frame)
        frame.stage, frame.cursor = _DEFERRED, 0
    if frame.cursor == frame.deferred:
        return PASS
    frame.cursor += 1
    return frame.queue[frame.cursor - 1]


def only_losing_captures_left(frame: Frame) -> bool:
    """Whether the move just handed out, and so all after it, loses material by capturing."""
    return frame.stage == _DEFERRED


def checks_directly(frame: Frame, move: int) -> bool:
    return frame.checking_squares[frame.kinds[origin_of(move)]] & bit(target_of(move)) != 0


def _survey(frame: Frame) -> None:
    """Find what the opponent attacks, and from where each kind of piece would give check."""
    enemy = frame.side ^ 1
    occupied = frame.by_side[WHITE] | frame.by_side[BLACK]
    frame.threats = beside(advanced(enemy, frame.by_side[enemy] & frame.by_kind[PAWN]))
    pieces = frame.by_side[enemy] & ~frame.by_kind[PAWN]
    while pieces:
        frame.threats |= piece_attacks(enemy, frame.kinds[lowest(pieces)], lowest(pieces), occupied)
        pieces &= pieces - 1
    king = lowest(frame.by_side[enemy] & frame.by_kind[KING])
    for kind in range(PAWN, QUEEN):
        frame.checking_squares[kind] = piece_attacks(enemy, kind, king, occupied)
    frame.checking_squares[QUEEN] = frame.checking_squares[BISHOP] | frame.checking_squares[ROOK]


def _queue_noisy(state: State, frame: Frame) -> None:
    victims = frame.by_side[frame.side ^ 1]
    _queue_noisy_between(state, frame, EVERYWHERE, victims)
    pawns = frame.by_kind[PAWN] & frame.by_side[frame.side]
    targets = advanced(frame.side, pawns) & BACK_RANKS & ~victims
    if frame.passant != NO_SQUARE:
        targets |= bit(frame.passant)
    if targets:
        _queue_noisy_between(state, frame, pawns, targets)


def _queue_noisy_between(state: State, frame: Frame, origins: int, targets: int) -> None:
    for index in range(generate(frame, state.scratch, origins, targets)):
        move = state.scratch.codes[index]
        if move != frame.hash_move and is_noisy(frame, move):
            rank = 16 * immediate_gain(frame, move) - frame.kinds[origin_of(move)]
            _enqueue(frame, move, rank + (capture_merit(state.history, frame, move) >> 2))


def _queue_quiet(state: State, frame: Frame) -> None:
    for index in range(generate(frame, state.scratch, EVERYWHERE, ~frame.by_side[frame.side ^ 1])):
        move = state.scratch.codes[index]
        if move == frame.hash_move or is_noisy(frame, move):
            continue
        rank = quiet_merit(state.history, frame, move)
        if move == frame.killer:
            rank += 30_000
        elif checks_directly(frame, move):
            rank += 16_000 if frame.careful else 4000
        _enqueue(frame, move, rank)


def _enqueue(frame: Frame, move: int, rank: int) -> None:
    frame.queue[frame.queued] = rank * 0x10000 + move
    frame.queued += 1


def _take_best(frame: Frame) -> int:
    place, best = frame.cursor, frame.queue[frame.cursor]
    for index in range(frame.cursor + 1, frame.queued):
        if frame.queue[index] > best:
            place, best = index, frame.queue[index]
    frame.queue[place] = frame.queue[frame.cursor]
    frame.cursor += 1
    return best & 0xFFFF
