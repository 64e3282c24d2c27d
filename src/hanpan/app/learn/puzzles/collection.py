"""All the puzzles there are: the built-in ones, and those that were imported."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files
from itertools import chain
from random import Random
from typing import NamedTuple

from hanpan.formats.puzzles import HIGHEST_RATING, Row, read_rows
from hanpan.learn.puzzle import Puzzle
from hanpan.store import Store
from hanpan.store.puzzles import ANY_THEME
from hanpan.text.packed import Member

# In rating points: how much further from the target a new puzzle may be than one seen before,
# and the chance that is added to each distance.
_REPEAT_PENALTY = 400
_JITTER = 30
_SET_JITTER = 150  # so that two classes get different puzzles


class PuzzleFilter(NamedTuple):
    least_rating: int = 0
    most_rating: int = HIGHEST_RATING
    themes: frozenset[str] = frozenset()
    """In lower case. A puzzle needs one of them, if there are any."""

    def admits(self, puzzle: Puzzle) -> bool:
        if not self.least_rating <= puzzle.rating <= self.most_rating:
            return False
        return not self.themes or not self.themes.isdisjoint(puzzle.themes.lower().split())


@cache
def built_in_puzzles() -> dict[str, Puzzle]:
    """By ID. A test checks their moves, so that no start has to."""
    data = files("hanpan.learn").joinpath("puzzles.csv").read_bytes()
    rows = read_rows(Member("", iter([data])))
    return {row.puzzle.id: row.puzzle for row in rows if isinstance(row, Row)}


def all_puzzles(store: Store, wanted: PuzzleFilter) -> Iterator[Puzzle]:
    return filter(wanted.admits, chain(built_in_puzzles().values(), store.puzzles.all()))


def theme_counts(store: Store) -> Counter[str]:
    """How many puzzles have each theme; ANY_THEME has the total."""
    built_in = Counter(
        theme
        for puzzle in built_in_puzzles().values()
        for theme in (ANY_THEME, *puzzle.themes.split())
    )
    return built_in + store.puzzles.counts()


def choose_puzzle(
    store: Store, owner: int, target: int, theme: str, recent: Collection[str], rng: Random
) -> Puzzle | None:
    """One near a rating, and by preference a new one. None if no puzzle has the theme."""
    seen = store.solvers.seen(owner)
    imported = [store.puzzles.nearest(target, theme, unseen_by) for unseen_by in (owner, None)]

    def distance(puzzle: Puzzle) -> tuple[bool, float]:
        penalty = _REPEAT_PENALTY if puzzle.id in seen else 0
        return puzzle.id in recent, abs(puzzle.rating - target) + penalty + rng.uniform(0, _JITTER)

    return min([*_built_in_with(theme), *filter(None, imported)], key=distance, default=None)


def choose_puzzle_set(
    store: Store, target: int, theme: str, size: int, used: Collection[str], rng: Random
) -> list[Puzzle]:
    """Near a rating, the easiest first, and fewer if the theme has no more.

    Those that are `used` come again only when the others have run out.
    """
    imported = store.puzzles.around(target, theme, size + len(used))

    def distance(puzzle: Puzzle) -> tuple[bool, float]:
        return puzzle.id in used, abs(puzzle.rating - target) + rng.uniform(0, _SET_JITTER)

    nearest = heapq.nsmallest(size, [*_built_in_with(theme), *imported], key=distance)
    return sorted(nearest, key=lambda puzzle: puzzle.rating)


def _built_in_with(theme: str) -> list[Puzzle]:
    return [it for it in built_in_puzzles().values() if not theme or theme in it.themes.split()]
