"""The store in words."""

from hanpan.locale import N_, _
from hanpan.store import Player, StoreError, errors
from hanpan.text.safety import excerpt, printable

_TROUBLES = {
    errors.LocationError: N_(
        "'{place}' can't hold saved games: give the path of a file, or a postgresql:// URL."
    ),
    errors.DriverMissingError: N_(
        "PostgreSQL needs a driver. Install hanpan with its extra: hanpan[postgres]."
    ),
    errors.NewerSchemaError: N_(
        "The database {place} was written by a newer hanpan, and is left as it is."
        " Upgrade hanpan, or choose another with --db."
    ),
    errors.DamagedError: N_(
        "The database {place} is damaged ({detail}), and is left as it is."
        " Restore a backup, or choose another with --db."
    ),
    errors.ForeignError: N_(
        "The database {place} belongs to another program, and is left as it is."
        " Choose another with --db."
    ),
    errors.BusyError: N_("The database {place} is locked by another program. Try again shortly."),
    errors.FullError: N_("The database {place} can't grow: the disk is full."),
    errors.ReadOnlyError: N_("The database {place} can't be written: it is read-only."),
}


def describe_store_error(error: StoreError) -> str:
    """One line that names the cause. It may name the database's path, but never a password."""
    if isinstance(error, errors.ConflictError):
        if error.deleted:
            return _("Game {id} has been deleted elsewhere.", id=error.game_id)
        return _("Game {id} has been changed elsewhere, in another window.", id=error.game_id)
    if isinstance(error, errors.RaceNotFoundError):
        return _("No race has the ID {id}. 'hanpan race --list' lists them.", id=error.id)
    if isinstance(error, errors.NotFoundError):
        return _("No game has the ID {id}. 'hanpan games list' lists them.", id=error.id)
    assert isinstance(error, errors.DatabaseError)
    message = _TROUBLES.get(type(error), N_("The database {place} can't be used: {detail}"))
    return _(message, place=printable(error.place), detail=excerpt(error.detail, 200))


def player_name(player: Player) -> str:
    """What a list calls a player: the name, the computer and its level, or "?"."""
    if player.level is not None and player.program is None and not player.name:
        return _("Computer {level}", level=player.level)
    return player.pgn_name
