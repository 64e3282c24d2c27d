"""A finished draw, and checking one that somebody else ran."""

import unicodedata
from typing import Self

from hanpan.race.draw.beacon import Beacon
from hanpan.race.draw.documents import Document, field, refuse_extra_fields
from hanpan.race.draw.errors import MismatchError
from hanpan.race.draw.ticket import Ticket


class Result:
    def __init__(self, ticket: Ticket, beacon: Beacon) -> None:
        self.ticket, self.beacon = ticket, beacon
        self.race = ticket.race(beacon)

    @classmethod
    def verified(cls, document: Document) -> Self:
        """Run the draw again from its ticket and beacon; every field must come out the same."""
        ticket = Ticket.from_dict(field(document, "ticket", dict))
        beacon = Beacon.from_dict(field(document, "beacon", dict), ticket.beacon_round)
        result = cls(ticket, beacon)
        truth = result.to_dict()
        if wrong := [name for name in truth if not _agrees(document.get(name), truth[name])]:
            raise MismatchError(tuple(wrong))
        refuse_extra_fields(document, truth)
        return result

    def to_dict(self) -> Document:
        return {
            **self.race.to_dict(),
            "fingerprint": self.ticket.fingerprint,
            "ticket": self.ticket.to_dict(),
            "beacon": self.beacon.to_dict(),
        }


def _agrees(claim: object, truth: object) -> bool:
    """Equality in which true is not 1, and text that a Mac has decomposed is still itself."""
    if isinstance(claim, dict) and isinstance(truth, dict):
        return claim.keys() == truth.keys() and all(_agrees(claim[k], truth[k]) for k in truth)
    if isinstance(claim, list) and isinstance(truth, list):
        return len(claim) == len(truth) and all(map(_agrees, claim, truth))
    if isinstance(claim, str) and isinstance(truth, str) and len(claim) <= 4 * len(truth):
        return unicodedata.normalize("NFC", claim) == truth
    return type(claim) is type(truth) and claim == truth
