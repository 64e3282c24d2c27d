import pytest

from hanpan.locale.particles import Word


@pytest.mark.parametrize(
    ("word", "spec", "phrase"),
    [
        ("폰", "이/가", "폰이"),
        ("나이트", "이/가", "나이트가"),
        ("c1", "은/는", "c1은"),
        ("d2", "은/는", "d2는"),
        ("e3", "으로/로", "e3으로"),
        ("e7", "으로/로", "e7로"),
        ("e4", "으로/로", "e4로"),
        ("Nf6+", "을/를", "Nf6+을"),
        (10, "을/를", "10을"),
        ("pobi", "이/가", "pobi가"),
        ("jun", "이/가", "jun이"),
        ("'Paul'", "으로/로", "'Paul'로"),
        ("URL", "은/는", "URL은"),
        ("🚗", "이/가", "🚗이(가)"),
    ],
)
def test_the_particle_follows_the_sound(word, spec, phrase):
    assert format(Word(word), spec) == phrase


def test_other_format_specs_still_work():
    assert format(Word(100000), ",") == "100,000"
