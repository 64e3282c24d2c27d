"""The files that a race or a draw reads and writes."""

import sys
from contextlib import AbstractContextManager, nullcontext
from typing import Literal, TextIO

from hanpan.console.errors import CommandError
from hanpan.locale import _
from hanpan.text.safety import printable


def read_file(path: str, limit: int) -> bytes:
    """The bytes of a file, or of standard input for `-`. Raises CommandError."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with open(path, "rb") as stream:  # noqa: PTH123 - pathlib would slow the start
                data = stream.read(limit + 1)
    except FileNotFoundError:
        raise CommandError(_("There is no such file: {path}", path=printable(path))) from None
    except OSError as error:
        facts = {"path": printable(path), "cause": error.strerror}
        raise CommandError(_("The file {path} cannot be read: {cause}", **facts)) from None
    if len(data) > limit:
        raise CommandError(_("The file is larger than {limit} MB.", limit=limit // 10**6))
    return data


def export_kind(path: str | None) -> Literal["txt", "csv", "xlsx"] | None:
    """What `--export` writes, by the end of the file's name."""
    for kind in ("txt", "csv", "xlsx"):
        if path and path.lower().endswith(f".{kind}"):
            return kind
    return None


def race_output(
    path: str | None, database: str | None, names_file: str | None = None
) -> AbstractContextManager[TextIO]:
    """`--output`, which may not be the names file, standard input or the database."""
    if path is None:
        return nullcontext(sys.stdout)
    from hanpan.console.database import database_file
    from hanpan.console.output import open_output

    return open_output(path, inputs=[names_file, "-", database_file(database)])
