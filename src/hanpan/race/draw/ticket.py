"""The ticket: everything about a draw, fixed before its beacon exists."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from hanpan.race.dice import DICE_VERSION, SeededDice
from hanpan.race.draw.beacon import CHAIN, LAST_ROUND, Beacon
from hanpan.race.draw.documents import Document, field, refuse_extra_fields
from hanpan.race.draw.errors import FieldError, VersionError, WrongRoundError
from hanpan.race.limits import LONGEST_NAME
from hanpan.race.names import check_names
from hanpan.race.rounds import check_rounds
from hanpan.race.rules import Race, check_pick

FORMAT = "hanpan-ticket-1"
_SEED_LABEL = "hanpan-draw-1"
# 128 bits. With many fewer, a host could find two tickets that share a fingerprint.
_FINGERPRINT_DIGITS = 32


@dataclass(frozen=True)
class Ticket:
    names: tuple[str, ...]  # as `check_names` returns them
    rounds: int
    pick: int
    last: bool
    beacon_round: int
    rehearsal: bool  # the round had already appeared when the ticket was written

    def __post_init__(self) -> None:
        check_rounds(self.rounds, len(self.names))
        check_pick(self.pick, len(self.names))
        if not 1 <= self.beacon_round <= LAST_ROUND:
            raise FieldError("beacon_round")

    @classmethod
    def from_dict(cls, document: Document) -> Self:
        if field(document, "format", str) != FORMAT:
            raise VersionError
        if field(document, "dice", int) != DICE_VERSION or field(document, "chain", str) != CHAIN:
            raise VersionError
        names = field(document, "names", list)
        if not all(isinstance(name, str) for name in names):
            raise FieldError("names")
        ticket = cls(
            check_names(((None, name) for name in names), LONGEST_NAME),
            field(document, "rounds", int),
            field(document, "pick", int),
            field(document, "last", bool),
            field(document, "beacon_round", int),
            "rehearsal" in document and field(document, "rehearsal", bool),
        )
        refuse_extra_fields(document, [*ticket.to_dict(), "rehearsal"])
        return ticket

    def to_dict(self) -> Document:
        return {
            "format": FORMAT,
            **({"rehearsal": True} if self.rehearsal else {}),
            "names": list(self.names),
            "rounds": self.rounds,
            "pick": self.pick,
            "last": self.last,
            "dice": DICE_VERSION,
            "chain": CHAIN,
            "beacon_round": self.beacon_round,
        }

    @cached_property
    def digest(self) -> str:
        """Covers every field. No name holds a line end, so no two tickets have the same text."""
        terms = (self.beacon_round, self.rounds, self.pick, int(self.last), int(self.rehearsal))
        return _hash_of_lines(FORMAT, DICE_VERSION, CHAIN, *terms, *self.names)

    @property
    def fingerprint(self) -> str:
        return "-".join(self.digest[at : at + 4] for at in range(0, _FINGERPRINT_DIGITS, 4))

    def has_fingerprint(self, posted: str) -> bool:
        return "".join(filter(str.isalnum, posted)).lower() == self.digest[:_FINGERPRINT_DIGITS]

    def race(self, beacon: Beacon) -> Race:
        if beacon.round != self.beacon_round:
            raise WrongRoundError(self.beacon_round, beacon.round)
        dice = SeededDice(_hash_of_lines(_SEED_LABEL, self.digest, beacon.randomness))
        return Race(
            self.names, self.rounds, dice, pick=self.pick, last=self.last, max_name=LONGEST_NAME
        )


def _hash_of_lines(*lines: object) -> str:
    return hashlib.sha256("\n".join(map(str, lines)).encode()).hexdigest()
