"""A race as the API takes it and answers it."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from fastapi import Response

from hanpan.app.races.chances import Chances
from hanpan.app.races.events import Event
from hanpan.app.races.picking import Pick, RaceLimits, check_size
from hanpan.app.races.playback import finish_of, steps_by_round
from hanpan.phrases.chances import chance_cells, chance_headings, chance_note
from hanpan.phrases.race import describe_race_error, outcome_lines, result_notes
from hanpan.phrases.standings import FileKind, lines_by_car, standings_file, standings_text
from hanpan.race import Prize, Race, RaceError, parse_names
from hanpan.race.entrants import Entrants
from hanpan.race.errors import TooLargeError, TooManyCarsError
from hanpan.race.lanes import check_tickets
from hanpan.race.names import check_names
from hanpan.web.limits import Limits
from hanpan.web.models import races as models
from hanpan.web.problems import RefusedError

_MEDIA_TYPES = {
    "txt": "text/plain",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def requested_race(
    body: models.RaceTerms, limits: Limits, seed: str | None = None, without: Sequence[str] = ()
) -> Race:
    event = requested_event(body, limits, without)
    with refusing_large_races(limits):
        return event.race(body.rounds, seed, race_limits(limits))


def requested_event(body: models.RaceTerms, limits: Limits, without: Sequence[str]) -> Event:
    entrants = entrants_of(body.names, body.tickets, body.max_name, limits)
    return Event(entrants, pick_of(body), body.tickets is not None, tuple(without))


def entrants_of(
    given: str | list[str], tickets: list[int] | None, max_name: int, limits: Limits
) -> Entrants:
    with refusing_large_races(limits):
        if isinstance(given, str):
            names = parse_names(given, max_name=max_name)
        else:
            names = check_names([(None, name) for name in given], max_name)
        counts = check_tickets(names, [1] * len(names) if tickets is None else tickets)
        check_size(len(names), sum(counts), 1, race_limits(limits))
    return Entrants(names, counts)


def pick_of(body: models.PickTerms) -> Pick:
    prizes = tuple(Prize(prize.prize, prize.count) for prize in body.prizes)
    return Pick(body.pick, body.last, body.order, prizes, body.teams)


def race_limits(limits: Limits) -> RaceLimits:
    return RaceLimits(limits.race_cars, limits.race_rounds, limits.race_dice)


def name_own_limit(error: RaceError, limits: Limits) -> None:
    """What passes the rules' limit on cars passes the server's too, which is the one to meet."""
    if isinstance(error, TooManyCarsError):
        error.limit = min(error.limit, limits.race_cars)


@contextmanager
def refusing_large_races(limits: Limits) -> Iterator[None]:
    try:
        yield
    except TooLargeError as error:
        name_own_limit(error, limits)
        raise RefusedError(422, "race_too_large", describe_race_error(error)[0]) from None


def race_result(
    link: str, race: Race, mine: bool = False, group: int | None = None
) -> models.RaceResult:
    steps = ["".join(map(str, round)) for round in steps_by_round(race)]
    cars = range(len(race.names))
    return models.RaceResult(
        id=link,
        seed=race.seed or "",
        rounds=race.rounds,
        pick=race.pick,
        last=race.last,
        cars=[models.RacedCar(**line._asdict()) for line in lines_by_car(race)],
        steps=steps,
        extra_rounds=[
            models.ExtraRound(round=round, steps="".join(str(moves.get(car, "-")) for car in cars))
            for round, moves in finish_of(race).extra_rounds
        ],
        winners=list(race.winners),
        picked=list(race.picked),
        prizes=[
            models.AwardedPrize(prize=prize, names=list(names)) for prize, names in race.awards
        ],
        teams=[list(team) for team in race.teams],
        absent=list(race.absent),
        reserves=[reserve for _absent, reserve in race.replacements],
        sentence="\n".join(outcome_lines(race)),
        notes=result_notes(race),
        text=standings_text(race),
        mine=mine,
        group=group,
    )


async def standings_download(race: Race, kind: FileKind) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="hanpan-race.{kind}"'}
    data = await asyncio.to_thread(standings_file, race, kind)
    return Response(data, media_type=_MEDIA_TYPES[kind], headers=headers)


def chance_table(chances: Chances, last: bool) -> models.ChanceTable:
    people = [
        models.Chance(
            name=name,
            tickets=tickets,
            part=part,
            first=float(first),
            picked=None if picked is None else float(picked),
            cells=cells,
        )
        for (name, tickets, part, first, picked), cells in zip(
            chances.people, chance_cells(chances), strict=True
        )
    ]
    headings = chance_headings(chances, last)
    return models.ChanceTable(people=people, headings=headings, note=chance_note(chances))
