"""`hanpan draw`."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from hanpan.cli.options import common_options, whole_number
from hanpan.cli.race_options import (
    EntryOptions,
    NamesCommand,
    chosen_display,
    display_options,
    entry_options,
    refuse_together,
    reported,
    save_unless_told_not_to,
)
from hanpan.console.follow_up import command_line
from hanpan.console.race.countdown import wait_until
from hanpan.console.race.export import json_text
from hanpan.console.race.files import read_file
from hanpan.console.race.plain import print_result
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.draw import refusal, terms
from hanpan.race import RaceError
from hanpan.race.draw.beacon import LAST_ROUND, Beacon, first_round_from, time_of
from hanpan.race.draw.documents import Document, parse_document
from hanpan.race.draw.result import Result
from hanpan.race.draw.ticket import Ticket
from hanpan.race.rounds import parse_rounds
from hanpan.text.safety import excerpt

_LARGEST_DOCUMENT = 200_000_000  # bytes; a result can hold each name of the largest list four times
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "초": 1, "분": 60, "시간": 3600, "일": 86400}
_SPAN = re.compile(rf"\s*(\d{{1,5}})\s*({'|'.join(_SECONDS)})\s*")
_FILE = click.Path(allow_dash=True, readable=False)
_NEW_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


@click.group(
    "draw",
    invoke_without_command=True,
    help=_(
        "Hold a public draw that anyone can verify. The seed comes from the drand beacon, which"
        " nobody can foresee: announce a ticket, post its fingerprint, then run it."
    ),
)
@common_options
@click.pass_context
def command(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        print(context.get_help())


@command.command(
    cls=NamesCommand,
    help=_("Print a ticket, and the fingerprint to post."),
    epilog=_("Example: hanpan draw announce pobi,woni,jun --rounds 5 --in 5m > ticket.json"),
)
@entry_options
@click.option("--in", "delay", metavar="TIME", help=_("Draw after this long: 90s, 5m, 1h30m, 2d."))
@click.option(
    "--beacon-round",
    type=whole_number(1, LAST_ROUND),
    metavar="R",
    help=_("Draw with this round of the beacon; a past one is a rehearsal."),
)
@click.option(
    "--output", type=_NEW_FILE, metavar="FILE", help=_("Write the ticket to this new file.")
)
@common_options
def announce(
    delay: str | None, beacon_round: int | None, output: Path | None, **options: Any
) -> None:
    entry = EntryOptions.among(options)
    if (delay is None) == (beacon_round is None):
        raise click.UsageError(_("Say when to draw, with either --in TIME or --beacon-round R."))
    with reported():
        names = entry.given_names()
        if names is None or entry.rounds is None:
            raise click.UsageError(_("A ticket needs the names and --rounds N."))
        round = beacon_round or first_round_from(time.time() + _seconds(delay or ""))
        pick = entry.pick_among(names)
        ticket = Ticket(
            names,
            parse_rounds(entry.rounds),
            1 if pick is None else pick,
            entry.last,
            round,
            rehearsal=time_of(round) <= time.time(),
        )
    if output:
        _write(ticket.to_dict(), output)
    else:
        print(json_text(ticket.to_dict()))
    _tell(terms(ticket))
    if not ticket.rehearsal:
        warn(_("Post the fingerprint and the ticket to the group before that time."))
    warn(_how_to_draw(output))


@command.command(help=_("Wait for the ticket's beacon, and race."))
@click.argument("ticket_file", metavar="TICKET", type=_FILE)
@click.option(
    "--beacon", type=_FILE, metavar="FILE", help=_("Take the beacon from a file, not a relay.")
)
@click.option(
    "--relay",
    multiple=True,
    metavar="URL",
    help=_("Ask this relay, not the public ones. May be given several times."),
)
@click.option(
    "--output",
    type=_NEW_FILE,
    metavar="FILE",
    help=_("Also write the result, for others to verify, to this new file."),
)
@display_options
@common_options
def run(
    ticket_file: str,
    beacon: str | None,
    relay: tuple[str, ...],
    output: Path | None,
    **options: Any,
) -> None:
    refuse_together("--beacon", "--relay")
    _check_relays(relay)
    display = chosen_display(options)
    with _document(ticket_file, _("The ticket cannot be used: {path}", path=ticket_file)) as found:
        if "ticket" in found:
            raise click.ClickException(
                _(
                    "{path} is a result, not a ticket. To check it: {command}",
                    path=ticket_file,
                    command=command_line("draw", "verify", ticket_file),
                )
            )
        ticket = Ticket.from_dict(found)
    _tell(terms(ticket))
    with reported():
        display.check(ticket.names, ticket.rounds, ticket.pick)
    result = Result(ticket, _fetched(ticket, relay) if beacon is None else _read(ticket, beacon))
    if output:
        _write(result.to_dict(), output)
    if display.form == "json":
        print(json_text(result.to_dict()))
    else:
        display.show(result.race)
    save_unless_told_not_to(result.race, options)
    if not output and display.form != "json":
        warn(_("For a result that others can verify, run it again with --output FILE."))


@command.command(help=_("Check a result, offline."))
@click.argument("result_file", metavar="RESULT", type=_FILE)
@click.option(
    "--fingerprint", metavar="TEXT", help=_("Also check that it is the ticket that was posted.")
)
@common_options
def verify(result_file: str, fingerprint: str | None) -> None:
    with _document(result_file, _("The result does not verify: {path}", path=result_file)) as found:
        if "beacon_round" in found and "ticket" not in found:
            mistake = _("{path} is a ticket, not a result.", path=result_file)
            raise click.ClickException(f"{mistake}\n{_how_to_draw(result_file)}")
        result = Result.verified(found)
    if fingerprint is not None and not result.ticket.has_fingerprint(fingerprint):
        raise click.ClickException(
            _(
                "This is the result of another ticket, whose fingerprint is {fingerprint}.",
                fingerprint=result.ticket.fingerprint,
            )
        )
    print(_("Verified: the signature, the ticket and the outcome agree."))
    print(*terms(result.ticket), sep="\n")
    print_result(result.race)
    if not result.ticket.rehearsal:
        print(_("It is fair if this fingerprint, and no other, was posted before that time."))


def _how_to_draw(ticket_file: Path | str | None) -> str:
    draw = command_line("draw", "run", ticket_file or "ticket.json", "--output", "result.json")
    if ticket_file:
        return _("To draw: {command}", command=draw)
    return _("To draw, keep the ticket as ticket.json, then: {command}", command=draw)


def _seconds(delay: str) -> int:
    spans = _SPAN.findall(delay.lower())
    seconds = sum(int(count) * _SECONDS[unit] for count, unit in spans)
    if _SPAN.sub("", delay.lower()) or not seconds:
        raise click.UsageError(
            _(
                "--in takes a time such as 90s, 5m, 1h30m or 2d, not '{given}'.",
                given=excerpt(delay),
            )
        )
    return seconds


def _check_relays(relays: tuple[str, ...]) -> None:
    for relay in relays:
        try:
            address = urlsplit(relay)
            usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise click.UsageError(
                _("A relay is an http:// or https:// address, not '{given}'.", given=excerpt(relay))
            )


@contextmanager
def _document(path: str, verdict: str) -> Iterator[Document]:
    """A file's JSON. If it, or what the block makes of it, is refused, the verdict comes first."""
    with reported():
        data = read_file(path, _LARGEST_DOCUMENT)
    try:
        yield parse_document(data)
    except RaceError as error:
        raise click.ClickException("\n".join([verdict, *refusal(error)])) from error


def _read(ticket: Ticket, path: str) -> Beacon:
    with _document(path, _("The beacon cannot be used: {path}", path=path)) as found:
        return Beacon.from_dict(found, ticket.beacon_round)


def _fetched(ticket: Ticket, relays: tuple[str, ...]) -> Beacon:
    from hanpan.race.draw.relay import PUBLIC_RELAYS, fetch_beacon

    wait_until(time_of(ticket.beacon_round))
    try:
        return fetch_beacon(ticket.beacon_round, relays or PUBLIC_RELAYS)
    except RaceError as error:
        raise click.ClickException("\n".join(refusal(error))) from error


def _write(document: Document, path: Path) -> None:
    """Never over another file, which might be a ticket that has been posted."""
    text = json_text(document).encode() + b"\n"
    try:
        if path.is_file() and path.stat().st_size == len(text) and path.read_bytes() == text:
            return
        with path.open("xb") as stream:
            stream.write(text)
    except OSError as error:
        raise click.ClickException(
            _("The file {path} was not written: {cause}", path=path, cause=error.strerror)
        ) from error


def _tell(lines: list[str]) -> None:
    for line in lines:
        warn(line)
