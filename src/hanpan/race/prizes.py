"""Sharing out the finishing order: prizes from the front, and teams in turn."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from hanpan.race import errors
from hanpan.race.limits import MAX_PRIZE_NAME, MAX_PRIZES
from hanpan.race.names import check_names

_TOO_MANY = 10**20  # to be quoted as a number in a refusal


class Prize(NamedTuple):
    name: str
    winners: int = 1


class Award(NamedTuple):
    """A prize and those who get it."""

    prize: str
    names: tuple[str, ...]


def parse_prize(text: str) -> Prize:
    """`Mug:3` is three mugs, and `Bike` one bike."""
    name, colon, count = text.replace("：", ":").rpartition(":")
    if not colon:
        return Prize(text)
    if not count.strip().isdecimal() or len(count) > 20:
        raise errors.PrizeCountError(text)
    return Prize(text[: len(name)], int(count))


def check_prizes(prizes: Iterable[Prize]) -> tuple[Prize, ...]:
    """The prizes, with their names trimmed and in NFC."""
    prizes = tuple(islice(prizes, MAX_PRIZES + 1))
    if len(prizes) > MAX_PRIZES:
        raise errors.TooManyPrizesError
    return tuple(map(_check_prize, prizes))


def _check_prize(prize: Prize) -> Prize:
    name, winners = prize
    if isinstance(winners, bool) or not isinstance(winners, int) or not 0 < winners < _TOO_MANY:
        raise errors.PrizeCountError(f"{name}:{winners}")
    try:
        return Prize(check_names([(None, name)], MAX_PRIZE_NAME)[0], winners)
    except errors.NamesError:
        raise errors.PrizeNameError(name) from None


def places_to_settle(
    cars: int, pick: int | None, last: bool, prizes: Sequence[Prize], teams: int | None
) -> int | None:
    """How many cars are picked; None if the race only has winners."""
    if teams is not None:
        if prizes or last or pick not in (None, cars):
            raise errors.TeamsWithPickError
        if not 1 <= teams <= cars:
            raise errors.TeamsError(teams, cars)
        return cars
    if prizes:
        total = sum(prize.winners for prize in prizes)
        if last or pick not in (None, total):
            raise errors.PrizesWithPickError
        if total > cars:
            raise errors.PrizesError(total, cars)
        return total
    if pick is not None and not 1 <= pick <= cars:
        raise errors.PickError(pick, cars)
    return 1 if last and pick is None else pick


def award(prizes: Iterable[Prize], order: Iterable[str]) -> tuple[Award, ...]:
    remaining = iter(order)
    return tuple(Award(name, tuple(islice(remaining, winners))) for name, winners in prizes)


def deal(teams: int, order: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    return tuple(order[team::teams] for team in range(teams))
