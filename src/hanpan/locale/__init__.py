"""One catalogue of messages for the console and the web.

Messages are written in English where they are used, and translated in `ko/*.po`. A Korean
message picks the particle after a fact with a format spec: `{name:이/가}`.
"""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from hanpan.locale.particles import Word

LANGUAGES = ("en", "ko")
DOMAIN = "hanpan"
FOLDER = os.path.dirname(__file__)  # noqa: PTH120 - importing pathlib would slow every start

_default_language = "en"
_scoped_language: ContextVar[str | None] = ContextVar("language", default=None)


def _(message: str, /, **facts: object) -> str:
    """The message in the current language, with the facts filled in."""
    return _fill(catalogue(current_language()).gettext(message), facts)


def ngettext(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """Like `_`, for a message whose form depends on `{count}`."""
    template = catalogue(current_language()).ngettext(singular, plural, count)
    return _fill(template, {"count": count, **facts})


def N_(message: str) -> str:
    """Mark a message in a table for translation; `_` translates it when it is used."""
    return message


def current_language() -> str:
    return _scoped_language.get() or _default_language


def set_language(language: str) -> None:
    """Choose the language of the whole process."""
    global _default_language
    _default_language = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use another language in this thread or task alone, as for one web request."""
    token = _scoped_language.set(language)
    try:
        yield
    finally:
        _scoped_language.reset(token)


def preferred_language() -> str:
    """`HANPAN_LANG`, then the locale, then English."""
    chosen = os.environ.get("HANPAN_LANG", "").strip().lower()[:2]
    if chosen in LANGUAGES:
        return chosen
    name = _locale_name().lower()
    return "ko" if name == "ko" or name.startswith(("ko_", "ko-", "ko.", "korean")) else "en"


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, FOLDER, [language], fallback=True)


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    import locale  # Windows sets none of the variables

    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""


def _fill(template: str, facts: dict[str, object]) -> str:
    return template.format_map({name: Word(fact) for name, fact in facts.items()})
