"""What stands beside the board on a terminal: players, clocks, captures and the latest moves."""

from hanpan.chess import Color
from hanpan.console.chess import reports
from hanpan.console.chess.board import symbol
from hanpan.console.chess.style import ALERT, BOLD, REVERSE, Style
from hanpan.console.chess.table import Table
from hanpan.locale import _
from hanpan.phrases.chess import format_score, rules_name, side_name
from hanpan.phrases.store import player_name
from hanpan.text.safety import excerpt

_MOVES_SHOWN = 4
_LOW_TIME_MS = 20_000


def heading(table: Table) -> str:
    parts = ["hanpan", rules_name(table.game.position.rules)]
    if table.game.control:
        parts.append(str(table.game.control))
    if table.saved.id is not None:
        parts.append(_("game {id}", id=table.saved.id))
    if table.unsaved:
        parts.append(_("NOT SAVED"))
    return " " + " | ".join(parts)


def draw_panel(table: Table, style: Style) -> list[str]:
    """Ten lines, with each player beside their own end of the board."""
    near = Color.BLACK if table.flipped else Color.WHITE
    sheet = reports.score_sheet(table.game)[-_MOVES_SHOWN:]
    moves = [f"{number:>4}. {white:<8}{black}" for number, white, black in sheet]
    if not moves and not style.figurines:
        moves = ["", "  " + _("Black is upper case and White is lower case.")]
    moves += [""] * (_MOVES_SHOWN - len(moves))
    return [*_player(table, near.opponent, style), "", *moves, "", *_player(table, near, style)]


def _player(table: Table, color: Color, style: Style) -> list[str]:
    game = table.game
    to_move = color is game.position.turn and not game.outcome
    title = side_name(color)
    if (player := table.player(color)).name or player.is_computer:
        title += f": {excerpt(player_name(player), 24)}"
    if to_move:
        title = style.paint(title, BOLD)
    if game.control:
        left = table.time_left(color)
        look = [BOLD, *[REVERSE] * to_move, *[ALERT] * (left < _LOW_TIME_MS)]
        clock = style.paint(f" {reports.clock_face(left):>5} ", ";".join(look))
        title = f"{clock} {title}"
    return [f"{'>' if to_move else ' '} {title}", f"  {_material(table, color, style)}"]


def _material(table: Table, color: Color, style: Style) -> str:
    position = table.game.position
    score = position.score(color)
    text = _("score {score}", score=format_score(score))
    if position.leader() is color:
        text += f" (+{format_score(score - position.score(color.opponent))})"
    taken = sorted(piece for piece in table.game.captured() if piece.color is not color)
    if taken:
        gap = " " if style.figurines and len(taken) <= 8 else ""  # many fonts draw them wide
        symbols = gap.join(symbol(piece, style.figurines) for piece in reversed(taken))
        text += "  " + _("took {pieces}", pieces=symbols)
    return text
