"""Latecomers, absences and withdrawals. Players are named by their starting numbers."""

from collections.abc import Sequence
from enum import StrEnum

from hanpan.app.classes.errors import ClassError, ClassFault
from hanpan.app.classes.roster import LONGEST_PUPIL_NAME, by_appearance
from hanpan.app.tournaments.loading import changing, load_tournament
from hanpan.race.names import appearance_of, check_names
from hanpan.store import Store
from hanpan.store.classes import Pupil
from hanpan.tournament import players
from hanpan.tournament.errors import TournamentError, TournamentFault
from hanpan.tournament.model import Bye, Player, Tournament


class Attendance(StrEnum):
    """In the next round."""

    PRESENT = "present"
    ABSENT = "absent"
    HALF_POINT_BYE = "half_point_bye"
    WITHDRAWN = "withdrawn"


def add_player(store: Store, link: str, name: str) -> Player:
    """In a class's tournament, the name is that of a pupil. Raises NamesError too."""
    player = Player(checked_names([name])[0])
    with changing(store, link) as saved:
        if saved.class_id is not None:
            pupil = by_appearance(store.classes.pupils(saved.class_id)).get(appearance_of(name))
            if pupil is None:
                raise ClassError(ClassFault.NO_SUCH_PUPIL)
            player = Player(pupil.name, pupil_id=pupil.id)
        players.enter(saved.tournament, player)
    return player


def rename_player(store: Store, link: str, number: int, name: str) -> str:
    """Returns the name as it is kept. Raises NamesError too."""
    (name,) = checked_names([name])
    with changing(store, link) as saved:
        if saved.class_id is not None:
            raise TournamentError(TournamentFault.IN_A_CLASS)
        players.rename(saved.tournament, number, name)
    return name


def mark_absent(
    store: Store, link: str, number: int, round_number: int | None, half_point: bool = False
) -> int:
    """By default from the next round. Returns the round's number."""
    with changing(store, link) as saved:
        if round_number is None:
            round_number = len(saved.tournament.rounds) + 1
        bye = Bye.HALF_POINT if half_point else Bye.ZERO_POINT
        players.set_absence(saved.tournament, number, round_number, bye)
    return round_number


def withdraw_player(store: Store, link: str, number: int) -> None:
    with changing(store, link) as saved:
        players.withdraw(saved.tournament, number)


def bring_back_player(store: Store, link: str, number: int) -> None:
    with changing(store, link) as saved:
        pupil_id = players.player_numbered(saved.tournament, number).pupil_id
        if saved.class_id and pupil_id and not store.classes.pupil(saved.class_id, pupil_id):
            raise ClassError(ClassFault.NO_SUCH_PUPIL)
        players.bring_back(saved.tournament, number)


def set_attendance(
    store: Store, link: str, number: int, wanted: Attendance, name: str | None = None
) -> None:
    """Inside a transaction. With a `name`, the number must still be that player's.

    Until the first round, a withdrawal moves the later numbers up.
    """
    player = players.player_numbered(load_tournament(store, link).tournament, number)
    if name not in (None, player.name):
        raise TournamentError(TournamentFault.CHANGED_ELSEWHERE)
    if wanted is Attendance.WITHDRAWN:
        withdraw_player(store, link, number)
        return
    bring_back_player(store, link, number)
    if wanted is not Attendance.PRESENT:
        mark_absent(store, link, number, None, wanted is Attendance.HALF_POINT_BYE)


def attendance_of(tournament: Tournament, player: Player) -> Attendance:
    if player.withdrawn:
        return Attendance.WITHDRAWN
    bye = player.absences.get(len(tournament.rounds) + 1)
    if bye is None:
        return Attendance.PRESENT
    return Attendance.HALF_POINT_BYE if bye.points else Attendance.ABSENT


def not_entered(tournament: Tournament, pupils: Sequence[Pupil]) -> list[str]:
    entered = {player.pupil_id for player in tournament.players}
    return [pupil.name for pupil in pupils if pupil.id not in entered]


def not_joined(tournament: Tournament, pupils: Sequence[Pupil]) -> list[int]:
    """The numbers of those who are due to play the next round, but hold no name in the class."""
    joined = {pupil.id for pupil in pupils if pupil.visitor_id is not None}
    coming = len(tournament.rounds) + 1
    return [
        number
        for number, player in enumerate(tournament.players, 1)
        if player.plays_in(coming) and player.pupil_id not in joined
    ]


def number_of(tournament: Tournament, written: str) -> int:
    """By the whole name in any letter case, else the starting number, else a word of the name."""
    wanted = appearance_of(written).casefold()
    names = list(enumerate((appearance_of(one.name).casefold() for one in tournament.players), 1))
    found = [number for number, name in names if name == wanted]
    if not found and wanted.isdecimal():
        found = [number for number in tournament.numbers if str(number) == wanted]
    elif not found:
        found = [number for number, name in names if wanted in name.replace(",", " ").split()]
    if len(found) != 1:
        fault = TournamentFault.AMBIGUOUS_PLAYER if found else TournamentFault.UNKNOWN_PLAYER
        raise TournamentError(fault, name=written)
    return found[0]


def checked_names(written: Sequence[str]) -> tuple[str, ...]:
    """By the same rules as a class's roster."""
    return check_names(((None, name) for name in written), LONGEST_PUPIL_NAME)
