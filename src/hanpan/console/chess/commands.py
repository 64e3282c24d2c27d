"""The commands of a game, and the moves and squares in them. None of this needs the chess core."""

import re
from collections.abc import Sequence

from hanpan.console.chess.command_set import BadCommandError, Command, CommandSet, unknown_command
from hanpan.locale import N_, _

# Each command with an example of its use, and what it does.
COMMANDS = {
    "start": ("start", N_("set up the board")),
    "move": ("move b2 b3", N_("move the piece on b2 to b3")),
    "status": ("status", N_("show the scores and who is ahead")),
    "end": ("end", N_("leave the game")),
    "help": ("help", N_("list every command")),
    "moves": ("moves [b2]", N_("show where the pieces, or one of them, can go")),
    "hint": ("hint", N_("suggest a move")),
    "undo": ("undo", N_("take back your last move")),
    "history": ("history", N_("list the moves so far")),
    "opening": ("opening", N_("name the opening")),
    "board": ("board", N_("show the board again")),
    "flip": ("flip", N_("turn the board round")),
    "clock": ("clock", N_("show the time left")),
    "draw": ("draw [Nf3]", N_("offer, accept or claim a draw; a claim may name its move")),
    "resign": ("resign", N_("give up the game")),
    "fen": ("fen", N_("print the position as FEN")),
    "pgn": ("pgn", N_("print the game as PGN")),
}
GAME = CommandSet(COMMANDS, longest_line=100)
FIRST_COMMANDS = ("start", "move", "status", "end", "help")
_WITH_ARGUMENTS = ("move", "moves", "draw", "help")

_PROMOTIONS = {"q": "queen 퀸", "r": "rook 룩", "b": "bishop 비숍", "n": "knight 나이트"}
_SQUARE = "[a-z][0-9]+"  # on the board or off it
_MOVE = rf"[kqrbnp]?[a-z]?[0-9]*[-x:]?{_SQUARE}=?[qrbn]?[+#]?|[o0]-?[o0](-?[o0])?"


def looks_like_a_move(text: str) -> bool:
    return bool(re.fullmatch(_MOVE, text.lower().replace(" ", "")))


def move_between(arguments: Sequence[str]) -> str:
    """The words after `move`, in UCI."""
    if len(arguments) not in (2, 3):
        joined = re.fullmatch(r"([a-h][1-8])\W?([a-h][1-8])", "".join(arguments).lower())
        example = " ".join(["move", *(joined.groups() if joined else ("b2", "b3"))])
        message = N_("'move' needs two squares, from and to, with a space between: {example}.")
        raise BadCommandError(_(message, example=example))
    squares = square_named(arguments[0]) + square_named(arguments[1])
    return squares + "".join(map(_promotion_named, arguments[2:]))


def square_named(word: str) -> str:
    if not re.fullmatch("[a-h][1-8]", word.lower()):
        raise off_the_board(word) or BadCommandError(
            _("'{text}' is not a square: that is a letter, then a number, like b2.", text=word)
        )
    return word.lower()


def off_the_board(text: str) -> BadCommandError | None:
    """The refusal for a move or square that is well formed but for lying outside the board."""
    if looks_like_a_move(text):
        for square in re.findall(_SQUARE, text.lower()):
            if not re.fullmatch("[a-h][1-8]", square):
                message = N_("{square} is off the board: files run from a to h, ranks from 1 to 8.")
                return BadCommandError(_(message, square=square))
    return None


def unknown(command: Command) -> BadCommandError:
    from hanpan.console.chess.spelling import latin_keys, likely_command

    typed = command.as_moves
    keys = latin_keys(typed)
    guess = likely_command(command.name, COMMANDS)
    if squares := re.fullmatch(r"move ?([a-h][1-8]) ?([a-h][1-8])", keys.lower()):
        guess = f"move {squares[1]} {squares[2]}"
    elif guess in _WITH_ARGUMENTS:
        guess = " ".join([guess, *keys.split()[1:]])
    elif keys != typed and looks_like_a_move(keys):
        guess = keys
    return unknown_command(command, guess)


def describe_commands(names: tuple[str, ...] = tuple(COMMANDS)) -> list[str]:
    return [f"  {COMMANDS[name][0]:<12}{_(COMMANDS[name][1])}" for name in names]


def help_text() -> list[str]:
    return [
        *describe_commands(),
        _("A move may be typed alone too: b2b3, e4, Nf3, O-O."),
        _("To learn how moves are written: {command}", command="hanpan learn notation"),
        _("A promoted pawn becomes a queen, unless you choose: move e7 e8 n."),
    ]


def _promotion_named(word: str) -> str:
    for letter, names in _PROMOTIONS.items():
        if word.lower().removeprefix("=") in (letter, *names.split()):
            return letter
    raise BadCommandError(
        _(
            "After its two squares, 'move' takes only a piece to promote to (q, r, b or n), "
            "not '{text}'.",
            text=word,
        )
    )
