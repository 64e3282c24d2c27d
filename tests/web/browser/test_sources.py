"""Faults that can be found in the scripts without a browser."""

import re
from pathlib import Path

from babel.messages.extract import extract_from_file

import hanpan

SCRIPTS = sorted(Path(hanpan.__file__).parent.glob("web/static/**/*.js"))


def test_no_message_hides_from_the_catalogue():
    """Babel does not look inside template strings, so a message there would stay in English."""
    written, extracted = set(), set()
    for script in SCRIPTS:
        written |= set(re.findall(r'\b(?:N?_|ngettext)\(\s*"(.+?)"', script.read_text("utf-8")))
        for _line, message, *_rest in extract_from_file("javascript", script):
            extracted.add(message if isinstance(message, str) else message[0])
    assert written
    assert written == extracted


def test_no_script_turns_text_into_markup():
    markup = re.compile("innerHTML|outerHTML|insertAdjacentHTML|DOMParser|document.write")
    assert [script.name for script in SCRIPTS if markup.search(script.read_text("utf-8"))] == []
