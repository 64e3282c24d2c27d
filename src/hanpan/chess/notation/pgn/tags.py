"""Tag pairs: their loose spellings, and the starting position that they set."""

import re
from collections.abc import Mapping
from functools import cache

from hanpan.chess.notation.pgn import tokens
from hanpan.chess.pieces import Rules
from hanpan.chess.position import Position

ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
    "Result": "*",
}
"""The seven tags that every exported game has, with the values that mean "unknown"."""

PROPER_NAMES = {
    spelling: name
    for name in (*ROSTER, "FEN", "SetUp", "Variant")
    for spelling in (name.lower(), name.upper(), name.capitalize())
}

CAPTURE_VARIANT = "King Capture"
_CAPTURE_NAMES = {"kingcapture", "capture", "capturetheking"}
_STANDARD_NAMES = {
    *("", "standard", "standardchess", "chess", "normal", "classical", "orthodox"),
    *("fromposition", "odds", "oddschess"),
}

NAME = r"\w[\w+#=:.-]{0,254}+"
_OPENING = re.compile(rf"\[[^\S\n]*({NAME})\s{{0,80}}")
_STRICT_VALUE = re.compile(r'"((?:[^"\\\n]++|\\.)*+)"\s{0,80}\]')
_LOOSE_VALUES = (
    # Bare quotes or backslashes inside, if possible up to what can follow a tag.
    re.compile(r'"(.*?)"[^\S\n]*\](?=[^\S\n]*(?:$|[\[{;*0-9]))', re.MULTILINE),
    re.compile(r'"(.*?)"[^\S\n]*\]'),
    re.compile(r"""['‘’“”„«"](.*?)['‘’“”»"][^\S\n]*\]"""),
    re.compile(r'"(.*)"[^\S\n]*$', re.MULTILINE),  # no closing bracket
    re.compile(r'"([^"\n]*)\][^\S\n]*$', re.MULTILINE),  # no closing quote
    re.compile(r'"([^"\[\]]*)"\s*\]'),  # wrapped, as by a mail program
)
_UNQUOTED_VALUE = re.compile(r'(?<= |\t)([^"\]\n]*)"?\](?=[^\S\n]*(?:$|\[))', re.MULTILINE)
LONGEST_LOOSE_TAG = 1000


class Tags(dict[str, str]):
    """A game's tags. One of the seven standard tags that is absent reads as unknown."""

    def __missing__(self, name: str) -> str:
        return ROSTER[name]


def read_tag(text: str, start: int, starts_line: bool) -> tuple[int, str, str, int]:
    """The kind of token, name, value and end of whatever starts with the "[" at `start`."""
    opening = _OPENING.match(text, start)
    if not opening:
        return tokens.UNKNOWN, "", "", start + 1
    name, at = opening[1], opening.end()
    if match := _STRICT_VALUE.match(text, at):
        return tokens.TAG, name, _unescape(match[1]), match.end()
    # Without quotes, only its place or its name tells a tag from a remark or moves in brackets.
    after_tag = text[max(0, start - 4) : start].rstrip().endswith("]")
    is_tag = (after_tag and name[0].isalpha()) or (starts_line and name.lower() in PROPER_NAMES)
    for pattern in (*_LOOSE_VALUES, _UNQUOTED_VALUE) if is_tag else _LOOSE_VALUES:
        if match := pattern.match(text, at, at + LONGEST_LOOSE_TAG):
            return tokens.TAG, name, _unescape(" ".join(match[1].split())), match.end()
    if not text.startswith('"', at):
        return tokens.UNKNOWN, "", "", start + 1
    end = text.find("\n", at)
    return tokens.BAD_TAG, name, "", len(text) if end < 0 else end


def rules_named(variant: str) -> Rules | None:
    """The rule set that a Variant tag names; None for one that we don't play."""
    name = "".join(filter(str.isalnum, variant.lower()))
    if name in _CAPTURE_NAMES:
        return Rules.CAPTURE
    return Rules.STANDARD if name in _STANDARD_NAMES else None


@cache
def usual_start(rules: Rules) -> Position:
    return Position.start(rules)


def setup_tags(start: Position, tags: Mapping[str, str]) -> dict[str, str]:
    """The tags with Variant, SetUp and FEN made true of the starting position."""
    true = dict(tags)
    if rules_named(true.get("Variant", "")) is not start.rules:
        true["Variant"] = CAPTURE_VARIANT if start.rules is Rules.CAPTURE else "Standard"
    if "FEN" in true or true.get("SetUp") == "1" or start != usual_start(start.rules):
        true.pop("FEN", None)  # it goes after SetUp
        true.update(SetUp="1", FEN=start.fen())
    return true


def _unescape(value: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", value)
