"""Every message in the source has exactly one Korean translation, with the same facts."""

import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

import hanpan
from hanpan.locale import _, speaking

PACKAGE = Path(hanpan.__file__).parent
PARTICLES = {"이/가", "은/는", "을/를", "과/와", "으로/로", "이라는/라는", "이나/나"}


def english(message_id):
    return message_id if isinstance(message_id, str) else message_id[-1]


def korean(message):
    return message.string if isinstance(message.string, str) else message.string[0]


def fields(template):
    return [(name, spec) for _text, name, spec, _how in Formatter().parse(template) if name]


@pytest.fixture(scope="module")
def used():
    methods = [("**.py", "python"), ("**.js", "javascript")]
    return {
        english(found[2]) for found in extract_from_dir(PACKAGE, methods, None, DEFAULT_KEYWORDS)
    }


@pytest.fixture(scope="module")
def translated():
    messages = []
    for part in PACKAGE.glob("locale/ko/*.po"):
        if part.name != "click.po":  # those messages stand in click's source, not in ours
            with part.open("rb") as stream:
                messages += [message for message in read_po(stream, "ko") if message.id]
    return messages


def test_no_message_lacks_a_translation(used, translated):
    missing = used - {english(message.id) for message in translated if korean(message)}
    assert not missing, "\n".join(["not translated:", *sorted(missing)])


def test_no_translation_is_left_unused(used, translated):
    assert not {english(message.id) for message in translated} - used


def test_no_message_is_translated_twice(translated):
    counts = Counter(english(message.id) for message in translated)
    assert [message for message, count in counts.items() if count > 1] == []


def test_translations_state_the_same_facts(translated):
    for message in translated:
        assert dict(fields(korean(message))).keys() == dict(fields(english(message.id))).keys()


def test_a_particle_after_a_fact_is_chosen_not_fixed(translated):
    for message in translated:
        text = korean(message)
        assert {spec for _name, spec in fields(text) if "/" in spec} <= PARTICLES, text
        assert not re.search(r"\}(이|가|은|는|을|를|과|와|로|으로)(?![가-힣])", text), text


def test_the_built_catalogue_is_the_one_in_use():
    with speaking("ko"):
        assert _("Error: {cause}", cause="{x}") == "오류: {x}"
    assert _("Error: {cause}", cause="{x}") == "Error: {x}"
