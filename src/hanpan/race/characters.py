"""Names as a reader sees them. Importing this is slow, so everyday names do without it."""

import regex

_CHARACTER = regex.compile(r"\X")
_MEANINGFUL = r"🏴[\U000e0020-\U000e007f]+|\u200d(?=\p{Extended_Pictographic})"
_UNSEEN = regex.compile(rf"({_MEANINGFUL})|[\p{{Default_Ignorable_Code_Point}}\u2800]")
_SEEN = regex.compile(r"[^\p{Mark}\p{Separator}\p{Format}]")


def length(name: str) -> int:
    """The number of grapheme clusters: a flag or a family of emoji counts as one."""
    return len(_CHARACTER.findall(name))


def appearance(name: str) -> str:
    """The name without what leaves no trace on a screen; empty if nothing of it shows."""
    shown = " ".join(_UNSEEN.sub(r"\1", name).split())
    return shown if _SEEN.search(shown) else ""
