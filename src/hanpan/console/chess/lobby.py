"""The dialogue before `start`. It loads nothing heavy, so the first prompt comes at once."""

from hanpan.console.chess import commands
from hanpan.console.chess.command_set import BadCommandError
from hanpan.console.chess.options import ChessOptions
from hanpan.console.chess.prompt import at_a_keyboard, hold_prompt, read_plainly
from hanpan.console.streams import on_terminal, refuse
from hanpan.locale import N_, _

_PROMPT = "> "
_GOALS = {
    "capture": N_("Chess by the capture rules: take the other king to win."),
    "standard": N_("Chess by the standard rules: checkmate the other king to win."),
    "chess960": N_("Chess960: checkmate to win. To castle, move the king onto its rook."),
}


def wait_for_start(options: ChessOptions) -> bool:
    """Say what the commands are, and tell whether the player starts a game or leaves."""
    _print_opening(options)
    while (line := _read(options.plain)) is not None:
        try:
            command = commands.GAME.read(line)
            if command.name in ("start", "end"):
                return command.name == "start"
            if command.name == "help":
                print(*commands.help_text(), sep="\n")
            elif command.name in commands.COMMANDS or commands.looks_like_a_move(command.as_moves):
                refuse(_("The game has not started yet. Type 'start' first."))
            else:
                raise commands.unknown(command)
        except BadCommandError as error:
            refuse(str(error))
    return False


def _print_opening(options: ChessOptions) -> None:
    print(_(_GOALS[options.game.new_game_rules]))
    if not options.plain and not (options.pieces == "unicode" and on_terminal()):
        print(_("Black is upper case and White is lower case."))
    print(*commands.describe_commands(commands.FIRST_COMMANDS), sep="\n")
    print(_("Type 'start' to begin."), end="\n\n")


def _read(plain: bool) -> str | None:
    if plain or not (at_a_keyboard() and on_terminal()):
        return read_plainly(_PROMPT)
    hold_prompt(_PROMPT)
    from hanpan.console.chess.editor import edit_line

    return edit_line(_PROMPT, _candidates)


def _candidates(words: list[str]) -> list[str]:
    return [name for name in ("start", "help", "end") if name.startswith(" ".join(words).lower())]
