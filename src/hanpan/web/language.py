"""The language of a request."""

import re
from functools import lru_cache

from hanpan.locale import LANGUAGES

_WISH = re.compile(r"\s*([a-z]+)[-\w]*\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?\s*")


@lru_cache(maxsize=256)
def wanted_language(accept_language: str) -> str | None:
    """The one of our languages that an Accept-Language header likes best, if it has any."""
    wishes = filter(None, map(_WISH.fullmatch, accept_language.lower().split(",")))
    weights = [(float(wish[2] or 1), wish[1]) for wish in wishes if wish[1] in LANGUAGES]
    weight, language = max(weights, key=lambda wish: wish[0], default=(0, None))
    return language if weight else None
