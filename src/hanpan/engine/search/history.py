"""What the search learns as it goes: which moves tend to work, and how its evaluation errs."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.chess.bits import bit, origin_of, target_of
    from hanpan.engine.search.frame import Frame, is_noisy, piece_and_target

    _ARRIVALS = 14 * 64
    _CORRECTIONS = 8192


class History:
    """Every value stays within 2 ** 14 of zero."""

    if not cython.compiled:

        def __init__(self) -> None:
            self.quiets = [0] * (8 * 4096)  # by side, threats to both squares, and the squares
            self.sequels = [0] * (_ARRIVALS * _ARRIVALS)  # by an earlier move and this one
            self.captures = [0] * (_ARRIVALS * 7)  # by move and victim
            self.corrections = [0] * (4 * 2 * _CORRECTIONS)  # by kind of key, side and key


def quiet_merit(history: History, frame: Frame, move: int) -> int:
    arrival = piece_and_target(frame, move)
    return (
        history.quiets[_quiet_slot(frame, move)]
        + history.sequels[frame.arrival * _ARRIVALS + arrival]
        + history.sequels[frame.previous.arrival * _ARRIVALS + arrival]
        + (history.sequels[frame.previous.previous.previous.arrival * _ARRIVALS + arrival] >> 1)
    )


def capture_merit(history: History, frame: Frame, move: int) -> int:
    return history.captures[_capture_slot(frame, move)]


def reward(history: History, frame: Frame, move: int, depth: int) -> None:
    """Credit the move that refuted a position, and debit those that were tried before it."""
    bonus = min(2200, 280 * depth - 120)
    quiet = not is_noisy(frame, move)
    if quiet:
        frame.killer = move
    _credit(history, frame, move, bonus)
    for index in range(frame.failure_count):
        if quiet or is_noisy(frame, frame.failures[index]):
            _credit(history, frame, frame.failures[index], -bonus)


def reward_last_move(history: History, frame: Frame, bonus: int) -> None:
    """Credit the move that led here, if it was a quiet one."""
    if frame.arrival and not is_noisy(frame.previous, frame.previous.move):
        _credit(history, frame.previous, frame.previous.move, bonus)


def _credit(history: History, frame: Frame, move: int, bonus: int) -> None:
    if is_noisy(frame, move):
        slot = _capture_slot(frame, move)
        history.captures[slot] = _nudged(history.captures[slot], bonus)
        return
    slot = _quiet_slot(frame, move)
    history.quiets[slot] = _nudged(history.quiets[slot], bonus)
    arrival = piece_and_target(frame, move)
    _credit_sequel(history, frame.arrival, arrival, bonus)
    _credit_sequel(history, frame.previous.arrival, arrival, bonus)
    _credit_sequel(history, frame.previous.previous.previous.arrival, arrival, bonus)


def _credit_sequel(history: History, earlier: int, arrival: int, bonus: int) -> None:
    if earlier:
        slot = earlier * _ARRIVALS + arrival
        history.sequels[slot] = _nudged(history.sequels[slot], bonus)


def correction(history: History, frame: Frame) -> int:
    """The centipawns by which searches of similar positions beat their evaluation."""
    total = 0
    for aspect in range(4):
        total += history.corrections[_correction_slot(frame, aspect)]
    return total >> 9


def learn_correction(history: History, frame: Frame, score: int, depth: int) -> None:
    bonus = max(-4000, min(4000, (score - frame.static_eval) * depth * 3))
    for aspect in range(4):
        slot = _correction_slot(frame, aspect)
        history.corrections[slot] = _nudged(history.corrections[slot], bonus)


def _nudged(value: int, bonus: int) -> int:
    """The nearer a value is to its limit, the less it moves towards it."""
    return value + bonus - (value * abs(bonus) >> 14)


def _quiet_slot(frame: Frame, move: int) -> int:
    flees = 2 if frame.threats & bit(origin_of(move)) else 0
    dares = 1 if frame.threats & bit(target_of(move)) else 0
    return (4 * frame.side + flees + dares) * 4096 + (move & 4095)


def _capture_slot(frame: Frame, move: int) -> int:
    return piece_and_target(frame, move) * 7 + frame.kinds[target_of(move)]


def _correction_slot(frame: Frame, aspect: int) -> int:
    """Positions are alike in White's pieces, Black's, the pawns, or the last two moves."""
    if aspect < 2:
        key = frame.piece_keys[aspect]
    elif aspect == 2:
        key = frame.pawn_key
    else:
        key = frame.arrival * 907 + frame.previous.arrival
    return (2 * aspect + frame.side) * _CORRECTIONS + key % _CORRECTIONS
