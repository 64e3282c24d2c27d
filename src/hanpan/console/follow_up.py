"""The command that we suggest next, written so that it works when it is copied."""

import os
import sys

from hanpan.locale import current_language, preferred_language
from hanpan.text.safety import printable

PROFILE_VARIABLE = "HANPAN_PROFILE"  # `--profile` sets it too


def command_line(*arguments: object, database: str | None = None) -> str:
    """The arguments after the way hanpan was started, with this run's common options."""
    words = [str(argument) for argument in arguments]
    if database is not None and database != os.environ.get("HANPAN_DB"):
        from hanpan.store.location import postgres_url, without_password

        words += ["--db", without_password(database) if postgres_url(database) else database]
    if (profile := os.environ.get(PROFILE_VARIABLE)) and not {"profiles", "--profile"} & {*words}:
        words += ["--profile", profile]
    if current_language() != preferred_language():
        words += ["--lang", current_language()]
    program = os.environ.get("_HANPAN_COMMAND", "hanpan")  # run.py installs no such command
    return printable(" ".join([program, *map(quoted, words)]))


def quoted(word: str) -> str:
    if word.replace("-", "").isalnum():
        return word
    if sys.platform == "win32":
        return f'"{word}"'
    import shlex

    return shlex.quote(word)
