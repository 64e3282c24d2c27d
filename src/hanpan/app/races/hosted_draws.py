"""Public draws that a server keeps: publishing a ticket, taking its beacon, giving the result.

The result is never stored, since the ticket and the beacon give it. Each may raise StoreError.
"""

import json
import re
from collections.abc import Iterable, Sequence

from hanpan.app.races.absence import with_absences
from hanpan.app.races.draw import run_draw
from hanpan.app.tokens import hashed, new_link
from hanpan.formats.draws import parse_json, read_beacon, read_ticket
from hanpan.race import Race
from hanpan.race.draw import errors
from hanpan.race.draw.beacon import Beacon, time_of
from hanpan.race.draw.result import Result
from hanpan.race.draw.ticket import Ticket
from hanpan.race.errors import NotHostError
from hanpan.store import Store
from hanpan.store.draws import SavedDraw
from hanpan.text.json_output import json_text
from hanpan.text.safety import printable

_SIGNATURE = re.compile(rb"\b[0-9a-fA-F]{96}\b")
_SEARCHED_FOR_KEY = 50

START_DELAY = 4
"""Seconds from the beacon's arrival to the start, in which every screen learns of it."""


def publish_draw(
    store: Store, ticket: Ticket, title: str, owner: int, now: float, key: str | None = None
) -> SavedDraw:
    """Keep a ticket under a new link. Nothing changes it afterwards.

    If one of the owner's latest draws was published with this key, give that one instead.
    """
    # The key only ends the link, so that a host can't give a deleted draw's link to a new ticket.
    ending = hashed(key).hex()[:12] if key else ""
    title = printable(" ".join(title.split()))
    with store.draws.changing():
        for earlier in store.draws.latest([owner], _SEARCHED_FOR_KEY) if key else ():
            if earlier.link.endswith(ending):
                return earlier
        draw = SavedDraw(new_link() + ending, owner, title, now, ticket.beacon_round)
        store.draws.add(draw, json_text(ticket.to_dict()))
        return draw


def find_draw(store: Store, link: str) -> SavedDraw:
    """Raises NoSuchDrawError."""
    if (draw := store.draws.find(link)) is None:
        raise errors.NoSuchDrawError
    return draw


def ticket_of(store: Store, link: str) -> Ticket:
    """Raises NoSuchDrawError."""
    if (text := store.draws.ticket(link)) is None:
        raise errors.NoSuchDrawError
    return read_ticket(json.loads(text))


def read_pasted_beacon(draw: SavedDraw, pasted: bytes) -> Beacon:
    """Anyone may bring the beacon, since only drand's one signature passes. Raises DrawError."""
    try:
        document = parse_json(pasted).document
    except errors.NotJsonError:  # a browser's JSON viewer or a chat program has reworded it
        if not (found := _SIGNATURE.search(pasted)):
            raise errors.NoSignatureError from None
        document = {"round": draw.beacon_round, "signature": found[0].decode()}
    return read_beacon(document, draw.beacon_round)


def record_beacon(store: Store, beacon: Beacon, now: float) -> None:
    """Settle every draw that waits for this round. A second time changes nothing."""
    store.draws.add_signature(beacon.round, beacon.signature.hex(), now)


def awaits_beacon(draw: SavedDraw, now: float) -> bool:
    """Whether the draw's round should be out, and has not arrived."""
    return draw.signature is None and time_of(draw.beacon_round) <= now


def start_time(draw: SavedDraw) -> float | None:
    """When every screen starts the race; None while there is no beacon."""
    return None if draw.drawn_at is None else draw.drawn_at + START_DELAY


def result_of(store: Store, link: str) -> Result:
    """Raises NoSuchDrawError or NotDrawnError."""
    draw = find_draw(store, link)
    if draw.signature is None:
        raise errors.NotDrawnError
    beacon = {"round": draw.beacon_round, "signature": draw.signature}
    return run_draw(ticket_of(store, link), beacon)


def race_of(store: Store, link: str) -> Race:
    """The result's race, in which absent winners are replaced. Raises as `result_of` does."""
    return result_of(store, link).race.with_absent(find_draw(store, link).absent)


def is_host(draw: SavedDraw, owners: Sequence[int]) -> bool:
    """`owners` are the IDs of one person."""
    return draw.owner in owners


def mark_absent(
    store: Store, link: str, owners: Sequence[int], absent: Iterable[str], present: Iterable[str]
) -> Race:
    """The host notes beside the result who was not there to collect. Raises RaceError."""
    _require_host(store, link, owners)
    with store.draws.changing():
        race = with_absences(race_of(store, link), absent, present)
        store.draws.set_absent(link, race.absent)
        return race


def reveal_slide(store: Store, link: str, owners: Sequence[int], slide: int) -> None:
    """Note how far the host has revealed the prizes, for the guests to follow. Raises RaceError."""
    _require_host(store, link, owners)
    store.draws.set_slide(link, slide)


def _require_host(store: Store, link: str, owners: Sequence[int]) -> None:
    if not is_host(find_draw(store, link), owners):
        raise NotHostError
