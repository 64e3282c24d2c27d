"""Public draws in words."""

from collections.abc import Mapping
from datetime import UTC, datetime
from urllib.parse import urlsplit

from hanpan.locale import N_, _
from hanpan.phrases.race import describe_race_error
from hanpan.race import RaceError
from hanpan.race.draw import errors
from hanpan.race.draw.beacon import time_of
from hanpan.race.draw.errors import RelayFailure
from hanpan.race.draw.ticket import Ticket
from hanpan.text.safety import excerpt

_FAILURES = {
    RelayFailure.UNREACHABLE: N_("{relay} could not be reached."),
    RelayFailure.TIMEOUT: N_("{relay} did not answer in time."),
    RelayFailure.NOT_YET: N_("{relay} does not have that round. Is this machine's clock right?"),
    RelayFailure.HTTP_ERROR: N_("{relay} answered with an error."),
    RelayFailure.MALFORMED: N_("{relay} sent something that is not a beacon."),
    RelayFailure.FORGED: N_("{relay} sent a beacon that is not drand's signature of that round."),
}


def describe_ticket(ticket: Ticket) -> list[str]:
    """What the group should know about a ticket."""
    lines = [
        _("Fingerprint : {fingerprint}", fingerprint=ticket.fingerprint),
        _(
            "Beacon : drand round {round}, {time}",
            round=ticket.beacon_round,
            time=_time_of_round(ticket.beacon_round),
        ),
    ]
    if ticket.rehearsal:
        lines.append(describe_rehearsal())
    return lines


def describe_rehearsal() -> str:
    return _("REHEARSAL: the beacon was out before the ticket, so this proves nothing.")


def _time_of_round(round: int) -> str:
    """When a round appears, in UTC and on this machine's clock."""
    time = datetime.fromtimestamp(time_of(round), UTC)
    local = time.astimezone()
    universal = f"{time:%Y-%m-%d %H:%M:%S} UTC"
    return f"{universal} ({local:%m-%d %H:%M:%S %z})" if local.utcoffset() else universal


def describe_draw_error(error: RaceError) -> list[str]:
    match error:
        case errors.RelayError(round, failures):
            return [
                _("No relay gave beacon round {round}.", round=round),
                *(_(_FAILURES[failure], relay=relay) for relay, failure in failures.items()),
                _("The ticket is still good: run it again, or give --relay URL or --beacon FILE."),
            ]
        case errors.DrawError():
            return [_describe(error)]
    return describe_race_error(error)


def describe_relay_failures(failures: Mapping[str, RelayFailure]) -> list[str]:
    """For guests, so only a relay's host is named: its address may hold a password."""
    return [_(_FAILURES[why], relay=urlsplit(relay).hostname) for relay, why in failures.items()]


def _describe(error: errors.DrawError) -> str:
    match error:
        case errors.FieldError(field):
            return _("The field '{field}' is missing, or holds what it cannot.", field=field)
        case errors.ExtraFieldError(field):
            return _("The field '{field}' is unknown, or occurs twice.", field=excerpt(field))
        case errors.TooManyValuesError():
            return _("The file holds far more than any ticket or result can.")
        case errors.VersionError():
            return _("The ticket's format, dice or beacon chain is unknown to this hanpan.")
        case errors.WrongRoundError(wanted, given):
            return _(
                "The ticket needs beacon round {wanted}, but this is round {given}.",
                wanted=wanted,
                given=excerpt(str(given)),
            )
        case errors.SignatureError(round):
            return _("The signature is not drand's for round {round}.", round=round)
        case errors.MismatchError(fields):
            return _(
                "These fields are not what the ticket and the beacon give: {fields}",
                fields=", ".join(fields),
            )
        case errors.FingerprintError(fingerprint):
            return _(
                "This is the result of another ticket, whose fingerprint is {fingerprint}.",
                fingerprint=fingerprint,
            )
        case errors.NoSignatureError():
            return _("There is no signature in that. Open the address, and paste all its text.")
        case errors.NoSuchDrawError():
            return _("There is no such draw. Check that the link is complete.")
        case errors.NotDrawnError():
            return _("This draw has no result yet, since its beacon has not arrived.")
        case errors.ResultForTicketError():
            return _("This is a result, not a ticket.")
        case errors.TicketForResultError():
            return _("This is a ticket, not a result.")
    return _("It is not a JSON object, or is cut short.")
