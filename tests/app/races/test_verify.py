import copy
import hashlib
import json
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanpan.app.races.draw import open_ticket, run_draw
from hanpan.app.races.verify import verify_draw
from hanpan.formats.draws import parse_json
from hanpan.phrases.draw import describe_draw_error
from hanpan.race import Prize, RaceError
from hanpan.race.draw import errors
from tests.race import reference
from tests.race.draw.samples import BEACON, RESULT, RESULT_2, TICKET, TICKET_2, load

TEXT = RESULT.read_text("utf-8")
SIGNATURE = bytes.fromhex(load(BEACON)["signature"])


def parse_document(data):
    return parse_json(data).document


def places(value, path=()):
    """The path to every value in a document."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


PLACES = list(places(load(RESULT)))


def holder(document, path):
    for key in path[:-1]:
        document = document[key]
    return document


def near_misses(value):
    match value:
        case bool():
            return [not value, int(value)]
        case int():
            return [value + 1, value - 1, float(value), str(value), bool(value)]
        case str():
            return [value + "0", value[:-1] + "#", value + "\u200b"]
        case list():
            return [value[::-1], value[1:], [*value, value[0]]]
    return [{**value, "note": "pobi won"}]


@pytest.mark.parametrize(("ticket", "result"), [(TICKET, RESULT), (TICKET_2, RESULT_2)], ids="12")
def test_a_draw_of_each_format_comes_out_the_same_in_every_release(ticket, result):
    assert run_draw(open_ticket(load(ticket)), load(BEACON)).to_dict() == load(result)
    assert verify_draw(load(result)).to_dict() == load(result)


def test_the_result_follows_the_published_derivation():
    result, ticket = load(RESULT), load(TICKET)
    lines = ["hanpan-ticket-1", "1", ticket["chain"], "1000", "5", "2", "0", "1", *ticket["names"]]
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    randomness = hashlib.sha256(SIGNATURE).hexdigest()
    seed = hashlib.sha256(f"hanpan-draw-1\n{digest}\n{randomness}".encode()).hexdigest()
    assert result["fingerprint"].replace("-", "") == digest[:32]
    assert result["seed"] == seed
    assert result["picked"] == reference.finishing_order(seed, ticket["names"], 5)[:2]


def test_prizes_go_to_the_first_lanes_of_different_people():
    result, ticket = load(RESULT_2), load(TICKET_2)
    people = zip(ticket["names"], ticket["weights"], strict=True)
    lanes = [f"{name} {lane}" for name, weight in people for lane in range(weight)]
    order = [lane.split()[0] for lane in reference.finishing_order(result["seed"], lanes, 5)]
    first, *others = list(dict.fromkeys(order))[:3]
    assert [prize["names"] for prize in result["prizes"]] == [[first], others]


def test_nothing_that_format_2_adds_can_be_changed():
    added = [path for path in places(load(RESULT_2)) if {"weights", "prizes", "tickets"} & {*path}]
    for path in added:
        for value in near_misses(holder(load(RESULT_2), path)[path[-1]]):
            changed = load(RESULT_2)
            holder(changed, path)[path[-1]] = value
            if json.dumps(changed) != json.dumps(load(RESULT_2)):  # one name, reversed
                with pytest.raises(RaceError) as caught:
                    verify_draw(changed)
                assert describe_draw_error(caught.value)


def test_format_2_gives_each_set_of_terms_its_own_fingerprint():
    plain = replace(open_ticket(load(TICKET)), names=("1", "2"), pick=2)
    variants = [
        {},
        {"weights": (1, 1)},
        {"weights": (1, 2)},
        {"weights": (2, 1)},
        {"prizes": (Prize("1", 2),)},
        {"prizes": (Prize("1"), Prize("2"))},
        {"prizes": (Prize("2"), Prize("1"))},
        {"teams": 1},
        {"teams": 2},
    ]
    tickets = [replace(plain, **terms) for terms in variants]
    assert len({ticket.fingerprint for ticket in tickets}) == len(variants)
    assert [open_ticket(ticket.to_dict()) for ticket in tickets] == tickets


@pytest.mark.parametrize("path", PLACES, ids=lambda path: ".".join(map(str, path)))
def test_no_value_can_be_changed_or_removed(path):
    original = load(RESULT)
    for value in near_misses(holder(original, path)[path[-1]]):
        changed = copy.deepcopy(original)
        holder(changed, path)[path[-1]] = value
        if json.dumps(changed) != json.dumps(original):
            with pytest.raises(RaceError):
                verify_draw(changed)
    del holder(original, path)[path[-1]]
    with pytest.raises(RaceError):
        verify_draw(original)


@pytest.mark.parametrize("field", ['"winner": "jun"', '"picked": ["jun"]'])
def test_no_field_can_be_added_or_shadowed(field):
    with pytest.raises(errors.ExtraFieldError):
        verify_draw(parse_document(f"{{{field}, {TEXT[1:]}".encode()))


def test_every_term_of_the_ticket_changes_the_fingerprint():
    ticket = open_ticket(load(TICKET))
    changes = {"names": ticket.names[::-1], "rounds": 6, "pick": 1, "last": True}
    changes |= {"beacon_round": 1001, "rehearsal": False}
    for term, value in changes.items():
        assert replace(ticket, **{term: value}).fingerprint != ticket.fingerprint


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        f"```json\n{TEXT}```\n".encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        unicodedata.normalize("NFD", TEXT).encode(),
        json.dumps(load(RESULT), indent=4, sort_keys=True).replace("\n", "\r\n").encode(),
    ],
    ids=["BOM", "from a chat", "UTF-16", "UTF-16 unmarked", "NFD", "reformatted"],
)
def test_a_result_that_is_saved_again_still_verifies(data):
    assert verify_draw(parse_document(data)).to_dict() == load(RESULT)


def test_a_ticket_survives_saving_as_cp949():
    names = {"names": ["김철수", "이영희"]}
    data = json.dumps(names, ensure_ascii=False).encode("cp949")
    assert parse_json(data) == (names, "cp949")
    assert parse_json(data, "cp949") == (names, None)


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"format": "hanpan-ticket-3", "dice": None, "new": 1}, errors.VersionError()),
        ({"dice": 2, "names": None}, errors.VersionError()),
        ({"dice": True}, errors.FieldError("dice")),
        ({"names": ["a", 1]}, errors.FieldError("names")),
        ({"rounds": 5.0}, errors.FieldError("rounds")),
        ({"rehearsal": None}, errors.FieldError("rehearsal")),
        ({"beacon_round": 10**30}, errors.FieldError("beacon_round")),
        ({"note": "x"}, errors.ExtraFieldError("note")),
        ({"\ud800": "x"}, errors.ExtraFieldError("\ud800")),
        ({"ticket": {}}, errors.ResultForTicketError()),
        ({"weights": [9, 1, 1, 1, 1]}, errors.ExtraFieldError("weights")),
        ({"format": "hanpan-ticket-2"}, errors.FieldError("format")),
    ],
    ids=range(12),
)
def test_a_bad_ticket_is_refused_with_its_field(change, error):
    with pytest.raises(type(error)) as caught:
        open_ticket(load(TICKET) | change)
    assert caught.value.args == error.args


def test_the_result_must_be_that_of_the_posted_ticket():
    fingerprint = load(RESULT)["fingerprint"]
    assert verify_draw(load(RESULT), fingerprint.upper()).ticket.fingerprint == fingerprint
    with pytest.raises(errors.FingerprintError) as caught:
        verify_draw(load(RESULT), "0" * 32)
    assert caught.value.fingerprint == fingerprint
    with pytest.raises(errors.TicketForResultError):
        verify_draw(load(TICKET))


@pytest.mark.parametrize("data", [b"", b"[]", b'{"a":', b"[" * 10**5, b"9" * 5000], ids=len)
def test_what_is_not_a_json_object_is_refused(data):
    with pytest.raises(errors.NotJsonError):
        parse_document(data)


def test_a_file_with_too_many_values_is_refused_but_commas_in_a_name_do_not_count(monkeypatch):
    monkeypatch.setattr("hanpan.formats.draws.MAX_TOKENS", 50)
    assert parse_document(json.dumps({"a": '",[' * 99}).encode())
    with pytest.raises(errors.TooManyValuesError) as caught:
        parse_document(json.dumps({"a": [[]] * 25}).encode())
    assert "far more" in describe_draw_error(caught.value)[0]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@given(st.sampled_from(PLACES), JSON)
def test_any_value_anywhere_is_refused_in_words(path, value):
    document = load(RESULT)
    holder(document, path)[path[-1]] = value
    try:
        verify_draw(parse_document(json.dumps(document).encode()))
    except RaceError as error:
        assert all(describe_draw_error(error))
    else:
        assert document == load(RESULT)
