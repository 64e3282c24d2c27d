"""A public draw as the API answers it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from hanpan.app.races import hosted_draws
from hanpan.app.races.announce import announced_event
from hanpan.app.races.chances import chances_in
from hanpan.app.races.relay import PUBLIC_RELAYS, beacon_url
from hanpan.phrases.draw import describe_draw_error, describe_relay_failures
from hanpan.phrases.libraries import describe_missing_library
from hanpan.race import RaceError
from hanpan.race.draw.beacon import time_of
from hanpan.race.draw.errors import NoSuchDrawError, NotDrawnError
from hanpan.race.draw.ticket import Ticket
from hanpan.race.errors import NotHostError, TooLargeError
from hanpan.store.draws import SavedDraw
from hanpan.store.ownership import owners_for
from hanpan.web.models.draws import Draw, DrawStatus
from hanpan.web.problems import RefusedError
from hanpan.web.qr import qr_image
from hanpan.web.races import chance_table
from hanpan.web.visit import Visit

_MOST_SENTENCES = 20


def announcement(draw: SavedDraw, ticket: Ticket, share_url: str) -> Draw:
    url = f"{share_url}/draws/{draw.link}"
    by_hand = beacon_url(PUBLIC_RELAYS[0], draw.beacon_round)  # only shown, never fetched
    return Draw(
        **ticket_terms(ticket),
        id=draw.link,
        title=draw.title,
        chances=chance_table(chances_in(announced_event(ticket)), ticket.last),
        url=url,
        qr=qr_image(url),
        beacon_url=by_hand,
        beacon_qr=qr_image(by_hand),
    )


def ticket_terms(ticket: Ticket) -> dict[str, Any]:
    """The fields of `DrawTicket`."""
    return {
        "fingerprint": ticket.fingerprint,
        "rounds": ticket.rounds,
        "pick": ticket.pick,
        "last": ticket.last,
        "prizes": [{"prize": name, "count": count} for name, count in ticket.prizes],
        "teams": ticket.teams,
        "beacon_round": ticket.beacon_round,
        "draws_at": time_of(ticket.beacon_round),
        "rehearsal": ticket.rehearsal,
    }


def draw_status(visit: Visit, draw: SavedDraw) -> DrawStatus:
    """Also asks the relays for the beacon, if its time has come."""
    now, beacons = time.time(), visit.site.beacons
    failures = beacons.request(draw.beacon_round) if hosted_draws.awaits_beacon(draw, now) else {}
    return DrawStatus(
        now=now,
        starts_at=hosted_draws.start_time(draw),
        has_relay=bool(beacons.relays),
        problems=describe_relay_failures(failures),
        mine=hosted_draws.is_host(draw, owners_of(visit)),
        slide=draw.slide,
        absent=list(draw.absent),
    )


def owners_of(visit: Visit) -> list[int]:
    """Empty for a guest without a token."""
    return owners_for(visit.caller.visitor) if visit.caller.visitor else []


@contextmanager
def refusing_draws(code: str = "bad_race") -> Iterator[None]:
    """Answer a RaceError, by default as a 422 with this code."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise RefusedError(501, "missing_library", describe_missing_library(error)) from None
    except RaceError as error:
        detail = "\n".join(describe_draw_error(error)[:_MOST_SENTENCES])
        match error:
            case NotHostError():
                raise RefusedError(403, "not_yours", detail) from None
            case NoSuchDrawError():
                raise RefusedError(404, "no_such_draw", detail) from None
            case NotDrawnError():
                raise RefusedError(409, "not_drawn", detail) from None
            case TooLargeError():
                raise RefusedError(422, "race_too_large", detail) from None
        raise RefusedError(422, code, detail) from None
