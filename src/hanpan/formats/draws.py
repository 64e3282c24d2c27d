"""Reading tickets, beacons and results: JSON, however the file has been saved again."""

import json
import re
from itertools import islice
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hanpan.formats.closed_model import ClosedModel
from hanpan.race.dice import DICE_VERSION
from hanpan.race.draw import errors
from hanpan.race.draw.beacon import CHAIN, Beacon, Document
from hanpan.race.draw.result import Result
from hanpan.race.draw.ticket import FORMAT_1, FORMAT_2, Ticket
from hanpan.race.limits import MAX_NAME_CODE_POINTS
from hanpan.race.names import check_names
from hanpan.race.prizes import Prize, check_prizes
from hanpan.text.encoding import Encoding, detect_encoding
from hanpan.text.pasted import without_code_fences

MAX_FILE_SIZE = 200_000_000  # bytes; a result can hold each name of the largest list four times
MAX_TOKENS = 5_000_000  # the result of the largest race has under half as many

_TOKEN = re.compile(r'"(?:[^"\\]+|\\.)*+"?|[\[{,]')


class _Fields(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class _TicketFormat(_Fields):
    format: str


class _TicketVersions(_TicketFormat):
    dice: int
    chain: str


class _TicketFields(_TicketVersions, ClosedModel):
    names: Annotated[list[str], Field(fail_fast=True)]
    rounds: int
    pick: int
    last: bool
    beacon_round: int
    rehearsal: bool = False


class _PrizeFields(_Fields, ClosedModel):
    prize: str
    count: int


class _Ticket2Fields(_TicketFields):
    weights: Annotated[list[int], Field(fail_fast=True)] | None = None
    prizes: Annotated[list[_PrizeFields], Field(fail_fast=True)] = []
    teams: int | None = None


class _BeaconFields(_Fields):
    """A relay may send more, such as `randomness`, which is derived from the signature."""

    round: int
    signature: str


class _ResultFields(_Fields):
    ticket: Document
    beacon: Document


_Model = TypeVar("_Model", bound=_Fields)


class JsonFile(NamedTuple):
    document: Document
    guessed_encoding: str | None


def parse_json(data: bytes, encoding: str | None = None) -> JsonFile:
    """One JSON object, in which no key is repeated. Raises DrawError."""
    used = detect_encoding(data) if encoding is None else Encoding(encoding, guessed=False)
    if used is None:
        raise errors.NotJsonError
    try:
        text = without_code_fences(data.decode(used.name).lstrip("\ufeff").rstrip("\x1a"))
        _check_tokens(text)
        # pydantic's own parser would let a repeated key override the first in silence.
        document = json.loads(text, object_pairs_hook=_without_repeated_keys)
    except errors.DrawError:
        raise
    except (ValueError, RecursionError):
        raise errors.NotJsonError from None
    if not isinstance(document, dict):
        raise errors.NotJsonError
    return JsonFile(document, used.name if used.guessed else None)


def read_ticket(document: Document) -> Ticket:
    """Raises RaceError. The versions come first, since a later format may have other fields."""
    if _validated(_TicketFormat, document).format not in (FORMAT_1, FORMAT_2):
        raise errors.VersionError
    versions = _validated(_TicketVersions, document)
    if (versions.dice, versions.chain) != (DICE_VERSION, CHAIN):
        raise errors.VersionError
    if versions.format == FORMAT_1:
        _validated(_TicketFields, document)  # refuses the fields that format 2 adds
    fields = _validated(_Ticket2Fields, document)
    names = check_names(((None, name) for name in fields.names), MAX_NAME_CODE_POINTS)
    ticket = Ticket(
        names,
        fields.rounds,
        fields.pick,
        fields.last,
        fields.beacon_round,
        fields.rehearsal,
        None if fields.weights is None else tuple(fields.weights),
        check_prizes(Prize(prize.prize, prize.count) for prize in fields.prizes),
        fields.teams,
    )
    if ticket.format != fields.format:
        raise errors.FieldError("format")
    return ticket


def read_beacon(document: Document, round: int) -> Beacon:
    """A relay's answer, which must be drand's signature of that round. Raises DrawError."""
    fields = _validated(_BeaconFields, document)
    if fields.round != round:
        raise errors.WrongRoundError(round, fields.round)
    try:
        signature = bytes.fromhex(fields.signature)
    except ValueError:
        raise errors.FieldError("signature") from None
    return Beacon(round, signature)


def read_result(document: Document) -> Result:
    """The result that the document's ticket and beacon give, whatever outcome it claims."""
    fields = _validated(_ResultFields, document)
    ticket = read_ticket(fields.ticket)
    return Result(ticket, read_beacon(fields.beacon, ticket.beacon_round))


def _validated(model: type[_Model], document: Document) -> _Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
    if first["loc"] and first["loc"][0] in model.model_fields:
        raise errors.FieldError(str(first["loc"][0]))
    raise errors.ExtraFieldError(next(key for key in document if key not in model.model_fields))


def _check_tokens(text: str) -> None:
    """Parsed, a file of nothing but `[],` would take over twenty times its size."""
    if len(text) > MAX_TOKENS and any(islice(_TOKEN.finditer(text), MAX_TOKENS, None)):
        raise errors.TooManyValuesError


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> Document:
    document: Document = {}
    for name, value in pairs:
        if name in document:
            raise errors.ExtraFieldError(name)
        document[name] = value
    return document
