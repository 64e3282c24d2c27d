"""The commands that set up a position."""

from dataclasses import replace

from hanpan.app.analysis.position_editor import Setup
from hanpan.chess import Color, Kind, Piece, Position, Square
from hanpan.console.analysis import commands
from hanpan.console.analysis.commands import EDITOR
from hanpan.console.chess.command_set import BadCommandError, Command
from hanpan.console.chess.commands import square_named
from hanpan.locale import _
from hanpan.phrases.analysis import describe_flaw
from hanpan.phrases.chess import piece_name, side_name


def changed(setup: Setup, command: Command) -> Setup:
    """Raises BadCommandError or FenError."""
    match command.name, command.words:
        case "put", [side, kind, *squares] if squares and (piece := _piece(side, kind)):
            return replace(setup, pieces=setup.pieces | dict.fromkeys(_squares(squares), piece))
        case "remove", squares if squares:
            gone = _squares(squares)
            kept = {square: piece for square, piece in setup.pieces.items() if square not in gone}
            return replace(setup, pieces=kept)
        case "clear", []:
            return Setup({}, setup.rules)
        case "reset", []:
            return Setup.from_fen(Position.start(setup.rules).fen(), setup.rules)
        case "turn", [side] if turn := _side(side):
            return replace(setup, turn=turn)
        case "castling", [rights] if rights == "-" or set(rights) <= set("KQkq"):
            return replace(setup, castling=_checked_castling(setup, rights))
        case "passant", [square]:
            return replace(setup, en_passant=_checked_en_passant(setup, square))
        case "fen", words:
            return Setup.from_fen(" ".join(words), setup.rules)
    refusal = commands.misused if command.name in EDITOR.uses else commands.unknown
    raise refusal(command, EDITOR)


def report(setup: Setup) -> list[str]:
    """Whose move it is, and what is wrong."""
    lines = [_("{side} to move.", side=side_name(setup.turn)), *map(describe_flaw, setup.flaws())]
    if setup.position():
        lines.append(_("This position can be played. 'done' analyses it."))
    return lines


def finished(setup: Setup) -> Position:
    if position := setup.position():
        return position
    raise BadCommandError(" ".join(map(describe_flaw, setup.flaws())))


def _checked_castling(setup: Setup, rights: str) -> str:
    if rights == "-":
        return rights
    finished(setup)
    if impossible := "".join(sorted(set(rights) - set(setup.possible_castling()))):
        raise BadCommandError(
            _(
                "No castling '{rights}' here: it needs the standard rules, and the king and that"
                " rook on their starting squares.",
                rights=impossible,
            )
        )
    return "".join(dict.fromkeys(rights))


def _checked_en_passant(setup: Setup, word: str) -> str:
    if word == "-":
        return word
    finished(setup)
    if (square := Square.parse(square_named(word))) not in setup.possible_en_passant():
        raise BadCommandError(_("No pawn could take en passant on {square} now.", square=square))
    return str(square)


def _squares(words: list[str]) -> list[Square]:
    return [Square.parse(square_named(word)) for word in words]


def _side(word: str) -> Color | None:
    return next((side for side in Color if word.lower() in (side, side[0], side_name(side))), None)


def _piece(side: str, name: str) -> Piece | None:
    color = _side(side)
    for kind in Kind:
        if color and name.lower() in (kind.letter.lower(), kind.name.lower(), piece_name(kind)):
            return Piece(color, kind)
    return None
