"""Korean particles, whose form depends on how the word before them ends when read aloud."""

import re

_FIRST_SYLLABLE, _LAST_SYLLABLE, _FINALS = ord("가"), ord("힣"), 28
_RIEUL = 8  # the final consonant ㄹ, after which 으로 shortens to 로
_DIGITS_ALOUD = "영일이삼사오육칠팔구"
_LETTERS_ALOUD = {"l": "엘", "m": "엠", "n": "엔", "r": "알"}  # the rest end in a vowel


class Word:
    """A fact in a message. The format spec `이/가` adds the form that fits it."""

    def __init__(self, fact: object) -> None:
        self.fact = fact

    def __format__(self, spec: str) -> str:
        if "/" not in spec:
            return format(self.fact, spec)
        return with_particle(str(self.fact), *spec.split("/"))


def with_particle(word: str, after_consonant: str, after_vowel: str) -> str:
    final = _final_consonant(word)
    if final is None:  # an emoji, say: give both forms, as Korean forms do
        return f"{word}{after_consonant}({after_vowel})"
    if final == 0 or (final == _RIEUL and after_consonant.startswith("으")):
        return word + after_vowel
    return word + after_consonant


def _final_consonant(word: str) -> int | None:
    """The number of the last syllable's final consonant; 0 for none, None if unknown."""
    sound = ord(_last_syllable(word.rstrip("'\"`’”)]}.!?+# ")))
    if _FIRST_SYLLABLE <= sound <= _LAST_SYLLABLE:
        return (sound - _FIRST_SYLLABLE) % _FINALS
    return None


def _last_syllable(word: str) -> str:
    """A syllable that ends as the word does when a Korean reads it."""
    last = word[-1:] or " "
    if last in "0123456789":
        return _DIGITS_ALOUD[int(last)]
    if not (last.isascii() and last.isalpha()):
        return last
    if last.isupper() or not re.search("[A-Za-z]{2}$", word):
        return _LETTERS_ALOUD.get(last.lower(), "이")
    if re.search("(l|le)$", word):
        return "을"
    return "은" if re.search("(m|n|ng|ck|[aeiou][kpt])$", word) else "으"
