"""Reading a typed line as one of a set of commands, for a game and for the analysis board."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from hanpan.locale import N_, _
from hanpan.text.safety import excerpt


class BadCommandError(Exception):
    """A line that changes nothing. Its text tells the player why."""


class Command(NamedTuple):
    name: str
    """The first word, in lower case. It may be no command, but a move."""
    rest: str
    """All after it, as typed."""
    text: str
    """The whole line, without extra spaces."""

    @property
    def words(self) -> list[str]:
        """Those after the name."""
        return _words(self.rest)

    @property
    def as_moves(self) -> str:
        """The whole line, for when it is no command."""
        return " ".join(_words(self.text))


class CommandSet(NamedTuple):
    uses: Mapping[str, tuple[str, str]]
    """Each name with an example of its use, and what it does unless the name says it."""
    longest_line: int
    """In characters, without the extra spaces."""
    other_names: Mapping[str, str] = {}

    def read(self, line: str) -> Command:
        """Split a line, whatever its spacing or the width of its letters."""
        visible = re.sub("[\u200b\u2060\ufeff]", "", line).strip()
        text = " ".join(visible.split(maxsplit=self.longest_line))[: self.longest_line + 1]
        if not text:
            raise BadCommandError(_("The line is empty. Type a command; 'help' lists them."))
        if "\ufffd" in text:
            raise BadCommandError(_("The line holds bytes that can't be read as text. Use UTF-8."))
        if len(text) > self.longest_line:
            raise BadCommandError(_("'{text}' is too long to be a command.", text=excerpt(text)))
        first, *rest = visible.split(maxsplit=1)
        name = unicodedata.normalize("NFKC", first).lower()
        name = self.other_names.get(name, name)
        if rest and self._stands_alone(name):
            raise BadCommandError(_("'{command}' takes nothing after it.", command=name))
        return Command(name, "".join(rest), text)

    def _stands_alone(self, name: str) -> bool:
        """'help move' is answered with the whole list, which is better than a refusal."""
        return name != "help" and name in self.uses and self.uses[name][0] == name


def unknown_command(command: Command, guess: str | None) -> BadCommandError:
    facts = {"text": excerpt(command.text), "guess": excerpt(guess or "")}
    if not guess:
        return BadCommandError(_("Unknown command '{text}'. 'help' lists the commands.", **facts))
    if re.search("[ㄱ-ㅣ가-힣]", unicodedata.normalize("NFC", command.text)):
        message = N_("Unknown command '{text}': switch to Latin letters. Did you mean '{guess}'?")
        return BadCommandError(_(message, **facts))
    return BadCommandError(_("Unknown command '{text}'. Did you mean '{guess}'?", **facts))


def _words(text: str) -> list[str]:
    return unicodedata.normalize("NFKC", text).split()
