"""What the evaluation counts, and the tally that adds it up.

A term is a run of weights, and its name here is the index of the first. Each weight has a
middlegame and an endgame value, packed into one integer so that a single addition sums both.
"""

from hanpan.engine.evaluation.weights import TUNED

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    MOST_WEIGHTS = 768
    WEIGHTS = [0] * MOST_WEIGHTS

SIZES: "dict[str, int]" = {}


def _term(name: str, size: int) -> int:
    """Make room for a term, and load its weights. Until it is tuned, a new term weighs nothing."""
    first = sum(SIZES.values())
    if first + size > MOST_WEIGHTS:
        raise OverflowError("the terms need more than MOST_WEIGHTS weights")
    SIZES[name] = size
    for offset, (middlegame, endgame) in enumerate(TUNED.get(name, ())[:size]):
        WEIGHTS[first + offset] = middlegame + (endgame << 24)
    return first


# Ranks are counted from the owner's side, and a "file" from the nearer edge.
MATERIAL = _term("material", 7)  # by kind
PLACEMENT = _term("placement", 6 * 32)  # by kind, rank and file
TEMPO = _term("tempo", 1)
CASTLING = _term("castling", 1)

ISOLATED = _term("isolated", 4)  # by file
DOUBLED = _term("doubled", 4)
BACKWARD = _term("backward", 1)
WEAK_ON_OPEN_FILE = _term("weak_on_open_file", 1)
SIDE_BY_SIDE = _term("side_by_side", 8)  # by rank, as are all the terms for passed pawns
SUPPORTED = _term("supported", 8)
CANDIDATE = _term("candidate", 8)
PASSED = _term("passed", 8)
PASSED_OWN_KING = _term("passed_own_king", 8)  # for each step of distance
PASSED_ENEMY_KING = _term("passed_enemy_king", 8)
PASSED_BLOCKED = _term("passed_blocked", 8)
PASSED_SAFE_STEP = _term("passed_safe_step", 8)
PASSED_SAFE_PATH = _term("passed_safe_path", 8)
PASSED_ESCORTED = _term("passed_escorted", 8)
PASSED_FILE = _term("passed_file", 4)
PASSED_ROOK = _term("passed_rook", 2)  # behind it: its own side's, the other's
UNSTOPPABLE = _term("unstoppable", 1)

KNIGHT_MOBILITY = _term("knight_mobility", 9)  # by the number of useful squares
BISHOP_MOBILITY = _term("bishop_mobility", 14)
ROOK_MOBILITY = _term("rook_mobility", 15)
QUEEN_MOBILITY = _term("queen_mobility", 28)
WITH_PAWNS = _term("with_pawns", 7)  # by kind, for each pawn on the board over eight
FROM_OWN_KING = _term("from_own_king", 7)  # by kind, for each step over three
FROM_ENEMY_KING = _term("from_enemy_king", 7)
OUTPOST = _term("outpost", 7)
BEHIND_PAWN = _term("behind_pawn", 7)
BISHOP_PAIR = _term("bishop_pair", 1)
BISHOP_PAWNS = _term("bishop_pawns", 2)  # own pawns on its colour: all, and blocked
ROOK_FILE = _term("rook_file", 2)  # open, half open
SPACE = _term("space", 1)

PAWN_THREAT = _term("pawn_threat", 7)  # by the victim's kind
KNIGHT_THREAT = _term("knight_threat", 7)
BISHOP_THREAT = _term("bishop_threat", 7)
ROOK_THREAT = _term("rook_threat", 7)
HANGING = _term("hanging", 7)
KING_THREAT = _term("king_threat", 1)
PUSH_THREAT = _term("push_threat", 1)
QUEEN_HARRIED = _term("queen_harried", 2)  # safe squares to attack it from: knights, sliders
RESTRICTED = _term("restricted", 1)
PINNED = _term("pinned", 7)  # by kind
DISCOVERY = _term("discovery", 1)  # a piece that gives check by stepping aside

SHELTER = _term("shelter", 3 * 8)  # outer, own and inner file, by the nearest own pawn's rank
STORM = _term("storm", 2 * 8)  # by the nearest enemy pawn's rank: free, blocked
ZONE_ATTACKER = _term("zone_attacker", 7)  # by kind
ZONE_PRESSURE = _term("zone_pressure", 2 * 14)  # by attacks on the zone: without a queen, with
ZONE_HOLES = _term("zone_holes", 2 * 6)
SAFE_CHECK = _term("safe_check", 2 * 7)  # by kind: in a lone attack, in a joint one
UNSAFE_CHECK = _term("unsafe_check", 7)
EXPOSURE = _term("exposure", 16)  # by the open squares in line with a king that faces a queen
DANGER = _term("danger", 24)  # by all the signs of an attack together, which feed on each other
FLANK = _term("flank", 3)  # on the king's wing: squares attacked, twice attacked, and defended
PAWNLESS_FLANK = _term("pawnless_flank", 1)


class Tally:
    """The running sum of one evaluation, and what its parts have found for each other."""

    if not cython.compiled:

        def __init__(self) -> None:
            self.score = 0  # packed, from White's side
            self.tracing = False  # whether to fill `counts`, for tuning
            self.counts = [0] * MOST_WEIGHTS
            self.occupied = self.passers = 0
            self.kings = [0, 0]
            self.attacks = [[0] * 7, [0] * 7]  # by side and kind; kind 0 is all of them
            self.attacked_twice = [0, 0]
            self.zones = [0, 0]  # the squares around each king
            self.zone_attackers = [0, 0]  # by the attacking side
            self.zone_attacks = [0, 0]


if not cython.compiled:  # terms.pxd has these inline

    def add(tally: Tally, side: int, term: int, count: int) -> None:
        signed_count = -count if side else count
        tally.score += WEIGHTS[term] * signed_count
        if tally.tracing:
            tally.counts[term] += signed_count

    def distance(first: int, second: int) -> int:
        """In king's steps."""
        return max(abs((first & 7) - (second & 7)), abs((first >> 3) - (second >> 3)))

    def from_edge(square: int) -> int:
        return min(square & 7, 7 - (square & 7))

    def rank_for(side: int, square: int) -> int:
        return (square >> 3) ^ (7 * side)

    def advanced(side: int, squares: int) -> int:
        return squares >> 8 if side else (squares << 8) & 0xFFFFFFFFFFFFFFFF

    def beside(squares: int) -> int:
        return (squares & 0xFEFEFEFEFEFEFEFE) >> 1 | (squares & 0x7F7F7F7F7F7F7F7F) << 1
