"""One-word commands in a dialogue that otherwise takes moves."""

from collections.abc import Mapping


def command_named(line: str, commands: Mapping[str, str]) -> str | None:
    """The command that a line is, if any. `commands` has each one's words, between spaces."""
    word = line.strip().lower()
    return next((name for name, words in commands.items() if word in words.split()), None)
