"""The running sum of one evaluation, and what its parts have found for each other."""

try:
    import cython
except ImportError:
    from hanpan import interpreted as cython

if not cython.compiled:
    from hanpan.engine.evaluation.network import ROWS
    from hanpan.engine.evaluation.signals import add_row, silence
    from hanpan.engine.evaluation.terms import WEIGHTS

    _MOST_NOTES = 2048  # for one side; no square of the board gives rise to more than 20


class Tally:
    if not cython.compiled:

        def __init__(self) -> None:
            self.score = 0  # packed, from White's side
            self.signals = [silence(), silence()]  # by the side that has the terms
            # By side: the terms that were noted, how many, and how many of them are summed.
            self.terms = [[0] * _MOST_NOTES, [0] * _MOST_NOTES]
            self.counts = [[0] * _MOST_NOTES, [0] * _MOST_NOTES]
            self.noted = [0, 0]
            self.settled = [0, 0]
            self.occupied = self.passers = 0
            self.kings = [0, 0]
            self.attacks = [[0] * 7, [0] * 7]  # by side and kind; kind 0 is all of them
            self.attacked_twice = [0, 0]
            self.zones = [0, 0]  # the squares around each king
            self.zone_attackers = [0, 0]  # by the attacking side
            self.zone_attacks = [0, 0]


if not cython.compiled:  # tally.pxd has this inline

    def add(tally: Tally, side: int, term: int, count: int) -> None:
        if count:
            note = tally.noted[side]
            tally.terms[side][note], tally.counts[side][note] = term, count
            tally.noted[side] += 1


def start_tally(tally: Tally) -> None:
    tally.score = tally.passers = 0
    for side in range(2):
        tally.signals[side] = silence()
        tally.noted[side] = tally.settled[side] = 0


def settle(tally: Tally, side: int) -> None:
    """Sum the new notes. In one loop the sums stay in registers, which is several times faster."""
    score = 0
    signals = [tally.signals[side]]
    for note in range(tally.settled[side], tally.noted[side]):
        term, count = tally.terms[side][note], tally.counts[side][note]
        score += WEIGHTS[term] * count
        add_row(signals, 0, ROWS, term, count)
    tally.score += -score if side else score
    tally.signals[side] = signals[0]
    tally.settled[side] = tally.noted[side]
