"""The commands of the analysis board and of its position editor."""

from hanpan.console.chess.command_set import BadCommandError, Command, CommandSet, unknown_command
from hanpan.console.chess.spelling import likely_command
from hanpan.locale import N_, _
from hanpan.text.safety import excerpt

_LONGEST_LINE = 10_000  # characters; room for a comment, or the moves of a game

_ANALYSIS = {
    "back": ("back [N]", N_("go back a half-move, or N")),
    "next": ("next [N]", N_("go forward a half-move, or N")),
    "goto": ("goto 12 [black]", N_("go to a move of this line, by its number")),
    "other": ("other", N_("go to the next variation on this move")),
    "lines": ("lines [N]", N_("show the engine's best lines, 1 to 5 of them")),
    "best": ("best [N]", N_("play the engine's best move, or its Nth best")),
    "why": ("why [Nf3]", N_("say why this move is bad, or one that you could play")),
    "explore": ("explore [white]", N_("show what your games played here, or those as one side")),
    "promote": ("promote", N_("move this variation up one place")),
    "main": ("main", N_("make this variation the main line")),
    "delete": ("delete", N_("delete this move and all that follows it")),
    "comment": ("comment [TEXT]", N_("set or remove the comment on this move")),
    "mark": ("mark [?!]", N_("set or remove this move's mark: ! ? !! ?? !? ?!")),
    "undo": ("undo", N_("undo the last change")),
    "edit": ("edit", N_("set up another position, starting from this one")),
    "play": ("play [LEVEL]", N_("play on from here against the computer, at level 1 to 10")),
    "save": ("save", N_("keep the analysis among the saved games")),
    "export": ("export FILE", N_("write the analysis to a new PGN file")),
    "history": ("history", N_("list the moves and the variations")),
    "end": ("end", N_("leave the analysis board")),
    **{name: (name, "") for name in ("first", "last", "board", "flip", "fen", "pgn", "help")},
}
_EDITOR = {
    "put": ("put white K e1", N_("put a piece (K, Q, R, B, N or P) on one square or several")),
    "remove": ("remove e1", N_("empty one square or several")),
    "clear": ("clear", N_("empty the board")),
    "reset": ("reset", N_("set up the usual start")),
    "turn": ("turn black", N_("say whose move it is")),
    "castling": ("castling KQkq", N_("say who may castle: White's K and Q, Black's k and q, or -")),
    "passant": ("passant e3", N_("name the en passant square, or -")),
    "fen": ("fen [FEN]", N_("print the position as FEN, or take it from one")),
    "done": ("done", N_("analyse this position")),
    "cancel": ("cancel", N_("go back to the analysis as it was")),
    "help": ("help", N_("list every command")),
    "end": ("end", N_("leave the analysis board")),
}
_OTHER_NAMES = {"quit": "end", "exit": "end", "q": "end", "?": "help"}
ANALYSIS = CommandSet(_ANALYSIS, _LONGEST_LINE, _OTHER_NAMES)
EDITOR = CommandSet(_EDITOR, _LONGEST_LINE, _OTHER_NAMES)


def unknown(command: Command, commands: CommandSet) -> BadCommandError:
    return unknown_command(command, likely_command(command.name, commands.uses))


def misused(command: Command, commands: CommandSet) -> BadCommandError:
    example, purpose = commands.uses[command.name]
    facts = {"text": excerpt(command.text), "example": example, "purpose": _(purpose)}
    return BadCommandError(_("'{text}' can't be followed. {example}: {purpose}.", **facts))


def describe(commands: CommandSet) -> list[str]:
    uses = commands.uses
    lines = [f"  {example:<17}{_(purpose)}" for example, purpose in uses.values() if purpose]
    if plain := [name for name, (_example, purpose) in uses.items() if not purpose]:
        lines.append("  " + ", ".join(plain))
    return lines
