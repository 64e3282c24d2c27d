"""One sitting at the board: getting everything ready, playing, and leaving it in order."""

import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from hanpan.chess import Color
from hanpan.console.chess import lobby, reports, seating
from hanpan.console.chess.computer import Computer
from hanpan.console.chess.dialogue import Dialogue
from hanpan.console.chess.prompt import at_a_keyboard
from hanpan.console.chess.saving import Saver
from hanpan.console.chess.screen import Screen
from hanpan.console.chess.style import output_style
from hanpan.console.chess.table import Table
from hanpan.console.chess.wishes import SittingError, Wishes
from hanpan.console.follow_up import command_line
from hanpan.locale import _
from hanpan.phrases.chess import side_name
from hanpan.phrases.store import describe_store_error
from hanpan.store import StoreError


def sit_down(wishes: Wishes, started: bool) -> None:
    """Play a game, first waiting for `start` unless it has come. Raises WishError, SittingError."""
    _leave_in_order_when_told_to()
    try:
        table = Table(seating.resumed_game(wishes) if wishes.resume else seating.new_game(wishes))
        screen = _screen_for(table, wishes)
        with _way_out(table, wishes), closing(Computer(screen, wishes.movetime)) as computer:
            computer.take_seat()
            if started or lobby.wait_for_start(wishes):
                _play(screen, computer, wishes)
    except StoreError as error:
        raise SittingError(describe_store_error(error)) from None


@contextmanager
def _way_out(table: Table, wishes: Wishes) -> Iterator[None]:
    """Resuming would start a failed engine again, so say how to go on without it."""
    try:
        yield
    except SittingError as error:
        if table.saved.id is None or table.saved.finished:
            raise
        options = "--resume", table.saved.id, "--vs", 5
        command = command_line("chess", *options, database=wishes.database)
        advice = _("To go on against the built-in computer: {command}", command=command)
        raise SittingError(f"{error}\n{advice}") from None


def _play(screen: Screen, computer: Computer, wishes: Wishes) -> None:
    table = screen.table
    saver = None if wishes.no_save else Saver(wishes.database, table.saved, screen.notify)
    if wishes.side == "random" and table.computer:
        screen.notify(_("You play {side}.", side=side_name(table.computer.opponent)))
    table.start_clock()
    try:
        Dialogue(screen, saver, computer).run()
    finally:
        table.stop_clock()
        if saver:
            saver.close(table.saved)
            _say_goodbye(screen, saver, wishes)
        screen.close()


def _screen_for(table: Table, wishes: Wishes) -> Screen:
    if wishes.plain:
        from hanpan.console.chess.spoken import SpokenScreen

        return SpokenScreen(table)
    style = output_style(figurines=wishes.pieces == "unicode")
    if style is None:
        return Screen(table)
    from hanpan.console.chess.terminal import SMALLEST, TerminalScreen

    table.flipped = table.computer is Color.WHITE or (not table.computer and wishes.side == "black")
    size = shutil.get_terminal_size()
    roomy = size.columns >= SMALLEST.columns and size.lines >= SMALLEST.lines
    if roomy and at_a_keyboard():
        return TerminalScreen(table, style, wishes.mouse)
    return Screen(table, style)


def _say_goodbye(screen: Screen, saver: Saver, wishes: Wishes) -> None:
    saved, database = screen.table.saved, wishes.database
    if saver.behind:
        screen.notify(_("This game could not be saved. Here it is as PGN:"))
        for line in reports.pgn(saved):
            screen.notify(line)
    elif saved.id is not None and saved.finished:
        command = command_line("review", saved.id, database=database)
        screen.notify(_("To review this game: {command}", command=command))
    elif saved.id is not None:
        command = command_line("chess", "--resume", saved.id, database=database)
        screen.notify(_("The game is saved. To go on with it: {command}", command=command))


def _leave_in_order_when_told_to() -> None:
    """A closed terminal, too, stops the clock and ends the engine's process."""
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, lambda received, _frame: sys.exit(128 + received))
