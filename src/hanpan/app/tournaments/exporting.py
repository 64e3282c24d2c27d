"""A tournament for other programs."""

from enum import StrEnum

from hanpan.chess import Color, PgnGame
from hanpan.formats.tournaments.crosstable import crosstable_csv
from hanpan.formats.tournaments.trf_writer import trf_text
from hanpan.store import Store
from hanpan.store.export import SITE, to_pgn
from hanpan.store.rows import local_date
from hanpan.store.tournaments import SavedTournament, boards_with_tags
from hanpan.tournament.model import Pairing, Result


class Format(StrEnum):
    TRF = "trf"
    CSV = "csv"
    PGN = "pgn"


def export_tournament(store: Store, saved: SavedTournament, wanted: Format) -> str:
    if wanted is Format.TRF:
        return trf_text(saved.tournament, local_date(saved.created_at).replace(".", "/"))
    if wanted is Format.CSV:
        return crosstable_csv(saved.tournament)
    boards = boards_with_tags(saved.tournament)
    return "".join(_record(store, saved, pairing, tags).pgn() for pairing, tags in boards)


def _record(
    store: Store, saved: SavedTournament, pairing: Pairing, tags: dict[str, str]
) -> PgnGame:
    """A game on a wooden board has its result, but no moves and no date."""
    tournament, result = saved.tournament, pairing.result
    hosted = store.hosting.load(pairing.game) if pairing.game else None
    record = to_pgn(hosted.saved) if hosted else PgnGame(tags={"Site": SITE})
    record.tags.update(tags)
    record.tags["White"] = tournament.player(pairing.white).name
    record.tags["Black"] = tournament.player(pairing.black).name
    if result and result.played:
        record.tags["Result"] = result.value
    elif result:
        record.tags["Termination"] = "unplayed"
        if result is not Result.BOTH_FORFEIT:
            record.tags["Result"] = "1-0" if result.points(Color.WHITE) else "0-1"
    return record
