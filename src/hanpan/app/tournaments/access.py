"""A class's tournament for a remote caller. Its members see it, and its teacher is the arbiter.

Anyone else is told that there is no such tournament.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from hanpan.app.classes.roles import Member, Role, membership, require_teacher
from hanpan.app.online.access import Caller
from hanpan.app.tournaments.entries import not_entered, not_joined
from hanpan.app.tournaments.exporting import Format, export_tournament
from hanpan.app.tournaments.loading import load_tournament
from hanpan.store import Store
from hanpan.store.tournaments import SavedTournament
from hanpan.tournament.errors import TournamentError, TournamentFault

T = TypeVar("T")


class TournamentView(NamedTuple):
    saved: SavedTournament
    member: Member
    is_arbiter: bool
    not_entered: list[str]
    """For the arbiter: the pupils who could be latecomers."""
    not_joined: list[int]
    """For the arbiter: the players who would be paired without a screen."""


def view_tournament(store: Store, caller: Caller, link: str) -> TournamentView:
    member, saved = _require_member(store, caller, link), load_tournament(store, link)
    if member.role is not Role.TEACHER:
        return TournamentView(saved, member, is_arbiter=False, not_entered=[], not_joined=[])
    pupils = store.classes.pupils(member.school_class.id)
    return TournamentView(
        saved,
        member,
        is_arbiter=True,
        not_entered=not_entered(saved.tournament, pupils),
        not_joined=not_joined(saved.tournament, pupils) if saved.on_screens else [],
    )


def export_for_member(store: Store, caller: Caller, link: str, wanted: Format) -> str:
    _require_member(store, caller, link)
    return export_tournament(store, load_tournament(store, link), wanted)


def tournament_to_pair(store: Store, caller: Caller, link: str) -> SavedTournament:
    """Pairing takes time, so anyone but the arbiter is refused before it begins."""
    _require_arbiter(store, caller, link)
    return load_tournament(store, link)


def change_as_arbiter(store: Store, caller: Caller, link: str, change: Callable[[Store], T]) -> T:
    """Run a use case of that tournament, while nobody can change who the arbiter is."""
    with store.transaction():
        store.classes.lock()
        _require_arbiter(store, caller, link)
        return change(store)


def _require_member(store: Store, caller: Caller, link: str) -> Member:
    class_id = store.tournaments.class_id_of(link)
    if class_id and (member := membership(store, store.classes.with_id(class_id), caller)):
        return member
    raise TournamentError(TournamentFault.UNKNOWN_TOURNAMENT)


def _require_arbiter(store: Store, caller: Caller, link: str) -> None:
    require_teacher(store, _require_member(store, caller, link).school_class.id, caller)
