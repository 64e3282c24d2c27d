"""A tournament as the API shows it."""

from hanpan.app.tournaments.access import TournamentView
from hanpan.app.tournaments.entries import attendance_of
from hanpan.formats.tournaments.crosstable import cells
from hanpan.phrases import tiebreaks
from hanpan.phrases import tournaments as phrases
from hanpan.store.tournaments import SavedTournament
from hanpan.tournament.model import Tournament
from hanpan.tournament.standings import standings
from hanpan.tournament.tiebreaks import tie_breaks_for
from hanpan.web.models import tournaments as models


def summary_of(saved: SavedTournament) -> models.TournamentSummary:
    tournament = saved.tournament
    return models.TournamentSummary(
        id=saved.link,
        name=phrases.tournament_title(tournament),
        system=tournament.system,
        progress=phrases.describe_progress(tournament),
        finished=tournament.finished,
    )


def state_of(view: TournamentView) -> models.TournamentState:
    saved, member, tournament = view.saved, view.member, view.saved.tournament
    return models.TournamentState(
        **dict(summary_of(saved)),
        class_id=member.school_class.link,
        class_name=member.school_class.name,
        teacher=view.is_arbiter,
        own_name=member.pupil.name if member.pupil else None,
        rules=saved.rules,
        clock=saved.clock,
        on_screens=saved.on_screens,
        planned_rounds=tournament.planned_rounds,
        round_is_on=tournament.round_is_on,
        rounds=[round_state(tournament, n) for n in range(1, len(tournament.rounds) + 1)],
        standings=_standing_rows(tournament),
        tie_breaks=[
            models.TieBreakInfo(
                code=code,
                name=tiebreaks.tie_break_name(code),
                meaning=tiebreaks.tie_break_meaning(code),
            )
            for code in tie_breaks_for(tournament.system)
        ],
        crosstable_key=phrases.crosstable_key(),
        not_entered=view.not_entered,
        not_joined=view.not_joined,
    )


def round_state(tournament: Tournament, number: int) -> models.RoundState:
    paired = tournament.rounds[number - 1]
    games = [
        models.Board(
            id=pairing.game,
            board=board,
            white=tournament.player(pairing.white).name,
            black=tournament.player(pairing.black).name,
            result=pairing.result,
        )
        for board, pairing in enumerate(paired.pairings, 1)
    ]
    notes = [phrases.describe_bye(tournament.player(n).name, bye) for n, bye in paired.byes.items()]
    bye = tournament.player(paired.odd_player).name if paired.odd_player else None
    return models.RoundState(round=number, games=games, bye=bye, notes=notes)


def _standing_rows(tournament: Tournament) -> list[models.StandingRow]:
    ranked = standings(tournament)
    return [
        models.StandingRow(
            rank=row.rank,
            number=row.number,
            name=row.player.name,
            points=row.points,
            tie_breaks=row.values,
            rounds=cells(row.card),
            status=attendance_of(tournament, row.player),
            explanation=tiebreaks.explain_place(ranked, index),
        )
        for index, row in enumerate(ranked)
    ]
