"""Where reviews are written. However a run ends, each output is whole and has the games done."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from hanpan.console.review.errors import ReviewError
from hanpan.console.review.formats import Format
from hanpan.console.review.subject import Subject
from hanpan.engine.review import Review
from hanpan.locale import _

STANDARD_STREAM = "-"


class Output:
    def __init__(self, form: Format, stream: TextIO) -> None:
        self.games = 0
        self.whole = False
        self._form = form
        self._stream = stream

    def add(self, subject: Subject, review: Review) -> None:
        lead = self._form.between if self.games else self._form.start()
        text = lead + self._form.game(subject, review)
        self.games += 1
        self._stream.write(text)
        self._stream.flush()

    def finish(self) -> None:
        self._stream.write(("" if self.games else self._form.start()) + self._form.end)
        self._stream.flush()
        self.whole = True


@contextmanager
def open_output(form: Format, target: str) -> Iterator[Output]:
    """Write to standard output or a file. A file is replaced only once it has a game in it."""
    if target == STANDARD_STREAM:
        with _finishing(Output(form, sys.stdout)) as output:
            yield output
        return
    path = Path(target)
    if not path.exists() or path.is_file():  # anything else, such as a pipe, is written in place
        path = path.resolve()
        draft = path.with_name(f".hanpan-{os.urandom(6).hex()}.part")
    else:
        draft = path
    output = Output(form, stream := _create(draft, path, target))
    try:
        with stream, _finishing(output):
            yield output
    finally:
        if draft != path and output.games and output.whole:
            draft.replace(path)
        elif draft != path:
            draft.unlink()


def same_file(target: str, other: str | int) -> bool:
    """Whether writing to a target would change a file, given by its path or its descriptor."""
    try:
        written = (
            os.fstat(sys.stdout.fileno()) if target == STANDARD_STREAM else Path(target).stat()
        )
        return stat.S_ISREG(written.st_mode) and os.path.samestat(written, os.stat(other))  # noqa: PTH116
    except (OSError, ValueError):
        return False


@contextmanager
def _finishing(output: Output) -> Iterator[Output]:
    try:
        yield output
    finally:
        output.finish()


def _create(draft: Path, path: Path, target: str) -> TextIO:
    try:
        if replacing := draft != path and path.exists():
            path.open("a").close()  # a read-only file is not to be replaced
        stream = draft.open("w", encoding="utf-8", errors="replace", newline="\n")
        if replacing:
            shutil.copymode(path, draft)
    except OSError as error:
        message = _("The file {path} cannot be written: {cause}", path=target, cause=error.strerror)
        raise ReviewError(message) from None
    return stream
