"""PGN files named on the command line, and what `games import` and `review` say about them."""

import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import IO

from hanpan.chess import PgnError, parse_pgn
from hanpan.console import wildcards
from hanpan.console.errors import UsageError
from hanpan.console.streams import warn
from hanpan.locale import _
from hanpan.phrases.pgn import describe_pgn_error

STANDARD_STREAM = "-"


def check_encoding(name: str | None) -> None:
    try:
        parse_pgn(b"", name)
    except PgnError:
        raise UsageError(_("There is no such encoding: {name}", name=name)) from None


def read_each(arguments: Iterable[str], read: Callable[[str], bool]) -> bool:
    """Read every file that the arguments name. Return whether all were found and read wholly."""
    complete = True
    for argument in arguments:
        if not (paths := wildcards.expand(argument)):
            warn(describe_no_match(argument))
            complete = False
        for path in paths:
            complete &= read(path)
    return complete


def open_input(path: str) -> AbstractContextManager[IO[bytes]]:
    """Raises OSError."""
    return nullcontext(sys.stdin.buffer) if path == STANDARD_STREAM else open(path, "rb")  # noqa: PTH123


def describe_read_error(path: str, error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return _("There is no such file: {path}", path=path)
    return _("The file {path} cannot be read: {cause}", path=path, cause=error.strerror)


def describe_no_match(pattern: str) -> str:
    return _("No file matches {pattern}", pattern=pattern)


def describe_no_games(path: str) -> str:
    return _("The file {path} has no games in it.", path=path)


def show_warning(path: str, warning: PgnError) -> None:
    warn(_("{path}: Warning: {cause}", path=path, cause=describe_pgn_error(warning)))


def show_guessed_encodings(path: str, encodings: tuple[str, ...]) -> None:
    if encodings:
        message = _(
            "{path}: The encoding was guessed: {names}. If names look wrong, give --encoding.",
            path=path,
            names=", ".join(encodings),
        )
        warn(message)
