"""Escaping users' text, so that it can't control the terminal."""

import re

_OVERRIDES = "\u202a-\u202e\u2066-\u2069"  # embeddings, overrides and isolates of the direction
# C0 and C1 controls, line separators, overrides, and lone surrogates.
_CONTROLS = re.compile(f"[\x00-\x1f\x7f-\x9f\u2028\u2029{_OVERRIDES}\ud800-\udfff]")
_OVERRIDE = re.compile(f"[{_OVERRIDES}]")
_LEFT_BY_JSON = re.compile(f"[\x7f-\x9f\u2028\u2029{_OVERRIDES}\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, with each control character spelt as an escape such as `\\x1b`."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


def printable_json(text: str) -> str:
    """JSON of the same value, with the controls escaped that `ensure_ascii=False` leaves."""
    return _LEFT_BY_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def without_overrides(text: str) -> str:
    """The text without the controls that reorder what follows. Right-to-left letters stay."""
    return text if text.isascii() else _OVERRIDE.sub("", text)


def excerpt(text: str, limit: int = 40) -> str:
    """The printable start of a text that may be of any length, for quoting in a message."""
    return printable(text if len(text) <= limit else text[:limit] + "...")
