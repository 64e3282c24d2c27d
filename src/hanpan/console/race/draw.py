"""`hanpan draw announce`, `run` and `verify`."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from hanpan.app.races.announce import announce_draw
from hanpan.app.races.draw import open_ticket, run_draw
from hanpan.app.races.events import Event
from hanpan.app.races.verify import verify_draw
from hanpan.console.errors import CommandError, UsageError
from hanpan.console.follow_up import command_line
from hanpan.console.output import OutputError
from hanpan.console.race.countdown import wait_until
from hanpan.console.race.display import check_output_size, show_race
from hanpan.console.race.entry import given_entrants
from hanpan.console.race.errors import as_usage_error
from hanpan.console.race.files import read_file
from hanpan.console.race.options import AnnounceOptions, DrawOptions, VerifyOptions
from hanpan.console.race.plain import print_result
from hanpan.console.race.saving import save_or_warn, say_where_saved
from hanpan.console.streams import warn
from hanpan.formats.draws import MAX_FILE_SIZE, parse_json
from hanpan.locale import _
from hanpan.phrases.draw import describe_draw_error, describe_rehearsal, describe_ticket
from hanpan.race import RaceError
from hanpan.race.draw import errors
from hanpan.race.draw.beacon import Beacon, Document, time_of
from hanpan.race.draw.result import Result
from hanpan.race.draw.ticket import Ticket
from hanpan.race.rounds import parse_rounds
from hanpan.text.json_output import json_text


def announce(options: AnnounceOptions) -> None:
    entry = options.entry
    with as_usage_error():
        entrants = given_entrants(entry, fills_screen=not options.output)
        if entrants is None or entry.rounds is None:
            raise UsageError(_("A ticket needs the names and --rounds N."))
        rounds = parse_rounds(entry.rounds)
        event = Event(entrants, entry.pick, entry.weighted, options.without)
        ticket = announce_draw(event, rounds, options.when, time.time())
    if options.output:
        _write_new_file(ticket.to_dict(), options.output)
    else:
        print(json_text(ticket.to_dict()))
    _warn_all(describe_ticket(ticket))
    if not ticket.rehearsal:
        warn(_("Post the fingerprint and the ticket to the group before that time."))
    warn(_how_to_draw(options.output))


def run(options: DrawOptions) -> None:
    path, display = options.ticket_file, options.display
    with _refusing(path, _("The ticket cannot be used: {path}", path=path)):
        ticket = open_ticket(_read_document(path, options.encoding))
    _warn_all(describe_ticket(ticket))
    with as_usage_error():
        check_output_size(display, ticket.names, ticket.rounds, ticket.pick)
    result = _draw(ticket, options)
    if options.output:
        _write_new_file(result.to_dict(), options.output)
    if display.form == "json":
        print(json_text(result.to_dict()))
    else:
        show_race(result.race, display, sys.stdout)
    race_id = save_or_warn(result.race, options.database) if options.save else None
    if display.form != "json":
        _say_what_follows(result, race_id, options)


def verify(options: VerifyOptions) -> None:
    path = options.result_file
    with _refusing(path, _("The result does not verify: {path}", path=path)):
        result = verify_draw(_read_document(path, options.encoding), options.fingerprint)
    print(_("Verified: the signature, the ticket and the outcome agree."))
    print(*describe_ticket(result.ticket), sep="\n")
    print_result(result.race, sys.stdout)
    if not result.ticket.rehearsal:
        print(_("It is fair if this fingerprint, and no other, was posted before that time."))


def _say_what_follows(result: Result, race_id: int | None, options: DrawOptions) -> None:
    if result.ticket.rehearsal and options.display.form in ("animated", "plain"):
        warn(describe_rehearsal())  # the race has scrolled the first warning away
    if options.output:
        verify = command_line("draw", "verify", options.output)
        warn(_("Anyone can check the result: {command}", command=verify))
    else:
        warn(_("For a result that others can verify, run it again with --output FILE."))
    if race_id is not None:
        say_where_saved(result.race, race_id, options.database)


def _draw(ticket: Ticket, options: DrawOptions) -> Result:
    if (path := options.beacon_file) is None:
        return run_draw(ticket, _fetch_beacon(ticket.beacon_round, options.relays))
    with _refusing(path, _("The beacon cannot be used: {path}", path=path)):
        return run_draw(ticket, parse_json(read_file(path, MAX_FILE_SIZE)).document)


def _fetch_beacon(round: int, relays: tuple[str, ...]) -> Beacon:
    from hanpan.app.races.relay import PUBLIC_RELAYS, RelayClient

    wait_until(time_of(round))
    try:
        return RelayClient(time.monotonic, time.sleep).fetch_beacon(round, relays or PUBLIC_RELAYS)
    except errors.RelayError as error:
        raise CommandError("\n".join(describe_draw_error(error))) from error


def _read_document(path: str, encoding: str | None) -> Document:
    document, guessed = parse_json(read_file(path, MAX_FILE_SIZE), encoding)
    if guessed:
        warn(_("The file was read as {encoding}; --encoding changes that.", encoding=guessed))
    return document


@contextmanager
def _refusing(path: str, verdict: str) -> Iterator[None]:
    """End the command if the block refuses the file."""
    try:
        yield
    except RaceError as error:
        raise CommandError("\n".join(_describe_refusal(error, path, verdict))) from error


def _describe_refusal(error: RaceError, path: str, verdict: str) -> list[str]:
    match error:
        case errors.ResultForTicketError():
            check = command_line("draw", "verify", path)
            return [
                _(
                    "{path} is a result, not a ticket. To check it: {command}",
                    path=path,
                    command=check,
                )
            ]
        case errors.TicketForResultError():
            return [_("{path} is a ticket, not a result.", path=path), _how_to_draw(path)]
        case errors.FingerprintError():
            return describe_draw_error(error)
    return [verdict, *describe_draw_error(error)]


def _how_to_draw(ticket_file: str | None) -> str:
    draw = command_line("draw", "run", ticket_file or "ticket.json", "--output", "result.json")
    if ticket_file:
        return _("To draw: {command}", command=draw)
    return _("To draw, keep the ticket as ticket.json, then: {command}", command=draw)


def _write_new_file(document: Document, name: str) -> None:
    """Never overwrite a different file, which might be a ticket that has been posted."""
    path, data = Path(name), json_text(document).encode() + b"\n"
    try:
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return
        with path.open("xb") as stream:
            stream.write(data)
    except OSError as error:
        raise OutputError(path, error.strerror) from error


def _warn_all(lines: Iterable[str]) -> None:
    for line in lines:
        warn(line)
