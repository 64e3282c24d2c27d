"""Guessing what a mistyped command was meant to be."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

# The keys that give each Hangul letter on the standard Korean keyboard.
_LETTERS = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ"
_KEYS = dict(zip(_LETTERS, "qwertyuiopasdfghjklzxcvbnmQWERTOP", strict=True))
_KEYS |= {"ㅘ": "hk", "ㅙ": "ho", "ㅚ": "hl", "ㅝ": "nj", "ㅞ": "np", "ㅟ": "nl", "ㅢ": "ml"}

_SYNONYMS = {
    "start": "begin new play go 시작",
    "move": "m mv 이동",
    "status": "score scores points 점수 상태",
    "end": "q quit exit stop bye save 끝 종료 그만",
    "help": "h ? commands 도움 도움말",
    "undo": "u back takeback 무르기",
    "moves": "legal",
    "history": "log 기보",
    "flip": "rotate 뒤집기",
    "resign": "surrender forfeit 기권",
    "draw": "accept claim offer 무승부",
    "hint": "suggest 힌트",
    "board": "show 판",
    "clock": "time 시간 시계",
}


def likely_command(word: str, commands: Collection[str]) -> str | None:
    """The command that a word in lower case is another name for, or nearly spells."""
    if word in commands:
        return word
    for command, synonyms in _SYNONYMS.items():
        if command in commands and word in synonyms.split():
            return command
    keys = latin_keys(word).lower()
    if keys != word:
        return likely_command(keys, commands)
    return next(iter(get_close_matches(word, commands, 1, cutoff=0.65)), None)


def latin_keys(text: str) -> str:
    """What the same keys would have typed with the keyboard switched from Korean to English."""
    return "".join(map(_keys_of, unicodedata.normalize("NFD", text)))


def _keys_of(letter: str) -> str:
    """A letter has one name whether it starts a syllable, ends one or stands alone."""
    name = re.fullmatch(r"HANGUL \w+ ([\w-]+)", unicodedata.name(letter, ""))
    if not name:
        return letter
    try:
        parts = [unicodedata.lookup(f"HANGUL LETTER {part}") for part in name[1].split("-")]
        return "".join(_KEYS[part] for part in parts)
    except KeyError:  # an old letter, which no key gives
        return letter
