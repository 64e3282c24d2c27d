"""`--output FILE`, which exists because PowerShell's `>` re-encodes what a program prints."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TextIO

from hanpan.console.errors import CommandError
from hanpan.locale import _
from hanpan.text.safety import printable

AnyPath = str | os.PathLike[str]


class OutputError(CommandError):
    """The output file can't be written. The command ends with this message and status 1."""

    def __init__(self, path: AnyPath, cause: str | None) -> None:
        shown = printable(str(path))
        super().__init__(_("The file {path} was not written: {cause}", path=shown, cause=cause))


@contextmanager
def open_output(path: AnyPath | None, inputs: Iterable[AnyPath | None] = ()) -> Iterator[TextIO]:
    """A UTF-8 stream, with line ends as written; None or `-` is standard output.

    The file is replaced only if the block succeeds. Raises OutputError if it can't be written,
    or is one of `inputs`, the files that the command reads (`-` is standard input).
    """
    if path is None or path == "-":
        yield sys.stdout
        return
    if any(source is not None and _is_same_file(source, path) for source in inputs):
        raise OutputError(path, _("This command reads it. Choose another file for --output."))
    try:
        with _replacing(Path(path)) as stream:
            yield stream
    except BrokenPipeError:
        raise  # a closed pipe ends the command quietly
    except OSError as error:
        raise OutputError(path, error.strerror) from error


def _is_same_file(source: AnyPath, path: AnyPath) -> bool:
    try:
        status = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
        return Path(path).is_file() and os.path.samestat(status, Path(path).stat())
    except (OSError, ValueError):
        return False


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    if path.exists() and not path.is_file():  # a device or a pipe can't be replaced
        with _open(path, "w") as stream:
            yield stream
        return
    path = Path(os.path.realpath(path))  # write through a symbolic link
    if path.exists():
        _open(path, "a").close()  # fail now if it is read-only, or locked by a spreadsheet
    temporary = path.with_name(f".hanpan-{os.urandom(4).hex()}.tmp")
    try:
        with _open(temporary, "x") as stream:
            with suppress(OSError):  # a new file, or a file system without permissions
                shutil.copymode(path, temporary)
            yield stream
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _open(path: Path, mode: Literal["w", "a", "x"]) -> TextIO:
    return path.open(mode, encoding="utf-8", errors="replace", newline="")
