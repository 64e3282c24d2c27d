"""Races: from a request to the rules, and from the rules to steps that a page can play."""

from collections import Counter
from itertools import groupby

from hanpan.locale import _
from hanpan.phrases.race import picked_line, winners_line
from hanpan.race import Race, SeededDice, parse_names
from hanpan.web.limits import Limits
from hanpan.web.models.races import ExtraRound, NewRace, RacedCar, RaceResult
from hanpan.web.problems import RefusedError


def set_up_race(request: NewRace, limits: Limits) -> Race:
    """Raises RaceError or RefusedError."""
    names, max_name = request.names, request.max_name
    entered = parse_names(names, max_name=max_name) if isinstance(names, str) else names
    _check_size(len(entered), request.rounds, limits)
    if request.order and (request.pick is not None or request.last):
        detail = _("A full order settles every place, so there is nothing more to pick.")
        raise RefusedError(422, "bad_race", detail)
    pick = len(entered) if request.order else request.pick
    dice = SeededDice(request.seed)
    return Race(entered, request.rounds, dice, pick=pick, last=request.last, max_name=max_name)


def race_result(link: str, race: Race) -> RaceResult:
    steps = _steps(race)
    extra_rounds, places = _race_on(race)
    return RaceResult(
        id=link,
        seed=race.seed or "",
        rounds=race.rounds,
        pick=race.pick,
        last=race.last,
        cars=[RacedCar(name=name, position=at, place=places[name]) for name, at in race.cars],
        steps=steps,
        extra_rounds=extra_rounds,
        winners=list(race.winners),
        picked=list(race.picked),
        sentence=picked_line(race) if race.pick else winners_line(race),
    )


def _check_size(cars: int, rounds: int, limits: Limits) -> None:
    if cars > limits.race_cars:
        detail = _("A race has at most {limit:,} cars.", limit=limits.race_cars)
    elif rounds > limits.race_rounds:
        detail = _("A race has at most {limit:,} rounds.", limit=limits.race_rounds)
    elif cars * rounds > limits.race_dice:
        detail = _(
            "A race throws at most {limit:,} dice, so {cars:,} cars can run {most:,} rounds.",
            limit=limits.race_dice,
            cars=cars,
            most=limits.race_dice // cars,
        )
    else:
        return
    raise RefusedError(422, "race_too_large", detail)


def _steps(race: Race) -> list[str]:
    steps = []
    before = (0,) * len(race.names)
    for _round, after in race.standings():
        steps.append("".join("01"[now - then] for now, then in zip(after, before, strict=True)))
        before = after
    return steps


def _race_on(race: Race) -> tuple[list[ExtraRound], dict[str, int]]:
    """The extra rounds, and the place of each car after them."""
    positions = {car.name: car.position for car in race.cars}
    places = _places(positions, first=1)
    rounds = []
    for round, ties in groupby(race.tie_breaks(), lambda tie: tie.round):
        steps = dict.fromkeys(race.names, "-")
        for tie in ties:
            after = {car.name: car.position for car in tie.cars}
            steps |= {name: str(at - positions[name]) for name, at in after.items()}
            places |= _places(after, tie.place)
            positions |= after
        rounds.append(ExtraRound(round=round, steps="".join(steps.values())))
    return rounds, places


def _places(positions: dict[str, int], first: int) -> dict[str, int]:
    """Level cars share the best place that is open to them."""
    place_at, place = {}, first
    for position, cars in sorted(Counter(positions.values()).items(), reverse=True):
        place_at[position] = place
        place += cars
    return {name: place_at[position] for name, position in positions.items()}
