"""The `--ply` of the commands that open a game at some move."""

from hanpan.chess import PgnGame
from hanpan.console.errors import UsageError
from hanpan.locale import _


def check_ply(ply: int | None, record: PgnGame) -> None:
    if (ply or 0) > (last := len(record.main_line)):
        raise UsageError(_("--ply goes up to {last} in this game.", last=last))
