"""Reading the files that a race or a draw is given."""

import sys

from hanpan.locale import _

LARGEST_FILE = 32_000_000  # bytes


class FileError(ValueError):
    """A file cannot be used. Its arguments are the sentences that say why."""


def read_file(path: str, limit: int = LARGEST_FILE) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with open(path, "rb") as stream:  # noqa: PTH123 - pathlib would slow the start
                data = stream.read(limit + 1)
    except FileNotFoundError:
        raise FileError(_("There is no such file: {path}", path=path)) from None
    except OSError as error:
        raise FileError(
            _("The file {path} cannot be read: {cause}", path=path, cause=error.strerror)
        ) from None
    if len(data) > limit:
        raise FileError(_("The file is larger than {limit} MB.", limit=limit // 10**6))
    return data
