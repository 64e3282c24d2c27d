"""Another program's process: lines in and out under a time limit, and nothing left behind."""

import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from typing import IO

from hanpan.text.safety import excerpt

_LONGEST_LINE = 65_536  # bytes
_LINES_AHEAD = 1000  # a program that floods us waits, instead of filling memory
_QUIT_SECONDS = 0.5


class Fault(Enum):
    MISSING = "not found"
    UNSTARTABLE = "can't be started"
    NOT_UCI = "does not speak UCI"
    SILENT = "stopped answering"
    DIED = "ended unexpectedly"
    ILLEGAL_MOVE = "answered with an illegal move"
    WRONG_RULES = "plays only the standard rules"


class ExternalEngineError(Exception):
    """`detail` is the illegal move, the exit status, or what the system said."""

    def __init__(self, fault: Fault, program: str, detail: str = "") -> None:
        super().__init__(fault, program, detail)
        self.fault = fault
        self.program = program
        self.detail = detail

    def __str__(self) -> str:
        detail = f": {excerpt(self.detail)}" if self.detail else ""
        return f"the engine '{excerpt(self.program, 200)}' {self.fault.value}{detail}"


def locate(program: str) -> list[str]:
    """The command line for a name or path, perhaps with arguments, that works from any folder."""
    readings = [[program]]
    with suppress(ValueError):
        readings.append([word.strip('"') for word in shlex.split(program, posix=os.name != "nt")])
    for name, *arguments in filter(None, readings):
        if path := _find(os.path.expanduser(name)):  # noqa: PTH111
            return [os.path.abspath(path), *arguments]  # noqa: PTH100
    raise ExternalEngineError(Fault.MISSING, program)


def _find(name: str) -> str | None:
    # Debian keeps its engines in /usr/games, which is not on every PATH.
    found = shutil.which(name) or shutil.which(name, path="/usr/games")
    return found or (name if os.path.isfile(name) else None)  # noqa: PTH113


class Process:
    def __init__(self, program: str) -> None:
        self.program = program
        self.command = locate(program)
        try:
            self._child = subprocess.Popen(
                self.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # In a group of its own it is spared our Ctrl-C, and can be ended with its children.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise ExternalEngineError(Fault.UNSTARTABLE, program, cause) from None
        self._heard: queue.Queue[str | None] = queue.Queue(_LINES_AHEAD)
        self._to_say: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._closed = False
        # Either pipe may block for ever, so each has a thread.
        threading.Thread(target=self._listen, args=[self._child.stdout], daemon=True).start()
        threading.Thread(target=self._speak, args=[self._child.stdin], daemon=True).start()

    def command_line(self) -> str:
        return (
            subprocess.list2cmdline(self.command) if os.name == "nt" else shlex.join(self.command)
        )

    @contextmanager
    def ended_on_failure(self) -> Iterator[None]:
        """After an error or Ctrl-C, nobody knows what the program is doing."""
        try:
            yield
        except BaseException:
            self.close()
            raise

    def send(self, line: str) -> None:
        self._to_say.put(line)

    def receive(self, seconds: float) -> list[str]:
        """The words of the next line; none if no line comes in time."""
        try:
            line = None if self._closed else self._heard.get(timeout=seconds)
        except queue.Empty:
            if self._child.poll() is None:  # else a child of its own holds the pipe open
                return []
            line = None
        if line is None:
            self.close()
            raise ExternalEngineError(Fault.DIED, self.program, str(self._child.returncode))
        return line.split()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        try:
            self.send("stop")
            self.send("quit")
            self._to_say.put(None)
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(_QUIT_SECONDS)
        finally:
            self._kill()
            self._child.wait()

    def _kill(self) -> None:
        if sys.platform == "win32":
            self._child.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)

    def _listen(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while not self._closed and (line := pipe.readline(_LONGEST_LINE)):
                self._pass_on(line.decode("utf-8-sig", "replace"))
        self._pass_on(None)

    def _pass_on(self, line: str | None) -> None:
        while not self._closed:
            with suppress(queue.Full):
                self._heard.put(line, timeout=0.1)
                return

    def _speak(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # that it has died is noticed by the listener
            while (line := self._to_say.get()) is not None:
                pipe.write(f"{line}\n".encode())
                pipe.flush()
