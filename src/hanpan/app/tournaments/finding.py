"""The tournaments that a profile or a class has."""

from hanpan.app.classes.roles import require_member
from hanpan.app.online.access import Caller
from hanpan.app.tournaments.loading import load_tournament, up_to_date
from hanpan.store import Store
from hanpan.store.tournaments import SavedTournament
from hanpan.tournament.errors import TournamentError, TournamentFault


def tournaments_of_owner(store: Store, owner: int) -> list[SavedTournament]:
    return [up_to_date(store, saved) for saved in store.tournaments.of_owner(owner)]


def tournaments_of_class(store: Store, caller: Caller, class_link: str) -> list[SavedTournament]:
    class_id = require_member(store, class_link, caller).school_class.id
    return [up_to_date(store, saved) for saved in store.tournaments.of_class(class_id)]


def find_tournament(store: Store, owner: int, wanted: str | None) -> SavedTournament:
    """For the console: by its ID or its link, or else the owner's newest."""
    if wanted is None:
        if not (owned := store.tournaments.of_owner(owner)):
            raise TournamentError(TournamentFault.NO_TOURNAMENT)
        return up_to_date(store, owned[0])
    is_id = wanted.isascii() and wanted.isdigit() and len(wanted) < 20
    if is_id and (saved := store.tournaments.with_id(int(wanted))):
        return up_to_date(store, saved)
    return load_tournament(store, wanted)
