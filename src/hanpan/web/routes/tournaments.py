"""A class's tournaments. Its members see them, and its teacher changes them."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from fastapi import APIRouter, Response

from hanpan.app.tournaments import access, creating, entries, finding, managing, next_round, results
from hanpan.app.tournaments.exporting import Format
from hanpan.store import Store
from hanpan.web.models import tournaments as models
from hanpan.web.problems import documented
from hanpan.web.tournaments import round_state, state_of, summary_of
from hanpan.web.visit import KnownVisit, Visit

T = TypeVar("T")

router = APIRouter(prefix="/api", tags=["tournaments"], responses=documented(404, 409))


@router.post("/classes/{id}/tournaments", status_code=201)
async def create_tournament(
    id: str, body: models.NewTournament, visit: KnownVisit
) -> models.TournamentSummary:
    visit.count_creation()
    plan = creating.Plan(body.name, body.system, body.rounds)
    conditions = creating.Conditions(body.rules, (body.clock or "").strip(), body.on_screens)
    saved = await visit.site.storage.write(
        lambda store: creating.create_for_class(
            store, visit.caller, id, plan, conditions, body.pupils, time.time()
        )
    )
    return summary_of(saved)


@router.get("/classes/{id}/tournaments")
async def list_tournaments(id: str, visit: KnownVisit) -> models.TournamentList:
    found = await visit.site.storage.read_slowly(
        lambda store: finding.tournaments_of_class(store, visit.caller, id)
    )
    return models.TournamentList(tournaments=[summary_of(saved) for saved in found])


@router.get("/tournaments/{id}", response_model=models.TournamentState)
async def get_tournament(id: str, visit: KnownVisit) -> Response:
    def read(store: Store) -> str:
        return state_of(access.view_tournament(store, visit.caller, id)).model_dump_json()

    return Response(await visit.site.storage.read_slowly(read), media_type="application/json")


@router.get("/tournaments/{id}/trf", response_class=Response)
async def tournament_trf(id: str, visit: KnownVisit) -> Response:
    """FIDE's Tournament Report File."""
    return await _export(visit, id, Format.TRF, "text/plain")


@router.get("/tournaments/{id}/csv", response_class=Response)
async def tournament_csv(id: str, visit: KnownVisit) -> Response:
    """The standings and the crosstable, for a spreadsheet."""
    return await _export(visit, id, Format.CSV, "text/csv")


@router.get("/tournaments/{id}/pgn", response_class=Response)
async def tournament_pgn(id: str, visit: KnownVisit) -> Response:
    return await _export(visit, id, Format.PGN, "application/x-chess-pgn; charset=utf-8")


@router.post("/tournaments/{id}/rounds", status_code=201)
async def start_round(
    id: str, visit: KnownVisit, body: models.NextRound | None = None
) -> models.RoundState:
    """Pair the next round and start its games. Refused while a round is on."""
    wanted, read = body or models.NextRound(), visit.site.storage.read
    saved = await read(lambda store: access.tournament_to_pair(store, visit.caller, id))
    visit.count_creation()
    paired = await asyncio.to_thread(
        next_round.draft_round, saved.tournament, wanted.round, wanted.rematches
    )
    started = await _change(
        visit, id, lambda store: next_round.start_round(store, saved, paired, time.time())
    )
    return round_state(started.tournament, len(started.tournament.rounds))


@router.delete("/tournaments/{id}/rounds/{round}", status_code=204)
async def take_back_round(id: str, round: int, visit: KnownVisit) -> None:
    """The latest, with its games, unless one of them has been played to the end."""
    await _change(visit, id, lambda store: next_round.take_back_round(store, id, round))


@router.put("/tournaments/{id}/rounds/{round}/boards/{board}", status_code=204)
async def set_board_result(
    id: str, round: int, board: int, body: models.BoardResult, visit: KnownVisit
) -> None:
    """In any round. Later pairings stand."""
    now = time.time()
    await _change(
        visit, id, lambda store: results.enter_result(store, id, round, board, body.result, now)
    )


@router.post("/tournaments/{id}/players", status_code=204)
async def add_latecomer(id: str, body: models.Latecomer, visit: KnownVisit) -> None:
    await _change(visit, id, lambda store: entries.add_player(store, id, body.name))


@router.patch("/tournaments/{id}/players/{number}", status_code=204)
async def set_player_status(
    id: str, number: int, body: models.PlayerChange, visit: KnownVisit
) -> None:
    """Before the first round, a withdrawal takes the player off the list, and numbers move up."""
    await _change(
        visit, id, lambda store: entries.set_attendance(store, id, number, body.status, body.name)
    )


@router.patch("/tournaments/{id}", status_code=204)
async def set_round_count(id: str, body: models.RoundCount, visit: KnownVisit) -> None:
    """To end a tournament early, give the number of rounds that have been paired."""
    await _change(visit, id, lambda store: managing.set_round_count(store, id, body.rounds))


@router.delete("/tournaments/{id}", status_code=204)
async def delete_tournament(id: str, visit: KnownVisit) -> None:
    """Its finished games stay with the class."""
    await _change(visit, id, lambda store: managing.delete_tournament(store, id))


async def _change(visit: Visit, link: str, change: Callable[[Store], T]) -> T:
    done = await visit.site.storage.write(
        lambda store: access.change_as_arbiter(store, visit.caller, link, change)
    )
    await visit.site.rooms.compare_revisions()
    return done


async def _export(visit: Visit, link: str, wanted: Format, media_type: str) -> Response:
    text = await visit.site.storage.read_slowly(
        lambda store: access.export_for_member(store, visit.caller, link, wanted)
    )
    headers = {"Content-Disposition": f'attachment; filename="tournament.{wanted}"'}
    return Response(text, media_type=media_type, headers=headers)
