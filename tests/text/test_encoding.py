import re

import pytest

from hanpan.text.encoding import MixedDecoder, guess_encoding, looks_binary, wide_encoding

KOREAN = [
    "김철수",
    "이",
    "똠방각하",
    "Nf3가 좋다",
    "FIDE대회규정",
    "백 우세 ±",
    "金철수",
    "Kim 선수",
]
WESTERN = [
    *["Müller", "Réti", "Åsmé", "Peñalvo", "Äänekoski", "Þórhallsson", "São João", "Größe"],
    *["ÉCHECS", "½-½", "“quoted” – dash", "l’été", "Çà et là", "«É»", "Hübner, Jürgen", "±"],
]


def decode(parts, size=1 << 16):
    decoder, data = MixedDecoder(re.compile(b"\n")), b"\n".join(parts)
    blocks = [decoder.decode(data[start : start + size]) for start in range(0, len(data), size)]
    return ("".join(blocks) + decoder.decode(b"", final=True)).split("\n")


@pytest.mark.parametrize(
    ("text", "encoding"), [*((t, "cp949") for t in KOREAN), *((t, "cp1252") for t in WESTERN)]
)
def test_a_name_is_enough_to_guess_by(text, encoding):
    for saved_as in (encoding, "utf-8", "utf-16"):
        data = text.encode(saved_as)
        assert data.decode(guess_encoding(data)) == text
    assert decode([text.encode(encoding)]) == [text]


def test_rare_syllables_are_korean_when_they_make_whole_words():
    assert guess_encoding("똠쉪\n뷁햏".encode("cp949")) == "cp949"


def test_one_damaged_letter_does_not_make_utf_8_western():
    assert guess_encoding("김철수,이영희".encode()[:-1]) == "utf-8-sig"


@pytest.mark.parametrize("size", [1, 5, 1000])
def test_each_part_has_its_own_encoding(size):
    parts = [
        ("김철수", "cp949"),
        ("Müller", "cp1252"),
        ("김철수 ♘", "utf-8"),
        ("Réti", "utf-8"),
    ] * 2
    assert decode([text.encode(name) for text, name in parts], size) == [text for text, _ in parts]


@pytest.mark.parametrize("doubtful", ["치", "±", "Nf3가", "李"])
def test_a_korean_file_settles_its_doubtful_parts(doubtful):
    for texts in (["김철수 우승", doubtful], [doubtful, "김철수 우승"]):
        assert decode([text.encode("cp949") for text in texts]) == texts


def test_a_very_long_part_is_not_cut_inside_a_character():
    for encoding in ("utf-8", "cp949"):
        assert decode([("좋은 수" * 100_000).encode(encoding)]) == ["좋은 수" * 100_000]


def test_bytes_that_windows_1252_lacks_are_kept():
    assert decode([b"a\x81\x80"]) == ["a\x81€"]


def test_padding_is_neither_utf_16_nor_binary():
    padded = b"some text" + b"\0" * 500 + b"\x1a" * 100
    assert wide_encoding(padded) is None
    assert not looks_binary(padded.decode())
    assert looks_binary(bytes(range(128)).decode())
