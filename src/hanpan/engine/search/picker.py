"""The move picker: staged move generation and move ordering.

The stages are the transposition table's move, good captures by SEE, quiet moves, and bad captures.
The queue holds `score << 16 | move`. Bad captures are kept in its front, which is already used.
"""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import (
        BACK_RANKS,
        BB_ALL,
        BB_EMPTY,
        BISHOP,
        BLACK,
        KING,
        KNIGHT,
        NO_MOVE,
        NO_SQUARE,
        PAWN,
        QUEEN,
        ROOK,
        WHITE,
        bit,
        lsb,
        origin_of,
        target_of,
    )
    from hanpan.chess.board import piece_attacks
    from hanpan.chess.movegen import generate, is_legal
    from hanpan.engine.evaluation.geometry import shift_forward, shift_sideways
    from hanpan.engine.search.frame import Frame, is_noisy
    from hanpan.engine.search.history import capture_history, quiet_history
    from hanpan.engine.search.see import material_gain, see_ge
    from hanpan.engine.search.state import SearchState

    _TT_MOVE, _GENERATE_NOISY, _GOOD_NOISY, _QUIET, _BAD_NOISY = range(5)


def start_picking(frame: Frame, skip_quiets: bool) -> None:
    frame.stage = _TT_MOVE
    frame.cursor = frame.queue_length = frame.bad_noisy_count = 0
    frame.skip_quiets = skip_quiets
    if not skip_quiets:
        _find_threats_and_checks(frame)


def next_move(state: SearchState, frame: Frame) -> int:
    """The next legal move, or NO_MOVE after the last."""
    if frame.stage == _TT_MOVE:
        frame.stage = _GENERATE_NOISY
        move = frame.tt_move
        wanted = move != NO_MOVE and (not frame.skip_quiets or is_noisy(frame, move))
        if wanted and is_legal(frame, state.scratch, move):
            return move
    if frame.stage == _GENERATE_NOISY:
        frame.stage = _GOOD_NOISY
        _queue_noisy(state, frame)
    if frame.stage == _GOOD_NOISY:
        while frame.cursor < frame.queue_length:
            move = _pick_best(frame)
            if see_ge(frame, move, -40):
                return move
            frame.queue[frame.bad_noisy_count] = move
            frame.bad_noisy_count += 1
        frame.stage = _QUIET
        if not frame.skip_quiets:
            _queue_quiet(state, frame)
    if frame.stage == _QUIET:
        if frame.cursor < frame.queue_length and not frame.skip_quiets:
            return _pick_best(frame)
        frame.stage, frame.cursor = _BAD_NOISY, 0
    if frame.cursor == frame.bad_noisy_count:
        return NO_MOVE
    frame.cursor += 1
    return frame.queue[frame.cursor - 1]


def only_bad_captures_left(frame: Frame) -> bool:
    """Whether the last move picked, and so each one after it, is a capture that loses material."""
    return frame.stage == _BAD_NOISY


def gives_direct_check(frame: Frame, move: int) -> bool:
    return frame.checking_squares[frame.kinds[origin_of(move)]] & bit(target_of(move)) != 0


def _find_threats_and_checks(frame: Frame) -> None:
    """Find what the opponent attacks, and from where each kind of piece would give check."""
    enemy = frame.side ^ 1
    occupied = frame.by_side[WHITE] | frame.by_side[BLACK]
    frame.threats = shift_sideways(shift_forward(enemy, frame.by_side[enemy] & frame.by_kind[PAWN]))
    for kind in range(KNIGHT, KING + 1):
        frame.cheaper_threats[kind] = frame.threats
        pieces = frame.by_side[enemy] & frame.by_kind[kind]
        while pieces:
            frame.threats |= piece_attacks(enemy, kind, lsb(pieces), occupied)
            pieces &= pieces - 1
    frame.cheaper_threats[BISHOP] = frame.cheaper_threats[KNIGHT]
    frame.cheaper_threats[KING] = BB_EMPTY
    king = lsb(frame.by_side[enemy] & frame.by_kind[KING])
    for kind in range(PAWN, QUEEN):
        frame.checking_squares[kind] = piece_attacks(enemy, kind, king, occupied)
    frame.checking_squares[QUEEN] = frame.checking_squares[BISHOP] | frame.checking_squares[ROOK]


def _queue_noisy(state: SearchState, frame: Frame) -> None:
    victims = frame.by_side[frame.side ^ 1]
    _queue_noisy_between(state, frame, BB_ALL, victims)
    pawns = frame.by_kind[PAWN] & frame.by_side[frame.side]
    targets = shift_forward(frame.side, pawns) & BACK_RANKS & ~victims
    if frame.ep_square != NO_SQUARE:
        targets |= bit(frame.ep_square)
    if targets:
        _queue_noisy_between(state, frame, pawns, targets)


def _queue_noisy_between(state: SearchState, frame: Frame, origins: int, targets: int) -> None:
    for index in range(generate(frame, state.scratch, origins, targets)):
        move = state.scratch.codes[index]
        if move != frame.tt_move and is_noisy(frame, move):
            score = 16 * material_gain(frame, move) - frame.kinds[origin_of(move)]
            _enqueue(frame, move, score + (capture_history(state.history, frame, move) >> 2))


def _queue_quiet(state: SearchState, frame: Frame) -> None:
    for index in range(generate(frame, state.scratch, BB_ALL, ~frame.by_side[frame.side ^ 1])):
        move = state.scratch.codes[index]
        if move == frame.tt_move or is_noisy(frame, move):
            continue
        score = quiet_history(state.history, frame, move) + _escape_bonus(frame, move)
        if move == frame.killer:
            score += 30_000
        elif gives_direct_check(frame, move):
            score += 16_000 if frame.near_root else 4000
        _enqueue(frame, move, score)


def _escape_bonus(frame: Frame, move: int) -> int:
    """For leaving the attack of a cheaper piece. Entering one gets as large a penalty."""
    danger = frame.cheaper_threats[frame.kinds[origin_of(move)]]
    if danger & bit(target_of(move)):
        return -12_000
    return 12_000 if danger & bit(origin_of(move)) else 0


def _enqueue(frame: Frame, move: int, score: int) -> None:
    frame.queue[frame.queue_length] = score * 0x10000 + move
    frame.queue_length += 1


def _pick_best(frame: Frame) -> int:
    place, best = frame.cursor, frame.queue[frame.cursor]
    for index in range(frame.cursor + 1, frame.queue_length):
        if frame.queue[index] > best:
            place, best = index, frame.queue[index]
    frame.queue[place] = frame.queue[frame.cursor]
    frame.cursor += 1
    return best & 0xFFFF
